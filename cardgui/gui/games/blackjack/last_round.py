"""The part that keeps the last round's result on the table until the player has seen it."""

from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.live_game import LiveGame
from cardgui.gui.playback.part import Part
from cardgui.gui.ui.picture import Button, Look
from cardgui.gui.ui.widgets import TWO_MOVES
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.rules import BlackjackView, PlayKind
from cardgui.words.games.blackjack.play import SEE_REVIEW


def is_last_round_paid(step: Step[BlackjackView]) -> bool:
    """Whether this is the last step before the review, unless the player left early."""
    return step.event.kind is PlayKind.PAID and step.view.is_played_out


class LastRound(Part[BlackjackView]):
    """The button that leads on from there to the review."""

    def __init__(self, source: LiveGame[BlackjackView]) -> None:
        self._source = source

    def add_controls(self, step: Step[BlackjackView], surround: Surround) -> None:
        if self._source.is_waiting_at(step):
            go_on = Button("go on", SEE_REVIEW(), ("Enter", "Space"), self._source.go_on)
            surround.actions.append(go_on._replace(look=Look.PRIMARY, box=TWO_MOVES))

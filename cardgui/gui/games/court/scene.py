"""Beat the Court's scene."""

from functools import partial

from cardgui.gui.games.court.career import CourtDealing, NewlyOpen
from cardgui.gui.games.court.earnings import credit
from cardgui.gui.games.court.table import CourtTable
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.dealing import practise
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.replay import Replay
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.picture import Button, Look
from cardgui.gui.ui.widgets import TWO_MOVES
from cardgui.model.core.steps import Step
from cardgui.model.games.court.rules import Court
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.words.games.court.play import GO_ON, WORDS


def _ends_duel(step: Step[CourtView]) -> bool:
    return step.event.kind is CourtKind.DUEL_OVER


class CourtScene(TableScene[CourtView]):
    """Beat the Court to play, or else the `replayed` run to watch."""

    typed_words = ("YES", "NO", "HIT", "STAY", "STAND")

    def __init__(self, session: Session, replayed: Court | None = None) -> None:
        super().__init__(session, WORDS, CourtTable())
        if replayed:
            again = partial(practise, session, replayed, CourtScene)
            self.source = Replay(self, replayed, WORDS, again)
        else:
            source = SavedPlay(self, waits_at=_ends_duel)
            source.before_saving = partial(credit, source)
            self.source = source
            self.parts = [CourtDealing(source), GoingOn(source), NewlyOpen(source)]


class GoingOn(Part[CourtView]):
    """The last hand of a duel stays on the table until the player goes on."""

    def __init__(self, source: SavedPlay[CourtView]) -> None:
        self._source = source

    def add_controls(self, step: Step[CourtView], surround: Surround) -> None:
        if self._source.is_waiting_at(step):
            go_on = Button(
                "go on", GO_ON(), ("Enter", "Space"), self._source.go_on, look=Look.PRIMARY
            )
            surround.actions.append(go_on.at(TWO_MOVES))

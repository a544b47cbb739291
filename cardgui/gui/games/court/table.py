"""Beat the Court's table. It shows a shuffle, a choice, a duel or the end."""

from cardgui.gui.games.court import pacing
from cardgui.gui.games.court.choosing import add_choice, add_shuffle
from cardgui.gui.games.court.duel import add_duel, add_print
from cardgui.gui.games.court.ending import add_ending
from cardgui.gui.playback.table import Layout, Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui.effects import Reaction
from cardgui.gui.ui.picture import Button, Look, Picture
from cardgui.gui.ui.widgets import ONE_MOVE
from cardgui.model.core.steps import Step
from cardgui.model.games.court.view import CourtView
from cardgui.model.games.twenty_one.hands import HIT, STAY
from cardgui.words.games.court.play import move_name

KEYS = {HIT: "H", STAY: "S"}


class CourtTable(Table[CourtView]):
    """Draws each step of a run, and says how it moves and which moves to offer."""

    def lay_out(self, step: Step[CourtView], layout: Layout, picture: Picture) -> None:
        view = step.view
        if step.result:
            add_ending(picture, view, layout.area)
        elif view.table.courtier:
            add_duel(picture, step, layout)
            add_print(picture, view, layout)
        elif view.is_choosing:
            add_choice(picture, view, layout)
        else:
            add_shuffle(picture, view, layout)

    def motion(self, step: Step[CourtView]) -> Motion:
        return pacing.motion(step)

    def reaction(self, step: Step[CourtView]) -> Reaction | None:
        return pacing.reaction(step)

    def moves(self, view: CourtView) -> list[Button]:
        """Neither is brass unless it is plainly the one, since the best move may be a card."""
        if not view.table.is_players_turn:
            return []
        buttons = []
        for move, key in KEYS.items():
            is_plain_choice = move == STAY and view.player.is_exact
            look = Look.PRIMARY if is_plain_choice or view.moves == (move,) else Look.PLAIN
            button = Button(move, move_name(move), (key,), move=move, look=look, box=ONE_MOVE)
            buttons.append(button._replace(enabled=move in view.moves))
        return buttons

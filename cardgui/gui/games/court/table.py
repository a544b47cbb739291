"""Beat the Court's table. It shows a shuffle, a draft, a choice, a duel or the end."""

from collections.abc import Callable

from cardgui.gui.games.court import pacing
from cardgui.gui.games.court.choosing import add_choice, add_shuffle
from cardgui.gui.games.court.duel import add_duel, add_print
from cardgui.gui.games.court.ending import add_ending
from cardgui.gui.games.court.stakes.draft import add_draft
from cardgui.gui.games.court.stakes.ending import add_score
from cardgui.gui.playback.table import Layout, Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui.effects import Reaction
from cardgui.gui.ui.picture import Button, Look, Picture
from cardgui.gui.ui.widgets import ONE_MOVE
from cardgui.model.core.steps import Step
from cardgui.model.games.court.stakes.view import BANK, DEAL, GO_ON, PASS, STOP
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.model.games.twenty_one.hands import HIT, STAY
from cardgui.words.games.court import moves as words


class CourtTable(Table[CourtView]):
    """Draws each step of a run, and says how it moves and which moves to offer.

    `can_unlock` says whether beating a court card would add it to the gallery.
    """

    def __init__(self, can_unlock: Callable[[str], bool] = lambda courtier: False) -> None:
        self._can_unlock = can_unlock

    def lay_out(self, step: Step[CourtView], layout: Layout, picture: Picture) -> None:
        view = step.view
        if view.stakes and (step.result or step.event.kind is CourtKind.RUN_WON):
            add_score(picture, view, view.stakes, layout.area)
        elif step.result:
            add_ending(picture, view, layout.area)
        elif view.table.courtier:
            add_duel(picture, step, layout)
            add_print(picture, view, layout)
        elif view.stakes and view.stakes.draft:
            add_draft(picture, step, view.stakes, layout.area)
        elif view.is_choosing:
            add_choice(picture, view, layout, self._can_unlock)
        else:
            add_shuffle(picture, view, layout)

    def motion(self, step: Step[CourtView]) -> Motion:
        return pacing.motion(step)

    def reaction(self, step: Step[CourtView]) -> Reaction | None:
        return pacing.reaction(step)

    def moves(self, view: CourtView) -> list[Button]:
        """None is brass unless it is plainly the one, since the best move may be a card."""
        if view.table.is_players_turn:
            is_plain = view.player.is_exact and not view.stakes
            return [_hit_or_stay(HIT, view, False), _hit_or_stay(STAY, view, is_plain)]
        if BANK in view.moves:
            has_doubled = view.points >= view.second_draft_at
            return [_button(BANK, is_plain_choice=has_doubled), _button(DEAL)]
        if GO_ON in view.moves:
            return [_button(GO_ON, is_plain_choice=True), _button(STOP)]
        return [_button(PASS)] if PASS in view.moves else []


def _button(move: str, is_plain_choice: bool = False) -> Button:
    look = Look.PRIMARY if is_plain_choice else Look.PLAIN
    keys: tuple[str, ...] = (words.KEYS[move],)
    if is_plain_choice and move == BANK:
        keys += ("Enter",)
    id = "another hand" if move == DEAL else move  # "deal" is the button for a chosen deal.
    return Button(id, words.move_name(move), keys, move=move, look=look, box=ONE_MOVE)


def _hit_or_stay(move: str, view: CourtView, is_plain_choice: bool) -> Button:
    button = _button(move, is_plain_choice or view.moves == (move,))
    if move not in view.moves:
        return button._replace(enabled=False)
    if move == STAY and not view.stakes:
        return button
    return button._replace(detail=words.brief_tip_for(move, view))

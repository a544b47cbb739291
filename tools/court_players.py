"""Simulated players of Beat the Court that go by rules of thumb. Each turns a view into a move."""

from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.view import PALM, PLAY, STEAL, CourtView
from cardgui.model.games.twenty_one.hands import HIT, STAY

# Totals are measured by how far they fall short of the limit, which is not always 21.
STRONG = range(3)  # 19 to 21
FAIR = range(3, 5)  # 17 and 18
AWKWARD = range(5, 10)  # 12 to 16


def never_palms(view: CourtView) -> str:
    """Hits below 17."""
    return HIT if _short_by(view) >= AWKWARD.start else STAY


def casual(view: CourtView) -> str:
    """Plays a sleeve card that makes 19 to 21, and palms its lowest card on 12 to 16."""
    if _short_by(view) in STRONG:
        return STAY
    if play := _strong_play(view):
        return play
    if view.player.is_bust or _short_by(view) in AWKWARD:
        return _lowest_palm(view) or never_palms(view)
    return never_palms(view)


def routine(view: CourtView) -> str:
    """Is casual, but also palms on 17 and 18, and swaps a card to make 19 to 21.

    It steals when it has no other use for its palm, and never hits 12 to 16 on a high card.
    """
    short_by = _short_by(view)
    if move := _strong_play(view) or _strong_swap(view):
        return move
    if short_by in STRONG:
        return STEAL if STEAL in view.moves else STAY
    if view.table.next_is_low is False and short_by in AWKWARD:
        return _lowest_palm(view) or STAY
    if short_by in FAIR:
        return _lowest_palm(view) or STAY
    return casual(view)


def _short_by(view: CourtView) -> int:
    return view.limit - view.player.total


def _moves_with(view: CourtView, verb: str) -> dict[str, TaggedCard]:
    cards = view.sleeve if verb == PLAY else view.player.cards
    moves = {f"{verb} {place}": card for place, card in enumerate(cards, 1)}
    return {move: card for move, card in moves.items() if move in view.moves}


def _strongest(view: CourtView, totals: list[tuple[int, str]]) -> str:
    strong = [(total, move) for total, move in totals if view.limit - total in STRONG]
    total, move = max(strong, default=(0, ""))
    return move if total > view.player.total or view.player.is_bust else ""


def _strong_play(view: CourtView) -> str:
    plays = _moves_with(view, PLAY).items()
    return _strongest(view, [(view.player.plus(card).total, move) for move, card in plays])


def _strong_swap(view: CourtView) -> str:
    ready = [card for card in view.sleeve if card not in view.table.sleeve.waiting]
    totals = [
        (view.player.minus(palmed).plus(card).total, move)
        for move, palmed in _moves_with(view, PALM).items()
        for card in ready
    ]
    return _strongest(view, totals)


def _lowest_palm(view: CourtView) -> str:
    palms = _moves_with(view, PALM)
    value = view.player.counting.least_value
    return min(palms, key=lambda move: value(palms[move].known), default="")

"""Where everything goes on Twenty-One's table: the hands in line, each with its total beside it."""

from typing import NamedTuple

from cardgui.gui.ui import pieces, results, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.theme import ASPECT

ROOMY_FROM = 800
NARROW_BELOW = 560
WIDEST = 1120
SIDE = 170
DECK_SIDE = 128
NARROW_SIDE = 104
SCORE_WIDTH = 132
SCORE_HEIGHT = 118
POINTS_HEIGHT = 26
TALL_BAND = 84
TALLY_HEIGHT = 52
ABREAST = 3  # So many cards lie side by side. More overlap, and the total stays where it is.
TALLEST_CARD = 0.68  # of the width between the deck and the totals


class Seat(NamedTuple):
    """Where one hand goes: its cards, what each counts beneath them, and its total."""

    id: str
    cards: Box
    points: Box
    score: Box


class Places(NamedTuple):
    """A box for each thing on the table. The `band` holds the house rules, and then the verdict."""

    computer: Seat
    player: Seat
    band: Box
    deck: Box
    tally: Box


def places(area: Box) -> Places:
    """Share the area out. On a narrow table the totals move to above and below the deck."""
    area = area.at_most(WIDEST)
    is_roomy = area.w >= ROOMY_FROM
    is_narrow = area.w < NARROW_BELOW
    if is_roomy:
        deck_side = SIDE
    elif is_narrow:
        deck_side = NARROW_SIDE
    else:
        deck_side = DECK_SIDE
    left, middle = area.cut_left(deck_side, theme.GAP)
    if not is_narrow:
        middle = middle.cut_right(SIDE if is_roomy else NARROW_SIDE, theme.GAP).rest
    band_height = TALL_BAND if is_narrow else results.VERDICT_HEIGHT
    tallest = 2 * (TALLEST_CARD * middle.w + POINTS_HEIGHT) + band_height
    band, hands = middle.at_most(middle.w, tallest).cut_bottom(band_height)
    upper, lower = hands.rows(2, theme.SMALL + theme.TINY)

    def seat(id: str, box: Box) -> Seat:
        points, cards = box.cut_bottom(POINTS_HEIGHT)
        cards = cards.at_most(ABREAST * (cards.h * ASPECT + theme.GAP) - theme.GAP)
        beside = left if is_narrow else area.cut_left(cards.right - area.x, theme.GAP).rest
        width = min(beside.w, SCORE_WIDTH)
        score = Box(beside.x, cards.cy - SCORE_HEIGHT / 2, width, SCORE_HEIGHT)
        return Seat(id, cards, points, score)

    computer = seat("computer", upper)
    player = seat("player", lower)
    between = Box(left.x, computer.score.bottom, left.w, player.score.y - computer.score.bottom)
    room = between.inset(theme.GAP) if is_narrow else left.inset(theme.SMALL)
    deck = pieces.card_box(left.cx, between.cy, min(pieces.tallest_card(room), player.cards.h))
    tally = Box(left.x, band.cy - TALLY_HEIGHT / 2, left.w, TALLY_HEIGHT)
    return Places(computer, player, band, deck, tally)

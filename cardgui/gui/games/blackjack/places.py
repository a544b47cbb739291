"""Where everything goes on Blackjack's table: the shoe and the chips, and beside them the hands."""

from typing import NamedTuple

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.theme import ASPECT

ROOMY_FROM = 800
WIDEST = 1160
SIDE = 150
NARROW_SIDE = 124
BANK_HEIGHT = 150
CHIPS_HEIGHT = 66
TALLEST_SHOE = 260
SCORE_WIDTH = 100
SCORE_HEIGHT = 92
SPLIT_SCORE_WIDTH = 82
BAND_HEIGHT = 72
CIRCLE = 76
TALLEST_CARD = 0.5  # of the width for the hands
ABREAST = 3  # So many cards lie side by side. More overlap, and the total stays where it is.


class Seat(NamedTuple):
    """Where one hand goes: its cards, its total and its chips. The dealer's chips are insurance."""

    cards: Box
    score: Box
    circle: Box


class Places(NamedTuple):
    """A box for each thing on the table. `hands` surrounds the dealer's, the `band` and yours."""

    shoe: Box
    shoe_count: Box
    round: Box
    bank: Box
    chips: Box
    hands: Box
    dealer: Seat
    band: Box
    player: list[Seat]


def places(area: Box, hands: int) -> Places:
    """Share the area out, with a seat for each of the player's `hands`."""
    area = area.at_most(WIDEST)
    is_roomy = area.w >= ROOMY_FROM
    left, middle = area.cut_left(SIDE if is_roomy else NARROW_SIDE, theme.GAP)
    if is_roomy:
        middle = middle.cut_right(SIDE - SCORE_WIDTH).rest
    spare = BAND_HEIGHT + CIRCLE + theme.GAP
    middle = middle.at_most(middle.w, 2 * TALLEST_CARD * middle.w + spare)
    left = left.at_most(left.w, middle.h)
    height = (middle.h - spare) / 2
    bets, whole = middle.cut_bottom(CIRCLE, theme.SMALL)
    upper, rest = whole.cut_top(height, theme.TINY)
    band, lower = rest.cut_top(BAND_HEIGHT, theme.TINY)

    chips, left = left.cut_bottom(CHIPS_HEIGHT)
    bank, left = left.cut_bottom(BANK_HEIGHT, theme.TINY)
    round, left = left.cut_top(theme.LINE_HEIGHT, theme.SMALL)
    shoe, left = left.cut_top(min(TALLEST_SHOE, left.h - theme.LINE_HEIGHT), theme.TINY)
    count = left.cut_top(theme.LINE_HEIGHT - theme.TINY).strip

    dealer = _one_hand(upper, bets)
    score = dealer.score._replace(y=upper.y)
    insurance = Box.around(score.cx, upper.bottom - CIRCLE / 2, CIRCLE, CIRCLE)
    player = [_one_hand(lower, bets)]
    if hands > 1:
        apart = 2 * theme.MARGIN if is_roomy else theme.GAP
        player = list(map(_split_hand, lower.columns(hands, apart), bets.columns(hands, apart)))
    if is_roomy:
        band = band.cut_right(SCORE_WIDTH + theme.GAP).rest.inset(-theme.GAP, 0)
    dealer = Seat(dealer.cards, score, insurance)
    return Places(shoe, count, round, bank, chips, whole, dealer, band, player)


def _one_hand(row: Box, bets: Box) -> Seat:
    cards = row.cut_right(SCORE_WIDTH, theme.GAP).rest
    cards = cards.at_most(ABREAST * (cards.h * ASPECT + theme.SMALL) - theme.SMALL)
    score = Box(cards.right + theme.GAP, cards.cy - SCORE_HEIGHT / 2, SCORE_WIDTH, SCORE_HEIGHT)
    return Seat(cards, score, Box.around(cards.cx, bets.cy, CIRCLE, CIRCLE))


def _split_hand(cards: Box, bets: Box) -> Seat:
    """Its total goes beneath it. The winnings need room to the right of the circle."""
    row = bets.at_most(SPLIT_SCORE_WIDTH + theme.SMALL + 2 * CIRCLE)
    score, rest = row.cut_left(SPLIT_SCORE_WIDTH, theme.SMALL)
    return Seat(cards, score, rest._replace(w=CIRCLE))

"""Where everything goes on Blackjack's table: the shoe and the chips, and beside them the hands."""

from typing import NamedTuple

from cardgui.gui.games.blackjack.chips import KEY_ROOM, STACK_HEIGHT
from cardgui.gui.ui import theme
from cardgui.gui.ui.easing import clamp
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.theme import ASPECT

ROOMY_FROM = 800
WIDEST = 1240
# The side that holds the shoe and the chips: four stacks abreast, or else two behind two
SIDE = 272
NARROW_SIDE = 140
LEAST_MIDDLE = 640  # Beyond this, room is left on the right, so that the hands are centred.
CHIPS_HEIGHT = 44
TALLEST_SHOE = 290
SCORE_WIDTH = 100
SCORE_HEIGHT = 92
SPLIT_SCORE_WIDTH = 82
BAND_HEIGHT = 72
OPENING_SIZE = 560, 250
CIRCLE = 76
TALLEST_CARD = 0.5  # of the width for the hands
ABREAST = 3  # So many cards lie side by side. More overlap, and the total stays where it is.


class Seat(NamedTuple):
    """Where one hand goes: its cards, its total and its chips. The dealer's chips are insurance."""

    cards: Box
    score: Box
    circle: Box


class Places(NamedTuple):
    """A box for each thing on the table.

    The house rules are printed large in the `opening` before the first deal, and after that in
    the `band` between the hands, which also holds each verdict.
    """

    shoe: Box
    round: Box
    bank: Box
    chips: Box
    opening: Box
    dealer: Seat
    band: Box
    player: list[Seat]


def places(area: Box, hands: int) -> Places:
    """Share the area out, with a seat for each of the player's `hands`."""
    area = area.at_most(WIDEST)
    is_roomy = area.w >= ROOMY_FROM
    side, middle = area.cut_left(SIDE if is_roomy else NARROW_SIDE, theme.GAP)
    middle = middle.cut_right(clamp(middle.w - LEAST_MIDDLE, 0, SIDE - SCORE_WIDTH)).rest
    spare = BAND_HEIGHT + CIRCLE + theme.GAP
    middle = middle.at_most(middle.w, 2 * TALLEST_CARD * middle.w + spare)
    bets, whole = middle.cut_bottom(CIRCLE, theme.SMALL)
    upper, rest = whole.cut_top((middle.h - spare) / 2, theme.TINY)
    band, lower = rest.cut_top(BAND_HEIGHT, theme.TINY)

    stack_rows = 1 if is_roomy else 2
    bank, side = side.at_most(side.w, middle.h).cut_bottom(stack_rows * (STACK_HEIGHT + KEY_ROOM))
    chips, side = side.cut_bottom(CHIPS_HEIGHT, theme.TINY)
    side = side.cut_top(min(side.h, TALLEST_SHOE)).strip
    round, shoe = side.cut_bottom(theme.LINE_HEIGHT)

    one_hand = _one_hand(lower, bets)
    player = [one_hand]
    if hands > 1:
        apart = theme.MARGIN if is_roomy else theme.GAP
        player = list(map(_split_hand, lower.columns(hands, apart), bets.columns(hands, apart)))
    cards, score, _ = _one_hand(upper, bets)
    insurance = Box.around(score.cx, upper.bottom - CIRCLE / 2, CIRCLE, CIRCLE)
    dealer = Seat(cards, score._replace(y=upper.y), insurance)
    opening = whole.at_most(*OPENING_SIZE)
    if is_roomy:
        band = Box.around(cards.cx, band.cy, band.w - SCORE_WIDTH + theme.GAP, band.h)
        opening = Box.around(cards.cx, opening.cy, min(opening.w, band.w), opening.h)
    return Places(shoe, round, bank, chips, opening, dealer, band, player)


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

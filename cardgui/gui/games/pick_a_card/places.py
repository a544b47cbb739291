"""Where everything goes on Pick A Card's table, when it is roomy and when it is narrow."""

from typing import NamedTuple

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Split
from cardgui.gui.ui.pieces import card_box, tallest_card
from cardgui.gui.ui.theme import ASPECT
from cardgui.model.games.pick_a_card.rules import ROW_LENGTH

ROOMY_FROM = 800
PILE_WIDTH = 160
BETWEEN_SIDES = 70
SIDE_WIDTH = 330
SCORE_HEIGHT = 36
KEY_HEIGHT = 36
NARROW_PILES = 92
NARROW_SUM = 50


class Side(NamedTuple):
    """The place for one card or pile, with a score above it and a caption below."""

    score: Box
    card: Box
    caption: Box


class Places(NamedTuple):
    """A box for each thing on the table. `sign` is for the >, < or = between the played cards."""

    deck: Side
    discards: Side
    player: Side
    computer: Side
    sign: Box
    row: Box
    slots: list[Box]


def places(area: Box) -> Places:
    """Share the area out, in whichever of the two arrangements suits its width."""
    return _roomy(area) if area.w >= ROOMY_FROM else _narrow(area)


def slot_places(slot: Box) -> tuple[Box, Box]:
    """A card's key, and the room for the card above it."""
    key, above = slot.cut_bottom(KEY_HEIGHT)
    return key, above.cut_top(theme.SMALL).rest.inset(theme.TINY, 0)


def _roomy(area: Box) -> Places:
    spare = SCORE_HEIGHT + theme.LINE_HEIGHT + KEY_HEIGHT + theme.GAP + theme.SMALL
    height = min((area.h - spare) / 2, (area.w / ROW_LENGTH - theme.GAP) / ASPECT)
    slack = min(area.h - spare - 2 * height, height)
    area = area.at_most(area.w, 2 * height + spare + slack)
    duel, row = area.cut_top(SCORE_HEIGHT + height + theme.LINE_HEIGHT, theme.SMALL + slack)
    left, duel = duel.cut_left(PILE_WIDTH, theme.SMALL)
    right, duel = duel.cut_right(PILE_WIDTH, theme.SMALL)
    player, computer = _sides(duel.at_most(2 * SIDE_WIDTH), theme.LINE_HEIGHT)
    slots = row.at_most(ROW_LENGTH * (height * ASPECT + theme.WIDE))
    return Places(
        deck=_side(left, theme.LINE_HEIGHT),
        discards=_side(right, theme.LINE_HEIGHT),
        player=player,
        computer=computer,
        sign=_sign(duel.at_most(2 * SIDE_WIDTH), player, computer),
        row=row,
        slots=slots.columns(ROW_LENGTH, theme.SMALL),
    )


def _narrow(area: Box) -> Places:
    piles, rest = area.cut_top(NARROW_PILES, theme.SMALL)
    card_width = rest.columns(ROW_LENGTH, theme.TINY)[0].w - theme.SMALL
    row, duel = rest.cut_bottom(card_width / ASPECT + KEY_HEIGHT + theme.SMALL, theme.SMALL)
    left, right = piles.columns(2, theme.SMALL)
    width = NARROW_PILES * ASPECT + theme.SMALL
    player, computer = _sides(duel, NARROW_SUM)
    return Places(
        deck=_small_pile(left.cut_left(width)),
        discards=_small_pile(right.cut_right(width)),
        player=player,
        computer=computer,
        sign=_sign(duel, player, computer),
        row=row,
        slots=row.columns(ROW_LENGTH, theme.TINY),
    )


def _small_pile(cut: Split) -> Side:
    """The card goes in the strip, and its caption beside it."""
    card = card_box(cut.strip.cx, cut.strip.cy, cut.strip.h - theme.SMALL)
    return Side(score=cut.rest, card=card, caption=cut.rest)


def _sides(duel: Box, sum_height: float) -> tuple[Side, Side]:
    left, right = duel.columns(2, theme.SMALL)
    return _side(left, sum_height), _side(right, sum_height)


def _sign(duel: Box, player: Side, computer: Side) -> Box:
    width = min(BETWEEN_SIDES, computer.card.x - player.card.right)
    return Box.around(duel.cx, player.card.cy, width, BETWEEN_SIDES)


def _side(box: Box, sum_height: float) -> Side:
    score, rest = box.cut_top(SCORE_HEIGHT)
    total, rest = rest.cut_bottom(sum_height)
    height = tallest_card(rest.inset(theme.SMALL, theme.TINY / 2))
    return Side(score, card_box(rest.cx, rest.cy, height), total)

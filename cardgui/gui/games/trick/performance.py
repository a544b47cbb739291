"""The trick as an audience sees it: face down, and the same whichever column was named."""

import math
from collections.abc import Callable, Iterator, Sequence

from cardgui.gui.games.trick.columns import (
    COLUMN_Z,
    FOLDED_STEP,
    HEADER,
    PACKET_Z,
    Places,
    fan_spots,
)
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.easing import hump, mix
from cardgui.gui.ui.geometry import Box, spread
from cardgui.gui.ui.picture import CardSpot
from cardgui.gui.ui.theme import ASPECT
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.trick.columns import COLUMNS, MIDDLE_PLACE, Spread

# Shares of the stage's height
PILE_CARD = 0.5
RIBBON_CARD = 0.4
RIBBON_ARCH = 0.14
RING_CARD = 0.27
RIBBON_STEP = 0.2  # of a card's height
RING_WIDTH = 1.7  # times its height

Stage = Callable[[Sequence[TaggedCard], int, Box], Iterator[CardSpot]]


def hidden(cards: Sequence[TaggedCard]) -> list[TaggedCard]:
    """The cards face down, and in an order that tells nothing of the true one."""
    return sorted(card.face_down() for card in cards)


def sweep(at: Places, now: Spread) -> Iterator[CardSpot]:
    """The folded columns, swept from right to left by one place for each that is gathered."""
    swept = len(now.gathered)
    length = now.column_length
    for number, cards in zip(COLUMNS, now.columns, strict=True):
        start = now.gathered.index(number) * length if number in now.gathered else 0
        place = min(number, len(COLUMNS) - swept)
        box = at.columns[place - 1]
        y = box.y + HEADER + at.card_height * (1 / 2 + (number - place) * FOLDED_STEP)
        for row, card in enumerate(cards or now.packet[start : start + length]):
            z = COLUMN_Z + number * length + row
            yield CardSpot(card.tag, None, box.cx, y, at.card_height, f"column {number}", z)


def _in_a_pile(cards: Sequence[TaggedCard], chosen: int, stage: Box) -> Iterator[CardSpot]:
    height = PILE_CARD * stage.h
    place = pieces.card_box(stage.cx, stage.bottom - height / 2 - theme.GAP, height)
    yield from pieces.pile(cards, "packet", place, PACKET_Z)


def _in_a_ribbon(cards: Sequence[TaggedCard], chosen: int, stage: Box) -> Iterator[CardSpot]:
    height = RIBBON_CARD * stage.h
    for i, x in enumerate(spread(len(cards), stage, height * ASPECT, height * RIBBON_STEP)):
        y = stage.cy - RIBBON_ARCH * stage.h * (hump(i / (len(cards) - 1)) - 1 / 2)
        card = cards[i]
        yield CardSpot(card.tag, card.face, x, y, height, "packet", PACKET_Z + i)


def _in_a_ring(cards: Sequence[TaggedCard], chosen: int, stage: Box) -> Iterator[CardSpot]:
    """The chosen card lies in the middle, and the others around it."""
    height = RING_CARD * stage.h
    ring = stage.at_most(RING_WIDTH * stage.h).inset(height * ASPECT / 2, height / 2)
    others = [card for card in cards if card.tag != chosen]
    for i, card in enumerate(others):
        turn = math.tau * i / len(others)
        x = mix(ring.cx, ring.right, math.sin(turn))
        y = mix(ring.cy, ring.y, math.cos(turn))
        yield CardSpot(card.tag, card.face, x, y, height, "packet", PACKET_Z + i)
    yield CardSpot(chosen, None, ring.cx, ring.cy, height, "packet", PACKET_Z)


STAGES: tuple[Stage, ...] = _in_a_pile, _in_a_ribbon, _in_a_ring
RISING = STAGES.index(_in_a_pile)


def staged(now: Spread, manner: int, stage: Box) -> Iterator[CardSpot]:
    """The packet as it waits for the reveal: a pile, a ribbon or a ring, chosen by `manner`."""
    return STAGES[manner](hidden(now.packet), now.packet[MIDDLE_PLACE - 1].tag, stage)


def left_over(cards: Sequence[TaggedCard], manner: int, box: Box) -> list[CardSpot]:
    """The other cards after the reveal: a fan, or still a pile if the card rose from one."""
    if manner == RISING:
        return pieces.pile(
            hidden(cards), "packet", pieces.card_box(box.cx, box.cy, box.h), PACKET_Z
        )
    return fan_spots(box, hidden(cards), len(cards))

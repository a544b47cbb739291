"""Things that lie on more than one table: piles, empty places, fans and verdicts."""

from collections.abc import Sequence

from cardgui.gui.ui import theme
from cardgui.gui.ui.easing import clamp
from cardgui.gui.ui.geometry import Box, spread
from cardgui.gui.ui.picture import CardSpot, Panel
from cardgui.gui.ui.theme import ASPECT, CORNER
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.steps import TaggedCard

CARDS_PER_LAYER = 4
CARD_THICKNESS = 0.0013  # of its height
# From the middle of a fan to its outermost card: shares of a card's height, and degrees.
FAN_REACH = 0.27
FAN_DROP = 0.035
FAN_TURN = 8


def card_box(x: float, y: float, height: float) -> Box:
    """A box in the shape of a card of this height, with its centre at x, y."""
    return Box.around(x, y, height * ASPECT, height)


def tallest_card(box: Box) -> float:
    """The height of the largest card that fits in the box."""
    return min(box.h, box.w / ASPECT)


def lay(card: TaggedCard, room: Box, pile: str, z: float) -> CardSpot:
    """A card, as large as its room allows."""
    return CardSpot(card.tag, card.face, room.cx, room.cy, tallest_card(room), pile, z)


def pile(
    cards: Sequence[TaggedCard], name: str, place: Box, z: float = 0, on_top_of: int = 0
) -> list[CardSpot]:
    """A squared-up pile, given from the top. It thickens in layers, so most cards are buried."""
    spots = []
    for level, card in enumerate(reversed(cards), on_top_of):
        rise = level // CARDS_PER_LAYER * CARDS_PER_LAYER * CARD_THICKNESS * place.h
        y = place.cy - rise
        spots.append(CardSpot(card.tag, card.face, place.cx, y, place.h, name, z + level))
    return spots


def empty_place(place: Box) -> Panel:
    """A shaded outline that shows where a card will lie."""
    return Panel(place.inset(theme.THICK), theme.SHADE, theme.HAIRLINE, place.h * CORNER)


def show_row(name: str, codes: str, box: Box, owner: str = "") -> list[CardSpot]:
    """A hand such as 'AS ? KH', side by side, with indices that can be read at a small size."""
    hand = codes.split()
    width = box.h * ASPECT
    spots = []
    for i, x in enumerate(spread(len(hand), box, width, width + theme.TINY)):
        spot = CardSpot((name, i), CARDS_BY_CODE.get(hand[i]), x, box.cy, box.h, z=i, owner=owner)
        spots.append(spot._replace(large_index=True))
    return spots


def widest_reach(box: Box, least: float) -> float:
    """How far a fan can open in this box, before its cards would have to shrink."""
    height = box.h / (1 + 4 * FAN_DROP)
    return clamp((box.w / height - ASPECT - 4 * FAN_DROP) / 2, least, FAN_REACH)


def show_fan(
    name: str, codes: str, box: Box, owner: str = "", reach: float = FAN_REACH
) -> list[CardSpot]:
    """A hand such as 'AS ? KH', fanned out to illustrate something."""
    hand = codes.split()
    width = ASPECT + 2 * reach + 4 * FAN_DROP
    height = min(box.h / (1 + 4 * FAN_DROP), box.w / width)
    spots = []
    for i, code in enumerate(hand):
        from_middle = 2 * i / (len(hand) - 1) - 1 if len(hand) > 1 else 0
        x = box.cx + from_middle * reach * height
        y = box.cy + (from_middle**2 - 1 / 2) * FAN_DROP * height
        face = CARDS_BY_CODE.get(code)
        z = i + len(hand) if face else i  # Among backs, the one face is the point of the picture.
        angle = -from_middle * FAN_TURN
        spots.append(CardSpot((name, i), face, x, y, height, z=z, angle=angle, owner=owner))
    return spots

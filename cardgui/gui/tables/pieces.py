"""Things that lie on more than one table: piles, empty places, fans and verdicts."""

from collections.abc import Sequence

from cardgui.gui import theme
from cardgui.gui.art.faces import ASPECT, CORNER
from cardgui.gui.geometry import Box, Canvas
from cardgui.gui.motion.shuffles import LEAVES, RISE_X, RISE_Y
from cardgui.gui.picture import LEFT, RIGHT, CardSpot, Label, Panel
from cardgui.gui.widgets import text_width
from cardgui.model.cards import DECK_SIZE, FRESH_DECK
from cardgui.model.steps import Card

CARDS_PER_LAYER = 4
# The shuffle is the showpiece, so the deck comes to the middle of the table and grows.
SHUFFLING_HEIGHT = 0.52  # of the table's height
SHUFFLING_WIDTH = 2.3  # card heights
VERDICT_HEIGHT = 52
HIDDEN_CODE = "?"
FAN_STEP, FAN_TURN, FAN_DROP = 0.3, 8, 0.035
_BY_CODE = {card.code: card for card in FRESH_DECK}


def card_box(x: float, y: float, height: float) -> Box:
    return Box.around(x, y, height * ASPECT, height)


def tallest_card(box: Box) -> float:
    return min(box.h, box.w / ASPECT)


def pile(cards: Sequence[Card], name: str, place: Box, z: float = 0) -> list[CardSpot]:
    """A squared-up pile, given from the top. It thickens in layers, so most cards are buried."""
    spots = []
    x, y, height = place.cx, place.cy, place.h
    for level, card in enumerate(reversed(cards)):
        layer = min(level, DECK_SIZE - 1) // CARDS_PER_LAYER * CARDS_PER_LAYER
        rise = layer * LEAVES / DECK_SIZE * height
        spots.append(
            CardSpot(
                card.tag, card.face, x + rise * RISE_X, y + rise * RISE_Y, height, name, z + level
            )
        )
    return spots


def shuffling_place(area: Box) -> Box:
    return card_box(area.cx, area.cy, min(area.h * SHUFFLING_HEIGHT, area.w / SHUFFLING_WIDTH))


def empty_place(place: Box) -> Panel:
    return Panel(place.inset(theme.THICK), theme.SHADE, theme.HAIRLINE, place.h * CORNER)


def verdict(headline: str, reason: str, box: Box, canvas: Canvas, won: bool) -> list[Label]:
    """The headline and its reason: on one line if they fit, or else one above the other."""
    ink = theme.BRASS if won else theme.IVORY
    first = text_width(headline, theme.HEADLINE, canvas) + theme.SMALL
    second = text_width(reason, theme.PROMPT, canvas) + theme.SMALL
    if first + theme.GAP + second <= box.w:
        left, right = box.at_most(first + theme.GAP + second).cut_left(first, theme.GAP)
        return [
            Label(headline, left, theme.HEADLINE, ink, RIGHT, pop="verdict"),
            Label(reason, right, theme.PROMPT, align=LEFT),
        ]
    below, above = box.cut_bottom(max(theme.LINE_HEIGHT, box.h / 2 - theme.SMALL))
    return [Label(headline, above, theme.HEADLINE, ink, pop="verdict"), Label(reason, below)]


def show_fan(name: str, codes: str, box: Box, owner: str = "") -> list[CardSpot]:
    """A hand such as 'AS ? KH', fanned out to illustrate something."""
    hand = codes.split()
    width = ASPECT + (len(hand) - 1) * (FAN_STEP + 2 * FAN_DROP) + 2 * FAN_DROP
    height = min(box.h / (1 + 4 * FAN_DROP), box.w / width)
    spots = []
    for i, code in enumerate(hand):
        from_middle = i - (len(hand) - 1) / 2
        spots.append(
            CardSpot(
                (name, i),
                None if code == HIDDEN_CODE else _BY_CODE[code],
                box.cx + from_middle * FAN_STEP * height,
                box.cy + (from_middle**2 - 1 / 2) * FAN_DROP * height,
                height,
                # Among backs, the one face is the point of the picture.
                z=i + (len(hand) if code != HIDDEN_CODE else 0),
                angle=-from_middle * FAN_TURN,
                owner=owner,
            )
        )
    return spots

"""Where a shuffle happens, and the few shapes that all shuffles are made of.

A card is named by its place in the deck before the shuffle, 0 being the top. Its level is how
many cards' thickness it lies above the table. Other lengths are in spans: a span is how far one
card reaches from left to right. An x is counted from the middle of the stage.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from cardgui.gui.ui.easing import ease_in_out, mix, phase
from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.picture import CardSpot, Leaf, Packet
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.theme import ASPECT
from cardgui.model.core.cards import DECK_SIZE, PlayingCard
from cardgui.model.shuffle_room.mixing import UNMIXED, Mix

SIDEWAYS = 90
SEGMENTS = 10  # So many pieces make a card's curve. It is even, since a falling card has half.
THICKNESS = 0.0031  # of a card's height
# The tallest shuffle takes this many spans of the stage, and the widest this many.
HEIGHT_NEEDED = 1.25
WIDTH_NEEDED = 2.3
TURNED_BY = 0.6  # A deck on its way to the stage has turned by this share of the way.

Curve = Sequence[Point]  # Evenly spaced points from left to right: an x, and a height.


class Place(NamedTuple):
    """Where one card is in a packet: its middle `x`, and its level."""

    card: int
    x: float
    level: float


class Cue(NamedTuple):
    """A sound, and the progress at which it is heard."""

    progress: float
    sound: Sound


class Stage(NamedTuple):
    """`spot` is where the squared deck's lowest card lies, and `box` is all the room there is.

    The cards show `faces`, given from the top. With none, they are face down.
    """

    spot: CardSpot
    box: Box
    thickness: float = THICKNESS
    faces: Sequence[PlayingCard] = ()

    @property
    def span(self) -> float:
        """How far a card reaches from left to right, in units."""
        return self.spot.height if self.spot.angle else self.spot.height * ASPECT

    @property
    def level_height(self) -> float:
        """The thickness of one card, in spans."""
        return self.thickness * self.spot.height / self.span

    def packet(self, places: Iterable[Place], curve: Curve = ()) -> Packet:
        """Some cards, from the bottom up. A `curve` bends them all, from end to end."""
        span = self.span
        thickness = self.thickness * self.spot.height
        leaves = tuple(
            Leaf(self.faces[card] if self.faces else None, x * span, level * thickness)
            for card, x, level in places
        )
        points = tuple((self.spot.x + x * span, height * span) for x, height in curve)
        return Packet(self.spot, leaves, points)

    def squared(self, result: Mix = UNMIXED) -> Packet:
        """The whole deck in one neat pile, in the order that a shuffle left it."""
        return self.packet(stacked(result.order))

    def lowered(self, share: float) -> "Stage":
        """The deck drawn towards the player, to make room above it for the tallest shuffle."""
        spare = HEIGHT_NEEDED - ASPECT - DECK_SIZE * THICKNESS
        y = self.spot.y + ease_in_out(share) * self.span * spare / 2
        return self._replace(spot=self.spot._replace(y=y))

    def towards(self, other: "Stage", share: float) -> "Stage":
        """Part of the way to a larger stage. The deck turns first, while it is still small."""
        if share <= 0:
            return self
        if share >= 1:
            return other
        moved = ease_in_out(share)
        turned = ease_in_out(phase(share, 0, TURNED_BY))
        spot = self.spot._replace(
            x=mix(self.spot.x, other.spot.x, moved),
            y=mix(self.spot.y, other.spot.y, moved),
            height=mix(self.spot.height, other.spot.height, moved),
            angle=mix(self.spot.angle, other.spot.angle, turned),
            art_height=other.spot.height,
        )
        return self._replace(spot=spot, thickness=mix(self.thickness, other.thickness, moved))


def stage_in(box: Box, largest: float = math.inf) -> Stage:
    """A stage on which the deck lies sideways, as large as the box and `largest` allow."""
    span = min(box.h / HEIGHT_NEEDED, box.w / WIDTH_NEEDED, largest)
    y = box.cy + DECK_SIZE * THICKNESS * span / 2
    return Stage(CardSpot("deck", None, box.cx, y, span, angle=SIDEWAYS), box)


def stacked(cards: Sequence[int], x: float = 0, level: float = 0) -> list[Place]:
    """A neat pile of cards that are given from the top, with the lowest at `level`."""
    return [Place(card, x, level + above) for above, card in enumerate(reversed(cards))]


def curve_of(slope_at: Callable[[float], float], pieces: int = SEGMENTS) -> list[Point]:
    """A curve one span long, from (0, 0). Its slope, in radians, goes by the share of the way."""
    slopes = [slope_at((piece + 1 / 2) / pieces) for piece in range(pieces)]
    xs = accumulate((math.cos(slope) / pieces for slope in slopes), initial=0.0)
    heights = accumulate((math.sin(slope) / pieces for slope in slopes), initial=0.0)
    return list(zip(xs, heights, strict=True))


def one_by_one(progress: float, at_once: float) -> float:
    """How many cards have set off, if each takes as long as `at_once` more take to follow.

    Card n has then made (that number − n) / `at_once` of its way.
    """
    return progress * (DECK_SIZE - 1 + at_once)


def cues_between(start: float, end: float, count: int, sound: Sound) -> list[Cue]:
    """The same sound several times, evenly spaced."""
    return [Cue(mix(start, end, (number + 1) / count), sound) for number in range(count)]

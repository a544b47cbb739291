"""Bends a flat picture of cards along a curve, and keeps it as sharp as it was.

Seen from above and in front, a bent card is the flat one with each column of pixels moved up
by its height. Whole pixels would leave stairs. So a column that should move down 3¼ pixels is
first mixed with a quarter of itself one pixel lower, and then moved down 3.

The work is done in upright tiles, one for each piece of the curve. A tile is narrowed and lit
by its slope. Colours are premultiplied by their alpha throughout, so that pictures can be mixed
by plain adding.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame

from cardgui.gui.render.compositor import OPAQUE, Scrap
from cardgui.gui.ui.geometry import Point

# The lamp is above and to the left. It glints on this slope, in radians, and on those near it.
GLINT_SLOPE = 0.5
GLINT_WIDTH = 0.2
GLINT = 50
SHADE = 95  # How much darker a card is for each step that it turns from the lamp, in cosines.
STEEPEST = 2  # pixels up for each one across. A steeper tile is drawn wider, and narrowed.
FINE = OPAQUE + 1  # A pixel has so many fine steps: one for each share that a colour can have.
CURVES_KEPT = 16
RAMPS_KEPT = 256
GREYS = [bytes([level] * 4) for level in range(OPAQUE + 1)]


class Tile(NamedTuple):
    """The columns of the flat picture from `start` to `end`, and where they go when it is bent.

    `tops` has the y of each column from `x` on, in fine steps. A steep tile has `fineness`
    columns for each pixel.
    """

    start: int
    end: int
    x: int
    tops: list[int]
    fineness: int
    slopes: tuple[float, float]


@lru_cache(maxsize=CURVES_KEPT)
def tiles_along(curve: tuple[Point, ...], width: int) -> list[Tile]:
    """The tiles that lay the top edge of a picture this wide along a curve.

    The curve is in pixels, and starts at x = 0.
    """
    count = len(curve) - 1
    cuts = []
    edges = []
    for piece, (x, _) in enumerate(curve):
        along = width * piece / count
        cuts.append(round(along))
        # Rounding only what the slope takes away leaves a level tile its own width, unblurred.
        edges.append(round(along) - round(along - x))
    tiles = []
    for i, slopes in enumerate(pairwise(_slopes(curve))):
        across = max(1, edges[i + 1] - edges[i])
        y = curve[i][1]
        down = curve[i + 1][1] - y
        fineness = max(1, math.ceil(abs(down) / across / STEEPEST))
        # The columns follow a parabola, so that the curve has no corners where tiles meet.
        sag = (slopes[1] - slopes[0]) * (across + down**2 / across) / 2
        tops = _parabola(y * FINE, down * FINE, sag * FINE, across * fineness)
        tiles.append(Tile(cuts[i], cuts[i + 1], edges[i], tops, fineness, slopes))
    return tiles


def _parabola(start: float, change: float, sag: float, count: int) -> list[int]:
    pace = change + sag
    return [int(start + share * (pace - sag * share)) for share in _shares(count)]


def bend(flat: pygame.Surface, tile: Tile, solid: pygame.Rect) -> Scrap:
    """A tile's picture, bent. The flat one is used up, and its lowest row must be clear.

    `solid` is the part of it that is all card.
    """
    picture = _narrowed(flat, len(tile.tops))
    _light(picture, tile.slopes, solid)
    picture = _slanted(picture, tile.tops)
    if tile.fineness > 1:
        size = picture.width // tile.fineness, picture.height
        picture = pygame.transform.smoothscale(picture, size)
    return Scrap.of(picture, tile.x, min(tile.tops) // FINE)


def _slopes(curve: Sequence[Point]) -> list[float]:
    """At each point, in radians. It is above zero where the curve climbs to the right."""
    pieces = [math.atan2(y - next_y, next_x - x) for (x, y), (next_x, next_y) in pairwise(curve)]
    between = [(before + after) / 2 for before, after in pairwise(pieces)]
    return [2 * pieces[0] - between[0], *between, 2 * pieces[-1] - between[-1]]


@lru_cache(maxsize=RAMPS_KEPT)
def _shares(columns: int) -> list[float]:
    return [(column + 1 / 2) / columns for column in range(columns)]


def _narrowed(part: pygame.Surface, width: int) -> pygame.Surface:
    if width == part.width:
        return part
    if width > part.width:  # Smooth enlarging would shift it a little, and leave a seam.
        return pygame.transform.scale(part, (width, part.height))
    return pygame.transform.smoothscale(part, (width, part.height))


def _light(picture: pygame.Surface, slopes: tuple[float, float], solid: pygame.Rect) -> None:
    """Light it by its slope at either end. A level card keeps the colours of a still one."""
    left, right = map(_shade, slopes)
    if left or right:
        ramp = _ramp(OPAQUE - left, OPAQUE - right, picture.width)
        picture.blit(_columns(ramp, picture.height), special_flags=pygame.BLEND_RGB_MULT)
    left, right = map(_glint, slopes)
    if left or right:
        ramp = _ramp(left, right, picture.width)
        picture.set_clip(solid)  # The ramp is a thin white veil, which must stay on the card.
        picture.blit(_columns(ramp, picture.height), special_flags=pygame.BLEND_PREMULTIPLIED)
        picture.set_clip(None)


def _glint(slope: float) -> int:
    return int(GLINT * math.exp(-(((slope - GLINT_SLOPE) / GLINT_WIDTH) ** 2)))


def _shade(slope: float) -> int:
    return max(0, int(SHADE * (math.cos(GLINT_SLOPE) - math.cos(slope - GLINT_SLOPE))))


@lru_cache(maxsize=RAMPS_KEPT)
def _ramp(left: int, right: int, width: int) -> bytes:
    return b"".join([GREYS[left + (right - left) * x // width] for x in range(width)])


def _columns(row: bytes, height: int) -> pygame.Surface:
    """A picture that is the same row of pixels all the way down."""
    size = len(row) // len(GREYS[0]), height
    return pygame.image.frombuffer(bytearray(row) * height, size, "BGRA")


def _slanted(picture: pygame.Surface, tops: list[int]) -> pygame.Surface:
    """Each column moved down to its top. The result starts at the row of the highest."""
    width, height = picture.size
    lower = _columns(b"".join([GREYS[y % FINE] for y in tops]), height)
    lower.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(lower, special_flags=pygame.BLEND_RGBA_SUB)
    picture.blit(lower, (0, 1), special_flags=pygame.BLEND_RGBA_ADD)

    highest = min(tops) // FINE
    rows = [y // FINE - highest for y in tops]
    slanted = pygame.Surface((width, height + max(rows)), pygame.SRCALPHA)
    steps = [x for x in range(1, width) if rows[x] != rows[x - 1]]
    runs = [  # Adding a narrow strip to nothing is quicker than copying it.
        (picture, (x, rows[x]), (x, 0, end - x, height), pygame.BLEND_RGBA_ADD)
        for x, end in pairwise([0, *steps, width])
    ]
    slanted.blits(runs, doreturn=False)
    return slanted

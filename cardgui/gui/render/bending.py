"""Bends a flat picture of cards along a curve, and keeps it as sharp as it was.

Seen from above and in front, a bent card is the flat one with each column of pixels moved up
by its height. Whole pixels would leave stairs. So a column that should move down 3¼ pixels is
first mixed with a quarter of itself one pixel lower, and then moved down 3.

The work is done in upright tiles, one for each piece of the curve. A tile is narrowed and lit
by its slope, and whatever other cards hide of it is left out.
"""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise
from operator import le, sub

import pygame

from cardgui.gui.render.compositor import OPAQUE, Stamp
from cardgui.gui.ui.geometry import Point

# The lamp is above and to the left. It glints on this slope, in radians, and on those near it.
GLINT_SLOPE = 0.5
GLINT_WIDTH = 0.2
GLINT = 40
SHADE = 105  # How much darker a card is for each step that it turns from the lamp, in cosines.
STEEPEST = 1.4  # pixels up for each one across. A steeper tile is drawn wider, and narrowed.
CHANNELS = 4


class Cover:
    """For each column of the window, the rows that the cards bent so far hide completely."""

    def __init__(self, width: int) -> None:
        self._tops = [math.inf] * width
        self._bottoms = [-math.inf] * width

    def rows_hidden(self, x: int, tops: Sequence[float]) -> int:
        """How many rows are hidden, from these tops down, in every one of the columns from x."""
        columns = slice(x, x + len(tops))
        if x < 0 or columns.stop > len(self._tops) or not all(map(le, self._tops[columns], tops)):
            return 0
        return max(0, int(min(map(sub, self._bottoms[columns], tops))) - 1)

    def add(self, x: int, tops: Sequence[float], solid: pygame.Rect) -> None:
        """A picture's columns lie at these tops from x on, and its part `solid` has no holes."""
        first = max(x + solid.x, 0)
        tops = tops[first - x : len(tops) - solid.x]
        columns = slice(first, first + len(tops))
        self._tops[columns] = map(min, self._tops[columns], [y + solid.top for y in tops])
        self._bottoms[columns] = map(max, self._bottoms[columns], [y + solid.bottom for y in tops])


def bend(
    flat: pygame.Surface, curve: Sequence[Point], solid: pygame.Rect, cover: Cover
) -> list[Stamp]:
    """The picture with its top edge along the curve. Bend the uppermost cards first."""
    count = len(curve) - 1
    cuts = [round(flat.width * piece / count) for piece in range(count + 1)]
    slopes = _slopes(curve)
    left = round(curve[0][0])
    # Rounding only what is lost to the slope leaves a level tile at its own width, and unblurred.
    lost = [flat.width * piece / count - (x - curve[0][0]) for piece, (x, _) in enumerate(curve)]
    edges = [left + cut - round(loss) for cut, loss in zip(cuts, lost, strict=True)]
    stamps = []
    outline: list[float] = []
    for piece in range(count):
        width = edges[piece + 1] - edges[piece]
        if width < 1:
            continue
        start, end = curve[piece][1], curve[piece + 1][1]
        ends = slopes[piece], slopes[piece + 1]
        tops = _tops(start, end, ends, width)
        outline += tops
        hidden = cover.rows_hidden(edges[piece], tops)
        if hidden >= flat.height:
            continue
        part = flat.subsurface(cuts[piece], hidden, cuts[piece + 1] - cuts[piece], flat.height - hidden)
        fineness = max(1, math.ceil(abs(end - start) / width / STEEPEST))
        if fineness > 1:
            tops = _tops(start, end, ends, width * fineness)
        tile = _slanted(_lit(_narrowed(part, len(tops)), ends), tops)
        if fineness > 1:
            tile = pygame.transform.smoothscale(tile, (width, tile.height))
        y = math.floor(min(tops)) + hidden
        stamps.append(Stamp(tile, edges[piece], y, is_premultiplied=True))
    cover.add(left, outline, solid)
    return stamps


def _slopes(curve: Sequence[Point]) -> list[float]:
    """At each point, in radians. It is above zero where the curve climbs to the right."""
    pieces = [math.atan2(y - next_y, next_x - x) for (x, y), (next_x, next_y) in pairwise(curve)]
    between = [(before + after) / 2 for before, after in pairwise(pieces)]
    return [2 * pieces[0] - between[0], *between, 2 * pieces[-1] - between[-1]]


def _tops(start: float, end: float, slopes: tuple[float, float], width: int) -> list[float]:
    """The y of each column of a tile: on a parabola, so that the curve has no corners."""
    turn = slopes[1] - slopes[0]
    middle = (slopes[0] + slopes[1]) / 2
    sag = turn * width / 2 / max(math.cos(middle) ** 2, 1 / 4)
    shares = [(column + 1 / 2) / width for column in range(width)]
    return [start + share * (end - start + sag * (1 - share)) for share in shares]


def _narrowed(part: pygame.Surface, width: int) -> pygame.Surface:
    if width > part.width:  # Smooth enlarging would shift it a little, and leave a seam.
        return pygame.transform.scale(part, (width, part.height))
    return pygame.transform.smoothscale(part, (width, part.height))


def _lit(tile: pygame.Surface, slopes: tuple[float, float]) -> pygame.Surface:
    """Lit by its slope at either end. A level card keeps exactly the colours of a still one."""
    glints = [_glint(slope) for slope in slopes]
    shades = [_shade(slope) for slope in slopes]
    if any(shades):
        greys = [OPAQUE - shade for shade in shades]
        tile.blit(_ramp(greys, tile.size), special_flags=pygame.BLEND_RGB_MULT)
    if any(glints):
        tile.blit(_ramp(glints, tile.size), special_flags=pygame.BLEND_RGB_ADD)
    return tile


def _glint(slope: float) -> int:
    return int(GLINT * math.exp(-(((slope - GLINT_SLOPE) / GLINT_WIDTH) ** 2)))


def _shade(slope: float) -> int:
    return max(0, int(SHADE * (math.cos(GLINT_SLOPE) - math.cos(slope - GLINT_SLOPE))))


def _ramp(ends: Sequence[int], size: tuple[int, int]) -> pygame.Surface:
    first, last = ends
    width = size[0]
    return _columns([first + (last - first) * x // width for x in range(width)], size[1])


def _columns(levels: Sequence[int], height: int) -> pygame.Surface:
    """A picture in which every channel of each column has that column's level."""
    row = bytearray(CHANNELS * len(levels))
    for channel in range(CHANNELS):
        row[channel::CHANNELS] = levels
    return pygame.image.frombuffer(row * height, (len(levels), height), "BGRA")


def _slanted(tile: pygame.Surface, tops: Sequence[float]) -> pygame.Surface:
    """Each column moved down to its top. The result starts at the whole row above the highest."""
    # With its colours multiplied by its alpha, a picture can be mixed by plain adding.
    width, height = tile.size
    tile = tile.premul_alpha()
    lower = _columns([int(y % 1 * OPAQUE) for y in tops], height)
    lower.blit(tile, special_flags=pygame.BLEND_RGBA_MULT)
    tile.blit(lower, special_flags=pygame.BLEND_RGBA_SUB)
    mixed = pygame.Surface((width, height + 1), pygame.SRCALPHA)
    mixed.blit(tile, special_flags=pygame.BLEND_RGBA_ADD)
    mixed.blit(lower, (0, 1), special_flags=pygame.BLEND_RGBA_ADD)
    mixed.set_alpha(None)  # It is copied from here on, which is quicker than blending.

    rows = list(map(math.floor, tops))
    highest = min(rows)
    slanted = pygame.Surface((width, mixed.height + max(rows) - highest), pygame.SRCALPHA)
    x = 0
    for row, columns in groupby(rows):
        count = len(list(columns))
        slanted.blit(mixed, (x, row - highest), (x, 0, count, mixed.height))
        x += count
    return slanted

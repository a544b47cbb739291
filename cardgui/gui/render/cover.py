"""A shuffle is worked out from the top card down, so that what cannot be seen is never drawn."""

import math
from collections.abc import Iterator
from itertools import groupby, repeat
from operator import add, sub

import pygame

from cardgui.gui.render.bending import FINE, Tile


class Cover:
    """For each column of the window, one run of rows that cards hide. It is in fine steps."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._tops: list[float] = [math.inf] * width
        self._bottoms = [0] * width

    def add_flat(self, solid: pygame.Rect) -> None:
        """Add an area that is all card."""
        left = max(solid.left, 0)
        right = min(solid.right, self._width)
        if left < right:
            self._tops[left:right] = [solid.top * FINE] * (right - left)
            self._bottoms[left:right] = [solid.bottom * FINE] * (right - left)

    def add_bent(self, tile: Tile, place: tuple[int, int], solid: range) -> int:
        """Add a tile, moved to a place, that lies under all the others. `solid` rows are all card.

        Returns how many of its rows, from the top, were already hidden in every column.
        """
        tops = tile.tops[:: tile.fineness]
        x, y = place
        first = x + tile.x
        last = first + len(tops) - 1
        if first < 0 or last >= self._width:
            return 0
        hidden = 0
        near = (y + 1) * FINE
        if self._tops[first] <= near + tops[0] and self._tops[last] <= near + tops[-1]:
            hidden = min(map(sub, self._bottoms[first : last + 1], tops)) // FINE - y
        if hidden <= 0:
            self._tops[first : last + 1] = map(add, tops, repeat((y + solid.start) * FINE))
        self._bottoms[first : last + 1] = map(add, tops, repeat((y + solid.stop) * FINE))
        return max(hidden, 0)

    def open_parts(self, area: pygame.Rect, step: int) -> Iterator[pygame.Rect]:
        """Parts of an area that hold all of it that shows. It is cut only at whole steps."""
        lefts = range(area.left, area.right, step)
        for rows, same in groupby(lefts, lambda left: self._rows_hidden(area, left, step)):
            left, *others = same
            width = step * (1 + len(others))
            above = area.clip(left, area.top, width, rows.start - area.top)
            below = area.clip(left, rows.stop, width, area.bottom - rows.stop)
            yield from (part for part in (above, below) if part)

    def _rows_hidden(self, area: pygame.Rect, left: int, step: int) -> range:
        nothing = range(area.top, area.top)
        if left < 0 or left + step > self._width:
            return nothing
        top = max(self._tops[left : left + step]) / FINE
        bottom = min(self._bottoms[left : left + step]) / FINE
        if bottom <= top:
            return nothing
        first = max(0, math.ceil((top - area.top) / step))
        last = max(first, math.floor((bottom - area.top) / step))
        return range(area.top + first * step, min(area.bottom, area.top + last * step))

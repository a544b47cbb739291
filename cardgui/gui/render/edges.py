"""The little that shows of a card which lies under another. The rest need not be drawn."""

from itertools import pairwise
from typing import NamedTuple

import pygame

from cardgui.gui.render.compositor import Scrap

STRIPS = 12  # The front edge of a card that lies askew is followed in so many.
SMOOTHING = 3  # pixels that a turned card's edge is soft for


class Strip(NamedTuple):
    """Some columns of a card's picture. Its front edge runs between these two rows."""

    left: int
    right: int
    top: int
    bottom: int

    def showing(self, picture: pygame.Surface, x: int, y: int, rows_above: int) -> Scrap:
        """What shows of it at (x, y), under a card like it that lies so many rows further up."""
        top = max(0, self.top - rows_above)
        part = self.left, top, self.right - self.left, self.bottom - top
        return Scrap(picture, (x + self.left, y + top), part)


def front_edge(picture: pygame.Surface, corner: int, angle: float) -> list[Strip]:
    """Strips that hold the whole lower outline of a card's picture."""
    width, height = picture.size
    if angle % 90 == 0:
        return [Strip(0, width, height - corner, height)]
    cuts = [width * strip // STRIPS for strip in range(STRIPS + 1)]
    depths = [picture.subsurface(min(x, width - 1), 0, 1, height).get_bounding_rect() for x in cuts]
    strips = []
    for (left, right), (one, other) in zip(pairwise(cuts), pairwise(depths), strict=True):
        # A card has no dent, so its outline is highest at one end of any strip.
        top = min(one.bottom, other.bottom) - SMOOTHING
        has_lowest_corner = max(it.bottom for it in depths) in (one.bottom, other.bottom)
        bottom = height if has_lowest_corner else max(one.bottom, other.bottom) + SMOOTHING
        strips.append(Strip(left, right, top, min(bottom, height)))
    return strips


def without_overlaps(scraps: list[Scrap], corner: int) -> list[Scrap]:
    """Upright cards, from the bottom up, less the columns that the next in a ribbon hides."""
    strips = [_beside(scrap, above, corner) for scrap, above in pairwise(scraps)]
    return [*strips, scraps[-1]]


def _beside(scrap: Scrap, above: Scrap, corner: int) -> Scrap:
    x, y = scrap.place
    left, top, width, height = scrap.part
    step = above.place[0] - x
    shown = abs(step) + corner
    if above.place[1] != y or above.part != scrap.part or shown >= width:
        return scrap
    cut = 0 if step > 0 else width - shown
    return Scrap(scrap.sprite, (x + cut, y), (left + cut, top, shown, height))

"""The little that shows of a card which lies under another. The rest need not be drawn."""

from collections import deque
from itertools import pairwise
from typing import NamedTuple

import pygame

from cardgui.gui.render.compositor import Scrap

STRIPS = 12  # The front edge of a card that lies askew is followed in so many.
SMOOTHING = 3  # pixels that a turned card's edge is soft for
CARDS_THAT_HIDE = 2  # In a weave, the next card is of the other half.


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
    """Scraps from the bottom up, with each whole card less what the next ones hide of it."""
    showing: list[Scrap] = []
    solids: deque[pygame.Rect] = deque(maxlen=CARDS_THAT_HIDE)
    for scrap in reversed(scraps):
        if not scrap.is_whole:
            showing.append(scrap)
            continue
        card = scrap.sprite.get_rect(topleft=scrap.place)
        parts = [card]
        for solid in solids:
            parts = [piece for part in parts for piece in _around(part, solid)]
        showing += [scrap.within(part) for part in parts]
        solids.appendleft(card.inflate(-2 * corner, 0))
    return showing[::-1]


def _around(area: pygame.Rect, solid: pygame.Rect) -> list[pygame.Rect]:
    hole = area.clip(solid)
    if not hole:
        return [area]
    sides = (
        (area.left, area.top, hole.left - area.left, area.height),
        (hole.right, area.top, area.right - hole.right, area.height),
        (hole.left, area.top, hole.width, hole.top - area.top),
        (hole.left, hole.bottom, hole.width, area.bottom - hole.bottom),
    )
    return [pygame.Rect(x, y, width, height) for x, y, width, height in sides if width and height]

"""Puts marks on the window, redrawing only the part that differs from the last frame."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from cardgui.gui.theme import Colour

OPAQUE = 255
Area = tuple[int, int, int, int]


class Stamp(NamedTuple):
    sprite: pygame.Surface
    x: int
    y: int
    alpha: int = OPAQUE
    clip: Area | None = None

    @property
    def bounds(self) -> pygame.Rect:
        return pygame.Rect((self.x, self.y), self.sprite.size)

    def draw(self, surface: pygame.Surface) -> None:
        if self.alpha == OPAQUE:
            surface.blit(self.sprite, (self.x, self.y))
        else:
            self.sprite.set_alpha(self.alpha)
            surface.blit(self.sprite, (self.x, self.y))
            self.sprite.set_alpha(OPAQUE)


class Stroke(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float]
    ink: Colour
    width: int
    alpha: int = OPAQUE
    clip: Area | None = None

    @property
    def bounds(self) -> pygame.Rect:
        (x, y), (end_x, end_y) = self.start, self.end
        bounds = pygame.Rect(x, y, end_x - x, end_y - y)
        bounds.normalize()
        return bounds.inflate(2 * self.width + 4, 2 * self.width + 4)

    def draw(self, surface: pygame.Surface) -> None:
        # pygame's lines cannot be see-through, so a fading one appears half-way.
        if self.alpha > OPAQUE // 2:
            pygame.draw.aaline(surface, self.ink, self.start, self.end, self.width)


Mark = Stamp | Stroke


class Compositor:
    def __init__(self) -> None:
        self.marks: Sequence[Mark] = ()
        self._background: pygame.Surface | None = None

    def forget(self) -> None:
        """The window's pixels can no longer be trusted."""
        self._background = None

    def compose(
        self, window: pygame.Surface, background: pygame.Surface, marks: Sequence[Mark]
    ) -> pygame.Rect | None:
        """Returns the part of the window that changed, if any did."""
        whole = window.get_rect()
        changed = self._changed_area(marks, whole) if background is self._background else whole
        self.marks, self._background = marks, background
        if not changed:
            return None
        window.set_clip(changed)
        window.blit(background, changed, changed)
        for mark in marks:
            if mark.clip is None:
                mark.draw(window)
            else:
                window.set_clip(changed.clip(mark.clip))
                mark.draw(window)
                window.set_clip(changed)
        window.set_clip(None)
        return changed

    def _changed_area(self, marks: Sequence[Mark], whole: pygame.Rect) -> pygame.Rect | None:
        old, new = set(self.marks), set(marks)
        if [mark for mark in self.marks if mark in new] != [mark for mark in marks if mark in old]:
            return whole  # The same marks, but in another order.
        bounds = [mark.bounds for mark in old ^ new]
        if not bounds:
            return None
        if any(isinstance(mark, Stroke) for mark in marks):
            # A smooth line cut by the edge of the area would be drawn a shade differently.
            bounds += [mark.bounds for mark in marks if isinstance(mark, Stroke)]
        return bounds[0].unionall(bounds[1:]).clip(whole)

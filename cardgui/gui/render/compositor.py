"""Puts marks on the window, redrawing only the parts that differ from the last frame."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

import pygame

from cardgui.gui.ui.theme import BETWEEN_CARDS, CARD_EDGE, Colour

OPAQUE = 255
LINE_FRINGE = 4  # pixels: two of smoothing, and two lost in rounding a line's ends
Area = tuple[int, int, int, int]


class Stamp(NamedTuple):
    sprite: pygame.Surface
    x: int
    y: int
    alpha: int = OPAQUE
    clip: Area | None = None

    @property
    def bounds(self) -> pygame.Rect:
        bounds = pygame.Rect((self.x, self.y), self.sprite.size)
        return bounds.clip(self.clip) if self.clip else bounds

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
        margin = self.width + LINE_FRINGE
        return bounds.inflate(2 * margin, 2 * margin)

    def draw(self, surface: pygame.Surface) -> None:
        # pygame's lines cannot be see-through, so a fading one appears half-way.
        if self.alpha > OPAQUE // 2:
            pygame.draw.aaline(surface, self.ink, self.start, self.end, self.width)


Strip = tuple[pygame.Surface, tuple[int, int], Area]


class Band(NamedTuple):
    """The edges of a packet of cards, at each of the `leaves` below `edge`, and its bent top."""

    edge: tuple[tuple[float, float], ...]
    leaves: tuple[float, ...]
    woven: bool
    strips: tuple[Strip, ...]
    area: Area
    alpha: int = OPAQUE
    clip: Area | None = None

    def __hash__(self) -> int:
        return hash(self.area)  # Hashing every strip would cost more than drawing some of them.

    @property
    def bounds(self) -> pygame.Rect:
        return pygame.Rect(self.area)

    def draw(self, surface: pygame.Surface) -> None:
        lines = [[(x, y + drop) for x, y in self.edge] for drop in (0, *self.leaves)]
        for upper, lower in list(pairwise(lines))[::2] if self.woven else [(lines[0], lines[-1])]:
            pygame.draw.polygon(surface, CARD_EDGE, upper + lower[::-1])
        surface.blits(self.strips, doreturn=False)
        # A smooth line is ten times as slow to draw. On ivory, inside the band, none is needed.
        pygame.draw.aalines(surface, BETWEEN_CARDS, False, lines[0])
        for line in lines[1 :: 1 + self.woven]:
            draw = pygame.draw.aalines if line is lines[-1] else pygame.draw.lines
            draw(surface, BETWEEN_CARDS, False, line)


Mark = Stamp | Stroke | Band


class Compositor:
    def __init__(self) -> None:
        self.marks: Sequence[Mark] = ()
        self._background: pygame.Surface | None = None

    def forget(self) -> None:
        """The window's pixels can no longer be trusted."""
        self._background = None

    def compose(
        self, window: pygame.Surface, background: pygame.Surface, marks: Sequence[Mark]
    ) -> list[pygame.Rect]:
        """Returns the parts of the window that changed."""
        whole = window.get_rect()
        if background is self._background:
            changed = [mark.bounds for mark in _differing(self.marks, marks)]
        else:
            changed = [whole]
        self.marks, self._background = marks, background
        if not changed:
            return []
        bounds = [mark.bounds for mark in marks]
        # A smooth line cut by the edge of an area would be drawn a shade differently.
        lines = [box for mark, box in zip(marks, bounds, strict=True) if type(mark) is not Stamp]
        areas = [area.clip(whole) for area in _joined(changed, lines) if area.colliderect(whole)]
        for area in areas:
            window.blit(background, area, area)
            for index in area.collidelistall(bounds):
                mark = marks[index]
                window.set_clip(area.clip(mark.clip) if mark.clip else area)
                mark.draw(window)
            window.set_clip(None)
        return areas


def _differing(old: Sequence[Mark], new: Sequence[Mark]) -> set[Mark]:
    """The marks that have come, gone, or changed their place in the pile."""
    in_old, in_new = set(old), set(new)
    kept = zip_longest((m for m in old if m in in_new), (m for m in new if m in in_old))
    return (in_old ^ in_new) | {m for was, now in kept if was != now for m in (was, now) if m}


def _joined(areas: list[pygame.Rect], uncut: list[pygame.Rect]) -> list[pygame.Rect]:
    """Areas that touch become one, and each takes in the whole of any `uncut` that it touches."""
    joined: list[pygame.Rect] = []
    for area in areas:
        while touched := _take_touching(area, joined) + _take_touching(area, uncut):
            area.unionall_ip(touched)
        joined.append(area)
    return joined


def _take_touching(area: pygame.Rect, others: list[pygame.Rect]) -> list[pygame.Rect]:
    return [others.pop(index) for index in reversed(area.collidelistall(others))]

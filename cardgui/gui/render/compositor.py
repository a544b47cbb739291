"""Puts marks on the window, redrawing only the parts that differ from the last frame."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

import pygame

from cardgui.gui.ui.theme import Colour

OPAQUE = 255
LINE_FRINGE = 4  # pixels: two of smoothing, and two lost in rounding a line's ends
Area = tuple[int, int, int, int]


class Stamp(NamedTuple):
    """A sprite at a place, in pixels. Only the part within `clip` is drawn."""

    sprite: pygame.Surface
    x: int
    y: int
    alpha: int = OPAQUE
    clip: Area | None = None

    @property
    def bounds(self) -> pygame.Rect:
        """The pixels that it may change."""
        bounds = pygame.Rect((self.x, self.y), self.sprite.size)
        return bounds.clip(self.clip) if self.clip else bounds

    def draw(self, surface: pygame.Surface) -> None:
        """Put it on the surface."""
        if self.alpha == OPAQUE:
            surface.blit(self.sprite, (self.x, self.y))
        else:
            self.sprite.set_alpha(self.alpha)
            surface.blit(self.sprite, (self.x, self.y))
            self.sprite.set_alpha(OPAQUE)


class Stroke(NamedTuple):
    """A smooth straight line, in pixels."""

    start: tuple[float, float]
    end: tuple[float, float]
    ink: Colour
    width: int
    alpha: int = OPAQUE
    clip: Area | None = None

    @property
    def bounds(self) -> pygame.Rect:
        """The pixels that it may change."""
        (x, y) = self.start
        (end_x, end_y) = self.end
        bounds = pygame.Rect(x, y, end_x - x, end_y - y)
        bounds.normalize()
        margin = self.width + LINE_FRINGE
        return bounds.inflate(2 * margin, 2 * margin)

    def draw(self, surface: pygame.Surface) -> None:
        """Put it on the surface."""
        # pygame's lines cannot be see-through, so a fading one appears half-way.
        if self.alpha > OPAQUE // 2:
            pygame.draw.aaline(surface, self.ink, self.start, self.end, self.width)


class Scrap(NamedTuple):
    """Part of a sprite whose colours are premultiplied, in the form that `Surface.blits` takes."""

    sprite: pygame.Surface
    place: tuple[int, int]
    part: Area
    blend: int = pygame.BLEND_PREMULTIPLIED

    @staticmethod
    def of(sprite: pygame.Surface, x: int, y: int) -> "Scrap":
        """The whole sprite, with its corner at (x, y)."""
        return Scrap(sprite, (x, y), (0, 0, *sprite.size))

    @property
    def is_whole(self) -> bool:
        """Whether it shows all of its sprite."""
        return self.part[2:] == self.sprite.size

    def within(self, area: pygame.Rect) -> "Scrap":
        """The part of a whole scrap that is in this area. The area must lie inside it."""
        x, y = self.place
        return Scrap(self.sprite, area.topleft, (area.x - x, area.y - y, *area.size))

    def moved(self, across: int, down: int) -> "Scrap":
        """The same scrap somewhere else."""
        x, y = self.place
        return Scrap(self.sprite, (x + across, y + down), self.part)


def bounds_of(scraps: Sequence[Scrap]) -> pygame.Rect:
    """The least rectangle that holds them all."""
    first, *rest = [(scrap.place, scrap.part[2:]) for scrap in scraps]
    return pygame.Rect(first).unionall(rest)


class Collage(NamedTuple):
    """Many scraps that change together, and so are compared, drawn and faded as one."""

    scraps: tuple[Scrap, ...]
    area: Area
    alpha: int = OPAQUE
    clip: Area | None = None

    @staticmethod
    def of(scraps: Sequence[Scrap]) -> "Collage":
        """These scraps, from the bottom up."""
        x, y, width, height = bounds_of(scraps)
        return Collage(tuple(scraps), (x, y, width, height))

    @property
    def bounds(self) -> pygame.Rect:
        """The pixels that it may change."""
        return pygame.Rect(self.area)

    def draw(self, surface: pygame.Surface) -> None:
        """Put it on the surface."""
        if self.alpha == OPAQUE:
            surface.blits(self.scraps, doreturn=False)
            return
        area = self.bounds.clip(surface.get_rect())
        beneath = surface.subsurface(area).copy()
        beneath.set_alpha(OPAQUE - self.alpha)
        surface.blits(self.scraps, doreturn=False)
        surface.blit(beneath, area)


Mark = Stamp | Stroke | Collage


class Compositor:
    """Remembers the last frame's marks, to find what has changed."""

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
        self.marks = marks
        self._background = background
        if not changed:
            return []
        bounds = [mark.bounds for mark in marks]
        # A smooth line cut by the edge of an area would be drawn a shade differently.
        lines = [box for mark, box in zip(marks, bounds, strict=True) if type(mark) is Stroke]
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
    in_old = set(old)
    in_new = set(new)
    differing = in_old ^ in_new
    old_order = [mark for mark in old if mark in in_new]
    new_order = [mark for mark in new if mark in in_old]
    for was, now in zip_longest(old_order, new_order):
        if was != now:
            differing.update(mark for mark in (was, now) if mark)
    return differing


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

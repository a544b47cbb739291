"""Boxes and the canvas. Layout is done in units, and only the painter knows about pixels."""

from typing import NamedTuple

# The canvas is never smaller than this, in units: a unit is one pixel at 1280×720.
LEAST_WIDTH = 960
LEAST_HEIGHT = 720
# Past these proportions the play stays in the middle and only the felt grows.
WIDEST = 1440
TALLEST = 1720
# A box this many times as high as it is wide, and not narrow, is shared out from top to bottom.
TALL_FROM = 1.15

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(x: float, y: float, w: float, h: float) -> "Box":
        return Box(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def is_tall(self) -> bool:
        return self.h > self.w * TALL_FROM and self.w >= LEAST_HEIGHT

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def times(self, zoom: float) -> "Box":
        return Box(self.x * zoom, self.y * zoom, self.w * zoom, self.h * zoom)

    def at_most(self, w: float, h: float | None = None) -> "Box":
        """The middle of this box, if it is larger than w by h."""
        return Box.around(self.cx, self.cy, min(self.w, w), min(self.h, h or self.h))

    def cut_top(self, h: float, gap: float = 0) -> "tuple[Box, Box]":
        """A strip off the top, and the rest. Likewise the other three sides."""
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> "tuple[Box, Box]":
        return self._replace(y=self.bottom - h, h=h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> "tuple[Box, Box]":
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def cut_right(self, w: float, gap: float = 0) -> "tuple[Box, Box]":
        return self._replace(x=self.right - w, w=w), self._replace(w=self.w - w - gap)

    def columns(self, count: int, gap: float = 0) -> "list[Box]":
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> "list[Box]":
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> "list[Box]":
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


class Canvas(NamedTuple):
    """The window in units. `scale` is pixels per unit; `text_scale` enlarges all text."""

    width: float
    height: float
    scale: float
    text_scale: float

    @staticmethod
    def of(pixels: tuple[int, int], text_scale: float = 1) -> "Canvas":
        scale = min(pixels[0] / LEAST_WIDTH, pixels[1] / LEAST_HEIGHT)
        return Canvas(pixels[0] / scale, pixels[1] / scale, scale, text_scale)

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def content(self) -> Box:
        return self.whole.at_most(WIDEST, TALLEST)


LEAST_CANVAS = Canvas.of((LEAST_WIDTH, LEAST_HEIGHT))


def spread(count: int, box: Box, width: float, widest_step: float) -> list[float]:
    """The centres of `count` things `width` wide, centred in a box, overlapping if need be."""
    step = min(widest_step, (box.w - width) / max(count - 1, 1))
    return [box.cx + (i - (count - 1) / 2) * step for i in range(count)]

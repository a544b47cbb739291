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
    """A rectangle in units, by its top left corner. Its methods return new boxes."""

    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(x: float, y: float, w: float, h: float) -> "Box":
        """The box of this size whose centre is at x, y."""
        return Box(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        """The x of the right edge."""
        return self.x + self.w

    @property
    def bottom(self) -> float:
        """The y of the bottom edge."""
        return self.y + self.h

    @property
    def cx(self) -> float:
        """The x of the centre."""
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        """The y of the centre."""
        return self.y + self.h / 2

    @property
    def is_tall(self) -> bool:
        """Whether it is upright and large enough to be shared out from top to bottom."""
        return self.h > self.w * TALL_FROM and self.w >= LEAST_HEIGHT

    def holds(self, point: Point) -> bool:
        """Whether the point is inside. The right and bottom edges are not."""
        x, y = point
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        """Smaller by this much on each side. A negative amount makes it larger."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def times(self, zoom: float) -> "Box":
        """Its place and size, both multiplied by `zoom`."""
        return Box(self.x * zoom, self.y * zoom, self.w * zoom, self.h * zoom)

    def at_most(self, w: float, h: float | None = None) -> "Box":
        """The middle of this box, if it is larger than w by h."""
        return Box.around(self.cx, self.cy, min(self.w, w), min(self.h, h or self.h))

    def cut_top(self, h: float, gap: float = 0) -> "Split":
        """A strip `h` high off the top, and what is left below the gap."""
        strip = Box(self.x, self.y, self.w, h)
        rest = Box(self.x, self.y + h + gap, self.w, self.h - h - gap)
        return Split(strip, rest)

    def cut_bottom(self, h: float, gap: float = 0) -> "Split":
        """A strip `h` high off the bottom, and what is left above the gap."""
        strip = Box(self.x, self.bottom - h, self.w, h)
        rest = Box(self.x, self.y, self.w, self.h - h - gap)
        return Split(strip, rest)

    def cut_left(self, w: float, gap: float = 0) -> "Split":
        """A strip `w` wide off the left, and what is left beyond the gap."""
        strip = Box(self.x, self.y, w, self.h)
        rest = Box(self.x + w + gap, self.y, self.w - w - gap, self.h)
        return Split(strip, rest)

    def cut_right(self, w: float, gap: float = 0) -> "Split":
        """A strip `w` wide off the right, and what is left before the gap."""
        strip = Box(self.right - w, self.y, w, self.h)
        rest = Box(self.x, self.y, self.w - w - gap, self.h)
        return Split(strip, rest)

    def columns(self, count: int, gap: float = 0) -> "list[Box]":
        """Equal boxes from left to right, with a gap between each two."""
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> "list[Box]":
        """Equal boxes from top to bottom, with a gap between each two."""
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> "list[Box]":
        """Equal cells in reading order: along the top row, and then along the next."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


class Split(NamedTuple):
    """A box in two parts: the strip that was cut off one side, and the rest."""

    strip: Box
    rest: Box


class Canvas(NamedTuple):
    """The window in units. `scale` is pixels per unit; `text_scale` enlarges all text."""

    width: float
    height: float
    scale: float
    text_scale: float

    @staticmethod
    def of(pixels: tuple[int, int], text_scale: float = 1) -> "Canvas":
        """The canvas for a window of this many pixels."""
        width, height = pixels
        scale = min(width / LEAST_WIDTH, height / LEAST_HEIGHT)
        return Canvas(width / scale, height / scale, scale, text_scale)

    @property
    def whole(self) -> Box:
        """A box that covers the window."""
        return Box(0, 0, self.width, self.height)

    @property
    def content(self) -> Box:
        """The middle of the window, in which the play stays when the window is very wide or
        tall.
        """
        return self.whole.at_most(WIDEST, TALLEST)


LEAST_CANVAS = Canvas.of((LEAST_WIDTH, LEAST_HEIGHT))


def spread(count: int, box: Box, width: float, widest_step: float) -> list[float]:
    """The centres of `count` things `width` wide, centred in a box, overlapping if need be."""
    step = min(widest_step, (box.w - width) / max(count - 1, 1))
    return [box.cx + (i - (count - 1) / 2) * step for i in range(count)]

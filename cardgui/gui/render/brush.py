"""The plain marks that everything else is made of: boxes, text, pips and lines."""

from itertools import pairwise

import pygame

from cardgui.gui.render.art import pips
from cardgui.gui.render.compositor import OPAQUE, Area, Mark, Stamp, Stroke
from cardgui.gui.render.sprites import Sprites
from cardgui.gui.ui import text
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import Label, Line, Panel, Pip
from cardgui.gui.ui.theme import CLEAR, FELTS, Colour, Felt, Type

ARROW_LENGTH = 8
ARROW_ANGLE = 28


class Brush:
    """Turns units into pixels, and the theme's colours into this table's."""

    def __init__(self, sprites: Sprites, canvas: Canvas, felt: Felt = FELTS["green"]) -> None:
        self.sprites = sprites
        self.canvas = canvas
        self._inks = dict(felt.inks)

    def ink(self, colour: Colour) -> Colour:
        """As it is painted on this table."""
        return self._inks.get(colour, colour)

    def pixels(self, units: float) -> int:
        """A length, to the nearest pixel."""
        return round(units * self.canvas.scale)

    def area(self, box: Box) -> Area:
        """A box in pixels. It is at least one pixel each way."""
        pixels = self.pixels
        return pixels(box.x), pixels(box.y), max(1, pixels(box.w)), max(1, pixels(box.h))

    def centred(self, sprite: pygame.Surface, x: float, y: float, alpha: float = 1) -> Stamp:
        """A sprite with its middle at a point given in units."""
        left = self.pixels(x) - sprite.width // 2
        top = self.pixels(y) - sprite.height // 2
        return Stamp(sprite, left, top, round(alpha * OPAQUE))

    def panel(self, panel: Panel, alpha: float = 1) -> Stamp:
        """A rounded box."""
        x, y, width, height = self.area(panel.box)
        radius = self.pixels(panel.radius)
        edge_width = max(1, self.pixels(panel.edge_width))
        if panel.edge == CLEAR:
            edge_width = 0  # An unseen edge would eat into the fill, and all of a hairline.
        sprite = self.sprites.box(
            (width, height), radius, self.ink(panel.fill), self.ink(panel.edge), edge_width
        )
        return Stamp(sprite, x, y, round(alpha * OPAQUE))

    def type_size(self, type: Type) -> float:
        """The size of this type in pixels, with the player's choice of large text."""
        return type.size * self.canvas.text_scale * self.canvas.scale

    def words(self, words: str, typeface: str, size: float, ink: Colour) -> pygame.Surface:
        """One line, at a size in units."""
        return self.sprites.sprite(
            text.render_line, words, typeface, self.pixels(size), self.ink(ink)
        )

    def label(self, label: Label) -> Stamp:
        """Text that is wrapped, and shrunk if need be, to fit its box."""
        x, y, width, height = self.area(label.box)
        typeface = label.type.typeface
        size, lines = text.fit(label.text, typeface, self.type_size(label.type), (width, height))
        sprite = self.sprites.lines(size, tuple(lines), typeface, self.ink(label.ink), label.align)
        x += round((width - sprite.width) * label.align)
        y += round((height - sprite.height) * label.valign)
        if label.zoom != 1:
            swollen = pygame.transform.smoothscale_by(sprite, label.zoom)
            x -= (swollen.width - sprite.width) // 2
            y -= (swollen.height - sprite.height) // 2
            sprite = swollen
        return Stamp(sprite, x, y)

    def pip(self, pip: Pip) -> Stamp:
        """A suit sign."""
        colour = "#{:02x}{:02x}{:02x}".format(*self.ink(pip.ink))
        size = max(1, self.pixels(pip.size))
        sprite = self.sprites.sprite(pips.render_suit, pip.suit, size, colour)
        return self.centred(sprite, pip.x, pip.y, pip.alpha)

    def line(self, line: Line, alpha: float = 1) -> list[Mark]:
        """A stroke for each part of the line, and two more if it has an arrowhead."""
        points = [pygame.Vector2(point) * self.canvas.scale for point in line.points]
        segments = list(pairwise(points))
        tail, tip = segments[-1]
        if line.arrow and tail != tip:
            barb = (tail - tip).normalize() * self.pixels(ARROW_LENGTH)
            segments += [(tip, tip + barb.rotate(side * ARROW_ANGLE)) for side in (-1, 1)]
        width = max(1, self.pixels(line.width))
        clip = self.area(line.clip) if line.clip else None
        return [
            Stroke((a.x, a.y), (b.x, b.y), self.ink(line.ink), width, round(alpha * OPAQUE), clip)
            for a, b in segments
        ]

"""How a prop looks: its SVG shapes, drawn at the size of its box."""

import pygame

from cardgui.gui.render.art.svg import rasterise
from cardgui.gui.render.brush import Brush
from cardgui.gui.render.compositor import Mark, Stamp
from cardgui.gui.ui.picture import Prop


def paint_prop(brush: Brush, prop: Prop) -> list[Mark]:
    """One stamp, which is made afresh only when the shapes or the size change."""
    x, y, width, height = brush.area(prop.box)
    sprite = brush.sprites.sprite(_render, prop.shapes, prop.size, (width, height))
    return [Stamp(sprite, x, y)]


def _render(shapes: str, drawn: tuple[float, float], pixels: tuple[int, int]) -> pygame.Surface:
    across = pixels[0] / drawn[0]
    down = pixels[1] / drawn[1]
    return rasterise(f'<g transform="scale({across:f} {down:f})">{shapes}</g>', pixels)

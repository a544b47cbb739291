"""How a prop looks: its SVG shapes, drawn at the size of its box."""

import pygame

from cardgui.gui.render.art.faces import card_size
from cardgui.gui.render.art.svg import rasterise
from cardgui.gui.render.brush import Brush
from cardgui.gui.render.compositor import Mark, Stamp
from cardgui.gui.ui.picture import CardSpot, Prop, Token

TOKEN_SQUARE = 100, 100
OVERLAY_SIZE = 71, 100
SOLID_FROM = 0.25  # A token on its way in or out fades only at the very end.


def paint_prop(brush: Brush, prop: Prop) -> list[Mark]:
    """One stamp, which is made afresh only when the shapes or the size change."""
    x, y, width, height = brush.area(prop.box)
    sprite = brush.sprites.sprite(_render, prop.shapes, prop.size, (width, height))
    return [Stamp(sprite, x, y)]


def paint_drawn_token(brush: Brush, token: Token) -> list[Mark]:
    """A token that has shapes of its own."""
    box = token.box
    sprite = brush.sprites.sprite(_render, token.shapes, TOKEN_SQUARE, brush.area(box)[2:])
    return [brush.centred(sprite, box.cx, box.cy, min(1, token.alpha / SOLID_FROM))]


def overlay_sprite(brush: Brush, spot: CardSpot, size: tuple[int, int]) -> pygame.Surface:
    """What is drawn on a card of this size in pixels. In mid-move its resting art is stretched."""
    at_rest = card_size(brush.pixels(spot.art_height)) if spot.art_height else size
    sprite = brush.sprites.sprite(_render, spot.overlay, OVERLAY_SIZE, at_rest)
    if size == at_rest:
        return sprite
    return brush.sprites.fleeting(pygame.transform.smoothscale, sprite, size)


def _render(shapes: str, drawn: tuple[float, float], pixels: tuple[int, int]) -> pygame.Surface:
    across = pixels[0] / drawn[0]
    down = pixels[1] / drawn[1]
    return rasterise(f'<g transform="scale({across:f} {down:f})">{shapes}</g>', pixels)

"""How a gaming chip looks, lying on the table and seen from above and in front."""

import math

import pygame

from cardgui.gui.render.art.svg import rasterise
from cardgui.gui.render.brush import Brush
from cardgui.gui.render.compositor import Mark
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Token
from cardgui.gui.ui.theme import CHIP_EDGE

# By value: the clay, and the same in the shade of its edge.
CLAYS = {
    5: ("#8f98a3", "#5d6570"),
    10: ("#2f6fc0", "#1c4580"),
    20: ("#d9861f", "#94560e"),
    50: ("#b7202f", "#76111c"),
    100: ("#2a2a30", "#111114"),
}
INLAY = "#fbf6e9"
SHADED_INLAY = "#cbc3ae"
BRASS = "#eecb7e"
SPOTS = 6
SPOT_WIDTH = 0.36  # radians
# These three are shares of its radius.
SPOT_DEPTH = 0.78
RING = 0.68
CENTRE = 0.6
VALUE_SIZE = 0.29  # of its width
DIMMED = (150, 156, 152)
SOLID_FROM = 0.2  # A chip on its way in or out fades only at the very end.


def paint_chip(brush: Brush, token: Token) -> list[Mark]:
    """One chip, with its value on it if the token has a text."""
    box = token.box
    alpha = min(1, token.alpha / SOLID_FROM)
    sprite = brush.sprites.sprite(_render_chip, token.chip, brush.area(box)[2:])
    if token.is_dimmed:
        sprite = brush.sprites.sprite(_dimmed, sprite)
    marks: list[Mark] = [brush.centred(sprite, box.cx, box.cy, alpha)]
    if token.text:
        value = brush.words(token.text, theme.STRONG.typeface, box.w * VALUE_SIZE, theme.PRINT)
        marks.append(brush.centred(value, box.cx, box.cy - box.w * CHIP_EDGE / 2, alpha))
    return marks


def _dimmed(chip: pygame.Surface) -> pygame.Surface:
    dull = pygame.transform.grayscale(chip)
    dull.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return dull


def _render_chip(value: int, size: tuple[int, int]) -> pygame.Surface:
    clay, shade = CLAYS[value]
    across = size[0] / 2
    edge = size[0] * CHIP_EDGE
    down = (size[1] - edge) / 2

    def at(turn: float, radius: float = 1, drop: float = 0) -> str:
        x = across * (1 + radius * math.cos(turn))
        y = down * (1 + radius * math.sin(turn)) + drop
        return f"{x:f},{y:f}"

    def disc(radius: float, paint: str, drop: float = 0) -> str:
        place = f'cx="{across}" cy="{down + drop}" rx="{across * radius}" ry="{down * radius}"'
        return f"<ellipse {place} {paint}/>"

    def patch(colour: str, *corners: str) -> str:
        return f'<polygon points="{" ".join(corners)}" fill="{colour}"/>'

    wall = patch(shade, at(0), at(0, drop=edge), at(math.pi, drop=edge), at(math.pi))
    sides = []
    tops = []
    for spot in range(SPOTS):
        middle = math.tau * (spot + 1 / 2) / SPOTS
        a = middle - SPOT_WIDTH / 2
        b = middle + SPOT_WIDTH / 2
        sides.append(patch(SHADED_INLAY, at(a), at(b), at(b, drop=edge), at(a, drop=edge)))
        tops.append(patch(INLAY, at(a), at(middle), at(b), at(b, SPOT_DEPTH), at(a, SPOT_DEPTH)))
    line = f'stroke-width="{edge / 6:f}"'
    shapes = (
        disc(1, f'fill="{shade}"', edge),
        wall,
        *sides,
        disc(1, f'fill="{clay}" stroke="{shade}" {line}'),
        *tops,
        disc(RING, f'fill="none" stroke="{BRASS}" {line}'),
        disc(CENTRE, f'fill="{INLAY}"'),
    )
    return rasterise("".join(shapes), size)

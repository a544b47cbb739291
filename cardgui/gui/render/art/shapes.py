"""Felt, rounded boxes and shadows."""

import math
from functools import lru_cache
from random import Random

import pygame

from cardgui.gui.render.art.faces import card_size
from cardgui.gui.render.art.svg import rasterise
from cardgui.gui.ui.theme import CORNER, Colour, Felt

# The lamp is worked out on a small grid and enlarged; the grain hides the steps.
LAMP_GRID = (32, 22)
LAMP_CENTRE = (0.5, 0.44)
LAMP_REACH = 0.78
GRAIN_TILE = 192
GRAIN_DEPTH = 7
GRAIN_SEED = 21

# A shadow is blurred for a card this tall and enlarged, which is many times quicker.
SHADOW_MODEL_HEIGHT = 100
SHADOW_BLURS = (1, 2, 4)
BLUR_PASSES = 2
SHADOW_INK = (0, 0, 0, 135)

SHEEN_TOP = (255, 255, 255)
SHEEN_FOOT = (226, 214, 190)


@lru_cache(maxsize=1)
def _lamplight(felt: Felt) -> pygame.Surface:
    lamp = pygame.Surface(LAMP_GRID, depth=32)
    lit = pygame.Color(felt.lit)
    dark = pygame.Color(felt.dark)
    columns, rows = LAMP_GRID
    for row in range(rows):
        for column in range(columns):
            away = math.dist((column / (columns - 1), row / (rows - 1)), LAMP_CENTRE)
            shade = min(1, away / LAMP_REACH)
            lamp.set_at((column, row), lit.lerp(dark, shade * shade * (2 - shade)))
    return lamp


@lru_cache(maxsize=1)
def _grain() -> pygame.Surface:
    """Noise from a fixed seed, so that screenshots repeat."""
    noise = Random(GRAIN_SEED).randbytes(GRAIN_TILE**2)
    tile = pygame.image.frombytes(noise, (GRAIN_TILE, GRAIN_TILE), "P")
    tile.set_palette([(level % GRAIN_DEPTH,) * 3 for level in range(256)])
    grain = pygame.Surface(tile.size, depth=32)
    grain.blit(tile, (0, 0))
    return grain


def render_felt(colours: Felt, size: tuple[int, int]) -> pygame.Surface:
    """The table: cloth with a fine grain, under a lamp."""
    felt = pygame.transform.smoothscale(_lamplight(colours), size)
    grain = _grain()
    xs = range(0, size[0], GRAIN_TILE)
    ys = range(0, size[1], GRAIN_TILE)
    felt.fblits([(grain, (x, y)) for y in ys for x in xs], pygame.BLEND_RGB_SUB)
    return felt


def _paint(attribute: str, colour: Colour) -> str:
    red, green, blue, alpha = colour
    return f'{attribute}="#{red:02x}{green:02x}{blue:02x}" {attribute}-opacity="{alpha / 255:f}"'


def render_corners(radius: int, fill: Colour, edge: Colour, edge_width: int) -> pygame.Surface:
    """The smallest rounded box: four corners, with one pixel between them to stretch."""
    side = 2 * radius + 1
    inset = edge_width / 2
    return rasterise(
        f'<rect x="{inset}" y="{inset}" width="{side - edge_width}" height="{side - edge_width}"'
        f' rx="{radius - inset}" {_paint("fill", fill)} {_paint("stroke", edge)}'
        f' stroke-width="{edge_width}"/>',
        (side, side),
    )


def stretch_corners(corners: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """A rounded box of any size, from the smallest one."""
    radius = corners.width // 2
    box = pygame.Surface(size, pygame.SRCALPHA)

    def bands(length: int) -> list[tuple[int, int, int, int]]:
        """Where each third starts and how long it is, in the source and in the box."""
        middle = max(0, length - 2 * radius)
        return [
            (0, radius, 0, radius),
            (radius, 1, radius, middle),
            (radius + 1, radius, radius + middle, radius),
        ]

    for source_x, source_w, x, w in bands(size[0]):
        for source_y, source_h, y, h in bands(size[1]):
            if w and h and x + w <= size[0] and y + h <= size[1]:
                part = corners.subsurface(source_x, source_y, source_w, source_h)
                if part.size == (1, 1):
                    box.fill(part.get_at((0, 0)), (x, y, w, h))
                else:
                    pygame.transform.scale(part, (w, h), box.subsurface(x, y, w, h))
    return box


def with_sheen(box: pygame.Surface) -> pygame.Surface:
    """Darkened towards the foot, like polished metal."""
    ramp = pygame.Surface((1, 3), pygame.SRCALPHA)
    ramp.fill(SHEEN_TOP)
    ramp.set_at((0, 1), pygame.Color(SHEEN_TOP).lerp(SHEEN_FOOT, 0.5))
    ramp.set_at((0, 2), SHEEN_FOOT)
    sheen = pygame.transform.scale(pygame.transform.smoothscale(ramp, (1, box.height)), box.size)
    sheen.blit(box, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return sheen


def render_shadow_model(softness: int, angle: int) -> pygame.Surface:
    """The shadow of a small card, from which those of all sizes are made."""
    width, height = card_size(SHADOW_MODEL_HEIGHT)
    margin = BLUR_PASSES * SHADOW_BLURS[softness] + 1
    model = pygame.Surface((width + 2 * margin, height + 2 * margin), pygame.SRCALPHA)
    card = pygame.Rect(margin, margin, width, height)
    pygame.draw.rect(model, SHADOW_INK, card, border_radius=round(CORNER * height))
    for _ in range(BLUR_PASSES):
        model = pygame.transform.box_blur(model, SHADOW_BLURS[softness])
    return pygame.transform.rotozoom(model, angle, 1) if angle else model


def smooth_shadow(model: pygame.Surface, card_height: int) -> pygame.Surface:
    """The shadow of a card that is so many pixels tall."""
    return pygame.transform.smoothscale_by(model, card_height / SHADOW_MODEL_HEIGHT)


def rough_shadow(model: pygame.Surface, card_height: int, squeeze: float) -> pygame.Surface:
    """Quick enough to make for every frame of a moving card, and too soft to look rough."""
    zoom = card_height / SHADOW_MODEL_HEIGHT
    size = max(1, round(model.width * zoom * squeeze)), round(model.height * zoom)
    return pygame.transform.scale(model, size)


def render_tick(size: int, ink: Colour) -> pygame.Surface:
    """A check mark on a square of this size."""
    points = " ".join(
        f"{x * size:f},{y * size:f}" for x, y in ((0.12, 0.55), (0.4, 0.82), (0.9, 0.2))
    )
    return rasterise(
        f'<polyline points="{points}" fill="none" {_paint("stroke", ink)}'
        f' stroke-width="{size / 6:f}" stroke-linecap="round" stroke-linejoin="round"/>',
        (size, size),
    )

"""The shadows of a shuffle. They are drawn small and enlarged, which makes them soft and quick."""

import math
from collections.abc import Iterator, Sequence

import pygame

from cardgui.gui.render.art.svg import rasterise
from cardgui.gui.render.compositor import Scrap
from cardgui.gui.render.cover import Cover
from cardgui.gui.ui.easing import clamp
from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.picture import Packet
from cardgui.gui.ui.theme import ASPECT

CELLS = 56  # The small picture has this many pixels to a card's height.
LEAST_CELL = 4.5  # units
BLUR = 2
MARGIN = 4  # cells
STEP = 3  # cells. What the cards hide of a shadow is left out in blocks of this size.
DARKNESS = 92
DROP = 0.012  # of a card's height
# For each unit of height, a shadow falls this far to the right and this far to the front.
LEAN_RIGHT = 0.22
LEAN_FORWARD = 0.17

# Under a raised edge, the cards beneath are shaded this deeply, from the edge down.
FRINGE = (96, 60, 34, 16, 6, 0)
BLACKS = [bytes([0, 0, 0, alpha]) for alpha in range(max(FRINGE) + 1)]
FRINGE_DEPTH = 0.083  # of a card's height
FULL_FRINGE_FROM = 0.16  # How high the edge must be for that, likewise.


def shadow_on_table(packets: Sequence[Packet], scale: float, cover: Cover) -> list[Scrap]:
    """One shadow for them all, since several laid over each other would be black."""
    packets = [packet for packet in packets if not packet.is_loose]
    if not packets:
        return []
    cell = round(max(packets[0].spot.height / CELLS, LEAST_CELL) * scale)
    outlines = [
        [(x * scale / cell, y * scale / cell) for x, y in outline]
        for packet in packets
        for outline in _outlines(packet)
    ]
    xs = [x for outline in outlines for x, _ in outline]
    ys = [y for outline in outlines for _, y in outline]
    left = math.floor(min(xs)) - MARGIN
    top = math.floor(min(ys)) - MARGIN
    size = math.ceil(max(xs)) + MARGIN - left, math.ceil(max(ys)) + MARGIN - top
    corners = (" ".join(f"{x - left:.2f},{y - top:.2f}" for x, y in it) for it in outlines)
    small = rasterise("".join(f'<polygon points="{points}"/>' for points in corners), size)
    small.fill((0, 0, 0, DARKNESS), special_flags=pygame.BLEND_RGBA_MULT)
    small = pygame.transform.box_blur(small, BLUR)
    return _enlarged(small, (left * cell, top * cell), cell, cover)


def _enlarged(small: pygame.Surface, place: Point, cell: int, cover: Cover) -> list[Scrap]:
    """Only the pieces that the cards leave open, which are a small part of it."""
    # Smooth enlarging runs from the middle of the first pixel to the middle of the last.
    size = (small.width - 1) * cell, (small.height - 1) * cell
    whole = pygame.Rect(place, size).move(cell // 2, cell // 2)
    scraps = []
    for part in cover.open_parts(whole, STEP * cell):
        x, y, width, height = (pixels // cell for pixels in part.move(-whole.x, -whole.y))
        piece = small.subsurface(x, y, width + 1, height + 1)
        if piece.get_bounding_rect():
            scraps.append(Scrap.of(pygame.transform.smoothscale(piece, part.size), *part.topleft))
    return scraps


def _outlines(packet: Packet) -> Iterator[list[Point]]:
    """The shadows of a few of its cards, which between them make that of the whole."""
    spot = packet.spot
    y = spot.y + DROP * spot.height
    lowest = packet.leaves[0]
    if packet.curve:
        half = spot.height * (ASPECT if spot.angle else 1) / 2
        for leaf in dict.fromkeys([lowest, packet.leaves[-1]]):
            middle = [_cast(x, y, height + leaf.rise) for x, height in packet.curve]
            yield [(x, y - half) for x, y in middle] + [(x, y + half) for x, y in middle[::-1]]
        return
    if not (spot.angle or any(leaf.rise for leaf in packet.leaves)):  # A ribbon
        card = Box.around(spot.x, y, spot.height * ASPECT * spot.squeeze, spot.height)
        left = card.x + min(leaf.along for leaf in packet.leaves)
        right = card.right + max(leaf.along for leaf in packet.leaves)
        yield [(left, card.y), (right, card.y), (right, card.bottom), (left, card.bottom)]
        return
    across = pygame.Vector2(spot.height * ASPECT * spot.squeeze / 2, 0).rotate(-spot.angle)
    down = pygame.Vector2(0, spot.height / 2).rotate(-spot.angle)
    corners = across + down, across - down, -across - down, down - across
    for column in packet.columns():
        for leaf in dict.fromkeys([column[0], column[len(column) // 2], column[-1]]):
            x, cast_y = _cast(spot.x + leaf.along, y, leaf.rise)
            yield [(x + corner.x, cast_y + corner.y) for corner in corners]


def _cast(x: float, y: float, height: float) -> Point:
    return x + LEAN_RIGHT * height, y + LEAN_FORWARD * height


def fringe(curve: Sequence[Point], width: int, card_height: float) -> pygame.Surface:
    """The shade just below a bent packet's front edge, to be bent along with it. In pixels."""
    full = card_height * FULL_FRINGE_FROM
    strengths = [0, *(clamp(-y / full) for _, y in curve[1:-1]), 0]
    pixels = b"".join(BLACKS[int(alpha * strength)] for alpha in FRINGE for strength in strengths)
    small = pygame.image.frombuffer(pixels, (len(strengths), len(FRINGE)), "BGRA")
    return pygame.transform.smoothscale(small, (width, round(FRINGE_DEPTH * card_height)))

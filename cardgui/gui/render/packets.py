"""How the packets of a shuffle look: the cards on top, and a true edge for each card beneath."""

import math
from collections.abc import Iterator, Sequence

import pygame

from cardgui.gui.render import cards
from cardgui.gui.render.art import faces, shapes
from cardgui.gui.render.bending import Cover, bend, tiles_along
from cardgui.gui.render.brush import Brush
from cardgui.gui.render.compositor import Area, Collage, Mark, Scrap
from cardgui.gui.render.packet_shadows import fringe, shadow_on_table
from cardgui.gui.render.sprites import turn
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Point
from cardgui.gui.ui.picture import CardSpot, Leaf, Packet
from cardgui.storage.settings import Settings

CLOSEST_EDGES = 2  # pixels. Any closer, they would run together into a grey block.
HALO_SOFTNESS = 1


def paint_packets(brush: Brush, packets: Sequence[Packet], settings: Settings) -> list[Mark]:
    """The packets, which are given from the bottom up."""
    cover = Cover(brush.pixels(brush.canvas.width))
    scraps: list[Scrap] = []
    for packet in reversed(packets):
        flat = _laid_flat(brush, packet, settings)
        scraps[:0] = _bent(brush, packet, flat, cover) if packet.curve else flat
    return [Collage.of(scraps)]


def paint_shadow(brush: Brush, packets: Sequence[Packet]) -> list[Mark]:
    """The shadow that the packets cast on the table."""
    casters = [packet for packet in packets if not packet.is_loose]
    return [Collage.of([shadow_on_table(casters, brush.canvas.scale)])] if casters else []


def _laid_flat(brush: Brush, packet: Packet, settings: Settings) -> list[Scrap]:
    """The packet with no bend in it, from the bottom up."""
    by_height: list[tuple[float, Scrap]] = []
    for column in packet.columns():
        spot = packet.spot._replace(face=column[-1].drawn_face)
        top = _top_card(brush, spot, packet.is_loose, settings)
        by_height += _column(brush, spot, column, top)
    by_height.sort(key=lambda entry: entry[0])
    return [scrap for _, scrap in by_height]


def _column(
    brush: Brush, spot: CardSpot, column: list[Leaf], top: pygame.Surface
) -> Iterator[tuple[float, Scrap]]:
    """The top card, and the front edge of each card beneath it. Each comes with its height."""
    scale = brush.canvas.scale
    lowest = column[0]
    x = round((spot.x + lowest.along) * scale - top.width / 2)
    # Measured from the lowest card, the edges keep their spacing as the packet moves.
    foot = round((spot.y - lowest.rise) * scale - top.height / 2)
    *beneath, above = (foot - round((leaf.rise - lowest.rise) * scale) for leaf in column)
    yield column[-1].rise, Scrap.of(top, x, above)
    if not beneath:
        return
    buried = brush.sprites.while_used(_buried, _size(brush, spot), spot.angle)
    covered = 0 if spot.angle % 90 else top.height - _corner(brush, spot)
    for leaf, y in reversed(list(zip(column, beneath, strict=False))):
        if y - above >= CLOSEST_EDGES or (leaf is lowest and y > above):
            yield leaf.rise, Scrap.of(buried, x, y, from_row=max(0, covered - (y - above)))
            above = y


def _corner(brush: Brush, spot: CardSpot) -> int:
    return math.ceil(theme.CORNER * spot.height * brush.canvas.scale)


def _size(brush: Brush, spot: CardSpot) -> tuple[int, int]:
    width, height = faces.card_size(brush.pixels(spot.height))
    return max(1, round(width * spot.squeeze)), height


def _top_card(brush: Brush, spot: CardSpot, is_loose: bool, settings: Settings) -> pygame.Surface:
    """The card at exactly its size and angle. A shuffle waits for art, and takes no stand-in."""
    sprites = brush.sprites
    art_height = brush.pixels(spot.art_height or spot.height)
    art = sprites.exact_card(cards.design_of(spot, settings), art_height)
    if is_loose:
        model = sprites.sprite(shapes.render_shadow_model, HALO_SOFTNESS, 0)
        halo = sprites.sprite(shapes.smooth_shadow, model, art_height)
        return sprites.while_used(_with_halo, art, halo, spot.angle)
    return sprites.while_used(_posed, art, _size(brush, spot), spot.angle)


def _buried(size: tuple[int, int], angle: float) -> pygame.Surface:
    return _posed(faces.render_buried(size[1]), size, angle)


def _posed(art: pygame.Surface, size: tuple[int, int], angle: float) -> pygame.Surface:
    card = art.premul_alpha()
    if card.size != size:
        card = pygame.transform.smoothscale(card, size)
    return turn(card, angle) if angle else card


def _with_halo(art: pygame.Surface, halo: pygame.Surface, angle: float) -> pygame.Surface:
    both = halo.copy()
    middle = art.get_rect(center=both.get_rect().center)
    both.blit(art.premul_alpha(), middle, special_flags=pygame.BLEND_PREMULTIPLIED)
    return pygame.transform.rotozoom(both, angle, 1)


def _bent(brush: Brush, packet: Packet, scraps: list[Scrap], cover: Cover) -> list[Scrap]:
    """The cards as they would be if flat, bent along the packet's curve."""
    scale = brush.canvas.scale
    bounds = Collage.of(scraps).bounds
    solid = _solid_part(brush, packet, bounds)
    curve = tuple((x * scale, -height * scale) for x, height in packet.curve)
    hidden = tuple(cover.hide(tile, bounds.y, solid) for tile in tiles_along(curve, bounds.width))
    at_origin = tuple(scrap.moved(-bounds.x, -bounds.y) for scrap in scraps)
    card_height = packet.spot.height * scale
    tiles = brush.sprites.while_used(_bend_all, at_origin, curve, hidden, tuple(solid), card_height)
    return [tile.moved(0, bounds.y) for tile in tiles]


def _bend_all(
    scraps: tuple[Scrap, ...],
    curve: tuple[Point, ...],
    hidden: tuple[int, ...],
    solid: Area,
    card_height: float,
) -> list[Scrap]:
    """The scraps are put together into one flat picture, with its shade below, and that is bent."""
    width, height = Collage.of(scraps).bounds.size
    shade = fringe(curve, width, card_height)
    flat = pygame.Surface((width, height + shade.height), pygame.SRCALPHA)
    flat.blits([Scrap.of(shade, 0, height), *scraps], doreturn=False)
    return [
        bend(flat, tile, rows, pygame.Rect(solid))
        for tile, rows in zip(tiles_along(curve, width), hidden, strict=True)
        if rows < flat.height - 1
    ]


def _solid_part(brush: Brush, packet: Packet, bounds: pygame.Rect) -> pygame.Rect:
    """The part of the flat picture that is clear of the corners, and of the steps in a weave."""
    columns = packet.columns()
    tops = [column[-1].rise for column in columns]
    bottoms = [column[0].rise for column in columns]
    corner = _corner(brush, packet.spot)
    top = brush.pixels(max(tops) - min(tops))
    bottom = bounds.height - brush.pixels(max(bottoms) - min(bottoms)) - corner
    return pygame.Rect(corner // 2, top, bounds.width - corner, bottom - top)

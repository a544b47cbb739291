"""How the packets of a shuffle look: the cards on top, and a true edge for each card beneath."""

import math
from collections.abc import Sequence

import pygame

from cardgui.gui.render import cards
from cardgui.gui.render.art import faces, shapes
from cardgui.gui.render.bending import Cover, bend
from cardgui.gui.render.brush import Brush
from cardgui.gui.render.compositor import Mark, Stamp
from cardgui.gui.render.packet_shadows import fringe, shadow_on_table
from cardgui.gui.render.sprites import turn
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import CardSpot, Leaf, Packet
from cardgui.storage.settings import Settings

CLOSEST_EDGES = 2  # pixels. Any closer, they would run together into a grey block.
HALO_SOFTNESS = 0


def paint_packets(brush: Brush, packets: Sequence[Packet], settings: Settings) -> list[Mark]:
    """The shadow, and then the packets, which are given from the bottom up."""
    cover = Cover(brush.pixels(brush.canvas.width))
    marks: list[Mark] = []
    for packet in reversed(packets):
        stamps = _laid_flat(brush, packet, settings)
        marks[:0] = _bent(brush, packet, stamps, cover) if packet.curve else stamps
    if casters := tuple(packet for packet in packets if not _is_loose(packet)):
        marks.insert(0, shadow_on_table(casters, brush.canvas.scale))
    return marks


def _is_loose(packet: Packet) -> bool:
    """A single card lying askew has a shadow of its own, which also falls on other cards."""
    return len(packet.leaves) == 1 and packet.spot.angle % 90 != 0


def _laid_flat(brush: Brush, packet: Packet, settings: Settings) -> list[Stamp]:
    """Of a card that lies squarely under another, only the front edge is drawn."""
    spot = packet.spot
    corner = math.ceil(theme.CORNER * spot.height * brush.canvas.scale)
    ground = brush.pixels(spot.y)
    stamps: dict[Leaf, Stamp] = {}
    for column in packet.columns():
        sprite = _sprite(brush, spot._replace(face=column[-1].face), _is_loose(packet), settings)
        x = round((spot.x + column[0].along) * brush.canvas.scale - sprite.width / 2)
        lowest = ground - sprite.height // 2 - brush.pixels(column[0].rise)
        ys = [lowest - brush.pixels(leaf.rise - column[0].rise) for leaf in column]
        above = ys[-1]
        stamps[column[-1]] = Stamp(sprite, x, above)
        for leaf, y in zip(column[-2::-1], ys[-2::-1], strict=True):
            if y - above >= CLOSEST_EDGES or (leaf is column[0] and y > above):
                front = (x, above + sprite.height - corner, sprite.width, y - above + corner)
                stamps[leaf] = Stamp(sprite, x, y, clip=None if spot.angle % 90 else front)
                above = y
    return [stamps[leaf] for leaf in packet.leaves if leaf in stamps]


def _sprite(brush: Brush, spot: CardSpot, is_loose: bool, settings: Settings) -> pygame.Surface:
    """The card at exactly its size and angle. A shuffle waits for art, and takes no stand-in."""
    sprites = brush.sprites
    height = brush.pixels(spot.height)
    design = cards.design_of(spot, settings)
    sprite = sprites.exact_card(design, brush.pixels(spot.art_height) or height)
    size = max(1, round(faces.card_size(height)[0] * spot.squeeze)), height
    if size != sprite.size:
        sprite = sprites.while_used(pygame.transform.smoothscale, sprite, size)
    if is_loose:
        model = sprites.sprite(shapes.render_shadow_model, HALO_SOFTNESS, 0)
        halo = sprites.sprite(shapes.smooth_shadow, model, height)
        return sprites.while_used(_turned_with_halo, sprite, halo, spot.angle)
    return sprites.while_used(turn, sprite, spot.angle) if spot.angle else sprite


def _turned_with_halo(card: pygame.Surface, halo: pygame.Surface, angle: float) -> pygame.Surface:
    both = halo.copy()
    both.blit(card, card.get_rect(center=both.get_rect().center))
    return pygame.transform.rotozoom(both, angle, 1)


def _bent(brush: Brush, packet: Packet, stamps: list[Stamp], cover: Cover) -> list[Stamp]:
    """The cards are put together into one flat picture, and that is bent."""
    scale = brush.canvas.scale
    bounds = stamps[0].bounds.unionall([stamp.bounds for stamp in stamps])
    shade = fringe(packet, bounds.width, scale)
    flat = pygame.Surface((bounds.width, bounds.height + shade.height), pygame.SRCALPHA)
    flat.blit(shade, (0, bounds.height))
    for stamp in stamps:
        part = stamp.bounds
        flat.blit(stamp.sprite, part.move(-bounds.x, -bounds.y), part.move(-stamp.x, -stamp.y))
    curve = [(x * scale, bounds.y - height * scale) for x, height in packet.curve]
    return bend(flat, curve, _solid_part(brush, packet, bounds), cover)


def _solid_part(brush: Brush, packet: Packet, bounds: pygame.Rect) -> pygame.Rect:
    """The part of the flat picture that is clear of the corners, and of the steps in a weave."""
    columns = packet.columns()
    tops = [column[-1].rise for column in columns]
    bottoms = [column[0].rise for column in columns]
    top = brush.pixels(max(tops) - min(tops))
    bottom = bounds.height - brush.pixels(max(bottoms) - min(bottoms))
    corner = math.ceil(theme.CORNER * packet.spot.height * brush.canvas.scale)
    return pygame.Rect(corner, top, bounds.width - 2 * corner, bottom - top - 1)

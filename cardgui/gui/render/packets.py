"""Paints the packets of a shuffle: each is laid flat, and then bent if it has a curve.

This runs on a second thread, so it is handed the art that it needs and shares no cache.
"""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from cardgui.gui.render.bending import Tile, bend, tiles_along
from cardgui.gui.render.compositor import Area, Scrap, bounds_of
from cardgui.gui.render.cover import Cover
from cardgui.gui.render.flat_packets import Art, FlatPacket, Pile
from cardgui.gui.render.keeper import PictureKeeper
from cardgui.gui.render.packet_shadows import fringe, shadow_on_table
from cardgui.gui.ui.geometry import Canvas, Point
from cardgui.gui.ui.picture import Packet

CURVE_DIGITS = 2  # Of a pixel. Rounded so, the same pose has the same curve wherever it is.


class Layer(NamedTuple):
    """Scraps to be bent as one picture of this size. The lowest layer has a shade below it."""

    scraps: tuple[Scrap, ...]
    size: tuple[int, int]
    solid: Area
    shade_for: float  # The card's height, or 0 for no shade


class PacketPainter:
    """Paints one frame after another, and keeps what each shares with those before."""

    def __init__(self, canvas: Canvas) -> None:
        self._scale = canvas.scale
        self._width = round(canvas.width * canvas.scale)
        self._keeper = PictureKeeper()
        self._last_curves: set[tuple[Point, ...]] = set()

    def paint(self, packets: Sequence[Packet], art: Art) -> tuple[list[Scrap], list[Scrap]]:
        """The shadow of the packets, and the packets. They are given from the bottom up."""
        cover = Cover(self._width)
        scraps: list[Scrap] = []
        for packet in reversed(packets):
            flat = FlatPacket(packet, self._scale, art, self._keeper)
            scraps[:0] = self._bent(flat, cover) if packet.curve else _level(flat, cover)
        self._last_curves = {packet.curve for packet in packets}
        self._keeper.end_frame()
        return shadow_on_table(packets, self._scale, cover), scraps

    def _bent(self, flat: FlatPacket, cover: Cover) -> list[Scrap]:
        """The cards as they would be if flat, bent along the packet's curve."""
        packet = flat.packet
        is_steady = packet.curve in self._last_curves
        whole = flat.laid_out(keeps_its_top=is_steady)
        bounds = bounds_of(whole.scraps)
        solid = flat.solid_part(bounds.size)
        left, curve = self._in_pixels(packet.curve)
        if packet.recurs:  # It is bent whole: next time, other cards may hide less of it.
            hidden = [0] * (len(curve) - 1)
        else:
            bodies = [body.move(-bounds.x, -bounds.y) for body in flat.bodies()]
            hidden = [
                cover.add_bent(tile, (left, bounds.y), _solid_rows(tile, solid, bodies))
                for tile in tiles_along(curve, bounds.width)
            ]
        shade_for = packet.spot.height * self._scale
        bent = []
        for part in _in_parts(whole) if is_steady else [whole]:
            rows = bounds_of(part.scraps)
            down = rows.y - bounds.y
            # Cards on top have no weave beneath them, and only a corner's worth of blank.
            height = solid.height if shade_for else rows.height - solid.y - solid.x
            lit = solid.x, solid.y - down, solid.width, height
            edges, cards = part.moved(-bounds.x, -rows.y)
            scraps = (flat.keep(_side, edges), *cards) if edges else cards
            layer = Layer(scraps, (bounds.width, rows.height), lit, shade_for)
            unseen = tuple(max(0, count - down) for count in hidden)
            bent += [it.moved(left, rows.y) for it in flat.keep(_bend, layer, curve, unseen)]
            shade_for = 0
        return bent

    def _in_pixels(self, curve: Sequence[Point]) -> tuple[int, tuple[Point, ...]]:
        """Where a curve starts, and its points from there."""
        left = curve[0][0]
        points = (((x - left) * self._scale, -height * self._scale) for x, height in curve)
        rounded = tuple((round(x, CURVE_DIGITS), round(y, CURVE_DIGITS)) for x, y in points)
        return round(left * self._scale), rounded


def _level(flat: FlatPacket, cover: Cover) -> list[Scrap]:
    for body in flat.bodies():
        cover.add_flat(body)
    return list(flat.laid_out(keeps_its_top=False).scraps)


def _in_parts(pile: Pile) -> list[Pile]:
    """While a packet keeps its shape, only its edges change, as cards fall from beneath it.

    So the cards on top are bent by themselves, which need be done only once.
    """
    return [Pile(pile.edges, ()), Pile((), pile.cards)] if pile.edges else [pile]


def _solid_rows(tile: Tile, solid: pygame.Rect, bodies: list[pygame.Rect]) -> range:
    """Away from the corners, a tile is solid right down to its front edge."""
    fronts = [body.bottom for body in bodies if body.left <= tile.start and tile.end <= body.right]
    return range(solid.top, max([solid.bottom, *fronts]))


def _bend(layer: Layer, curve: tuple[Point, ...], hidden: tuple[int, ...]) -> list[Scrap]:
    """Each tile is put together flat, without its `hidden` rows, and then bent."""
    width, height = layer.size
    scraps = list(layer.scraps)
    below = 1  # A clear row, for the lowest to be mixed with
    if layer.shade_for:
        shade = fringe(curve, width, layer.shade_for)
        scraps.insert(0, Scrap.of(shade, 0, height))
        below = shade.height
    bent = []
    for tile, top in zip(tiles_along(curve, width), hidden, strict=True):
        seen = pygame.Rect(tile.start, top, tile.end - tile.start, height + below - top)
        if seen.height > 1:
            solid = pygame.Rect(layer.solid).move(-seen.x, -seen.y)
            bent.append(bend(_put_together(scraps, seen), tile, solid).moved(0, top))
    return bent


def _side(edges: Sequence[Scrap]) -> Scrap:
    """A pile's many edges as one picture, which all of its tiles share."""
    bounds = bounds_of(edges)
    return Scrap.of(_put_together(edges, bounds), bounds.x, bounds.y)


def _put_together(scraps: Sequence[Scrap], area: pygame.Rect) -> pygame.Surface:
    picture = pygame.Surface(area.size, pygame.SRCALPHA)
    left, top = area.topleft
    moved = [(sprite, (x - left, y - top), part, blend) for sprite, (x, y), part, blend in scraps]
    picture.blits(moved, doreturn=False)
    return picture

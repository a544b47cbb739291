"""How the packets of a shuffle look: the cards on top, and a true edge for each card beneath.

This runs on a second thread, so it is handed the art that it needs and shares no cache.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar, cast

import pygame

from cardgui.gui.render.art import faces, shapes
from cardgui.gui.render.bending import Cover, bend, tiles_along
from cardgui.gui.render.compositor import Area, Collage, Scrap
from cardgui.gui.render.edges import front_edge, without_overlaps
from cardgui.gui.render.packet_shadows import fringe
from cardgui.gui.render.sprites import turn
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Canvas, Point
from cardgui.gui.ui.picture import CardSpot, Leaf, Packet
from cardgui.model.core.cards import PlayingCard

CLOSEST_EDGES = 2  # pixels. Any closer, they would run together into a grey block.
HALO_SOFTNESS = 1

Made = TypeVar("Made")
# The picture of each card that shows, by its face and the height that it is drawn for.
Art = Mapping[tuple[PlayingCard | None, float], pygame.Surface]


def art_height(spot: CardSpot) -> float:
    """A card that is growing or shrinking is stretched from one picture."""
    return spot.art_height or spot.height


class Layer(NamedTuple):
    """Scraps to be bent as one picture of this size. The lowest layer has a shade below it."""

    scraps: tuple[Scrap, ...]
    size: tuple[int, int]
    solid: Area
    shade_for: float  # The card's height, or 0 for no shade


class PacketPainter:
    """Paints one frame after another, and keeps what each shares with the one before."""

    def __init__(self, canvas: Canvas) -> None:
        self._scale = canvas.scale
        self._width = round(canvas.width * canvas.scale)
        self._kept: dict[Hashable, object] = {}
        self._kept_before: dict[Hashable, object] = {}
        self._last_curves: set[tuple[Point, ...]] = set()

    def paint(self, packets: Sequence[Packet], art: Art) -> Collage:
        """The packets, which are given from the bottom up."""
        self._kept_before = self._kept
        self._kept = {}
        cover = Cover(self._width)
        scraps: list[Scrap] = []
        for packet in reversed(packets):
            flat = self._laid_flat(packet, art)
            scraps[:0] = self._bent(packet, flat, cover) if packet.curve else flat
        self._last_curves = {packet.curve for packet in packets}
        self._kept_before = {}
        return Collage.of(scraps)

    def _once(self, make: Callable[..., Made], *arguments: Hashable) -> Made:
        """`make(*arguments)`, kept for as long as every frame asks for it."""
        key = make, arguments
        made = self._kept.get(key) or self._kept_before.get(key) or make(*arguments)
        self._kept[key] = made
        return cast(Made, made)

    def _pixels(self, units: float) -> int:
        return round(units * self._scale)

    def _corner(self, spot: CardSpot) -> int:
        return math.ceil(theme.CORNER * spot.height * self._scale)

    def _size(self, spot: CardSpot) -> tuple[int, int]:
        width, height = faces.card_size(self._pixels(spot.height))
        return max(1, round(width * spot.squeeze)), height

    # Flat

    def _laid_flat(self, packet: Packet, art: Art) -> list[Scrap]:
        """The packet with no bend in it, from the bottom up."""
        spot = packet.spot
        by_height: list[tuple[float, Scrap]] = []
        for column in packet.columns():
            picture = art[column[-1].drawn_face, art_height(spot)]
            by_height += self._column(packet, column, self._top_card(picture, packet))
        by_height.sort(key=lambda entry: entry[0])
        scraps = [scrap for _, scrap in by_height]
        return scraps if spot.angle else without_overlaps(scraps, self._corner(spot))

    def _top_card(self, picture: pygame.Surface, packet: Packet) -> pygame.Surface:
        """The card at exactly its size and angle."""
        spot = packet.spot
        if not packet.is_loose:
            return self._once(_posed, picture, self._size(spot), spot.angle)
        card = self._once(_with_halo, picture, self._once(_halo, picture.height))
        return self._once(pygame.transform.rotozoom, card, spot.angle, 1)

    def _column(
        self, packet: Packet, column: list[Leaf], top: pygame.Surface
    ) -> Iterator[tuple[float, Scrap]]:
        """The top card, and the front edge of each card beneath it. Each comes with its height."""
        spot = packet.spot
        scale = self._scale
        lowest = column[0]
        x = round((spot.x + lowest.along) * scale - top.width / 2)
        # Measured from the card that stays, the edges keep their spacing as the packet changes.
        stays = column[-1] if self._is_steady(packet) else lowest
        anchor = round((spot.y - stays.rise) * scale - top.height / 2)
        *beneath, above = [anchor - round((leaf.rise - stays.rise) * scale) for leaf in column]
        yield column[-1].rise, Scrap.of(top, x, above)
        if not beneath:
            return
        buried = self._once(_buried, self._size(spot), spot.angle)
        front = self._once(front_edge, buried, self._corner(spot), spot.angle)
        for leaf, y in reversed(list(zip(column, beneath, strict=False))):
            if y - above >= CLOSEST_EDGES or (leaf is lowest and y > above):
                for strip in front:
                    yield leaf.rise, strip.showing(buried, x, y, rows_above=y - above)
                above = y

    # Bent

    def _bent(self, packet: Packet, scraps: list[Scrap], cover: Cover) -> list[Scrap]:
        """The cards as they would be if flat, bent along the packet's curve."""
        bounds = Collage.of(scraps).bounds
        solid = self._solid_part(packet, bounds)
        curve = tuple((x * self._scale, -height * self._scale) for x, height in packet.curve)
        hidden = [cover.hide(tile, bounds.y, solid) for tile in tiles_along(curve, bounds.width)]
        shade_for = packet.spot.height * self._scale
        tiles = []
        for part in self._parts(packet, scraps):
            rows = Collage.of(part).bounds
            down = rows.y - bounds.y
            # Cards on top have no weave beneath them, and only a corner's worth of blank.
            height = solid.height if shade_for else rows.height - solid.y - solid.x
            lit = solid.x, solid.y - down, solid.width, height
            at_origin = tuple(scrap.moved(-bounds.x, -rows.y) for scrap in part)
            layer = Layer(at_origin, (bounds.width, rows.height), lit, shade_for)
            unseen = tuple(max(0, count - down) for count in hidden)
            tiles += [tile.moved(0, rows.y) for tile in self._once(_bend, layer, curve, unseen)]
            shade_for = 0
        return tiles

    def _is_steady(self, packet: Packet) -> bool:
        """Whether it is bent just as it was in the last frame."""
        return bool(packet.curve) and packet.curve in self._last_curves

    def _parts(self, packet: Packet, scraps: list[Scrap]) -> list[list[Scrap]]:
        """While a packet keeps its shape, only its edges change, as cards fall from beneath it.

        So the cards on top are bent by themselves, which need be done only once.
        """
        lowest_top = next(place for place, scrap in enumerate(scraps) if scrap.is_whole)
        if lowest_top and self._is_steady(packet):
            return [scraps[:lowest_top], scraps[lowest_top:]]
        return [scraps]

    def _solid_part(self, packet: Packet, bounds: pygame.Rect) -> pygame.Rect:
        """The part of the flat picture that is clear of the corners, and of a weave's steps."""
        columns = packet.columns()
        tops = [column[-1].rise for column in columns]
        bottoms = [column[0].rise for column in columns]
        corner = self._corner(packet.spot)
        top = self._pixels(max(tops) - min(tops))
        bottom = bounds.height - self._pixels(max(bottoms) - min(bottoms)) - corner
        return pygame.Rect(corner // 2, top, bounds.width - corner, bottom - top)


def _buried(size: tuple[int, int], angle: float) -> pygame.Surface:
    return _posed(faces.render_buried(size[1]), size, angle)


def _posed(art: pygame.Surface, size: tuple[int, int], angle: float) -> pygame.Surface:
    card = art.premul_alpha()
    if card.size != size:
        card = pygame.transform.smoothscale(card, size)
    return turn(card, angle) if angle else card


def _halo(card_height: int) -> pygame.Surface:
    return shapes.smooth_shadow(shapes.render_shadow_model(HALO_SOFTNESS, 0), card_height)


def _with_halo(art: pygame.Surface, halo: pygame.Surface) -> pygame.Surface:
    both = halo.copy()
    middle = art.get_rect(center=both.get_rect().center)
    both.blit(art.premul_alpha(), middle, special_flags=pygame.BLEND_PREMULTIPLIED)
    return both


def _bend(layer: Layer, curve: tuple[Point, ...], hidden: tuple[int, ...]) -> list[Scrap]:
    """The scraps are put together into one flat picture, and that is bent."""
    width, height = layer.size
    scraps = list(layer.scraps)
    below = 1  # A clear row, for the lowest to be mixed with
    if layer.shade_for:
        shade = fringe(curve, width, layer.shade_for)
        scraps.insert(0, Scrap.of(shade, 0, height))
        below = shade.height
    flat = pygame.Surface((width, height + below), pygame.SRCALPHA)
    seen = [
        (tile, rows)
        for tile, rows in zip(tiles_along(curve, width), hidden, strict=True)
        if rows < flat.height - 1
    ]
    areas = [(tile.start, rows, tile.end - tile.start, flat.height) for tile, rows in seen]
    for area in areas if any(hidden) else [None]:
        flat.set_clip(area)
        flat.blits(scraps, doreturn=False)
    return [bend(flat, tile, rows, pygame.Rect(layer.solid)) for tile, rows in seen]

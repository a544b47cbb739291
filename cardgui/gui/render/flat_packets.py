"""A packet with no bend in it: the cards on top, and a true edge for each card beneath."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import pygame

from cardgui.gui.render.art import faces, shapes
from cardgui.gui.render.compositor import Scrap
from cardgui.gui.render.edges import front_edge, without_overlaps
from cardgui.gui.render.keeper import PictureKeeper
from cardgui.gui.render.sprites import turn
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import CardSpot, Leaf, Packet
from cardgui.model.core.cards import PlayingCard

CLOSEST_EDGES = 2  # pixels. Any closer, they would run together into a grey block.
ROUNDING = 3  # pixels that a card may be drawn from its true place
HALO_SOFTNESS = 1

# The picture of each card that shows, by its face and the height that it is drawn for.
Art = Mapping[tuple[PlayingCard | None, float], pygame.Surface]


def art_height(spot: CardSpot) -> float:
    """A card that is growing or shrinking is stretched from one picture."""
    return spot.art_height or spot.height


class Pile(NamedTuple):
    """From the bottom up: the edges that lie beneath every top card, and then the rest."""

    edges: tuple[Scrap, ...]
    cards: tuple[Scrap, ...]

    @property
    def scraps(self) -> tuple[Scrap, ...]:
        """All of it."""
        return self.edges + self.cards

    def moved(self, across: int, down: int) -> "Pile":
        """The same pile somewhere else."""
        edges = tuple(scrap.moved(across, down) for scrap in self.edges)
        cards = tuple(scrap.moved(across, down) for scrap in self.cards)
        return Pile(edges, cards)


class FlatPacket:
    """One packet in one frame, measured in pixels."""

    def __init__(self, packet: Packet, scale: float, art: Art, keeper: PictureKeeper) -> None:
        self.packet = packet
        self.keep = keeper.for_long if packet.recurs else keeper.once
        self._scale = scale
        self._art = art
        self._columns = packet.columns()
        spot = packet.spot
        width, height = faces.card_size(self._pixels(spot.height))
        self._size = max(1, round(width * spot.squeeze)), height
        self._corner = math.ceil(theme.CORNER * spot.height * scale)
        self._is_askew = spot.angle % 90 != 0

    def laid_out(self, keeps_its_top: bool) -> Pile:
        """What shows of it. A packet that `keeps_its_top` loses its cards from beneath."""
        by_height = [it for column in self._columns for it in self._column(column, keeps_its_top)]
        by_height.sort(key=lambda entry: entry[0])
        scraps = [scrap for _, scrap in by_height]
        lowest_top = next(place for place, scrap in enumerate(scraps) if scrap.is_whole)
        cards = scraps[lowest_top:]
        if len(self._columns) > 1 and not self._is_askew:
            cards = without_overlaps(cards, self._corner)
        return Pile(tuple(scraps[:lowest_top]), tuple(cards))

    def bodies(self) -> list[pygame.Rect]:
        """For each column that lies square, the area between its corners, which is all card."""
        if self._is_askew or self.packet.is_loose:
            return []
        spot = self.packet.spot
        width, height = self._size[::-1] if spot.angle % 180 else self._size
        bodies = []
        for column in self._columns:
            left = self._pixels(spot.x + column[0].along) - width // 2
            top = self._pixels(spot.y - column[-1].rise) - height // 2
            thickness = self._pixels(column[-1].rise - column[0].rise)
            whole = pygame.Rect(left, top, width, height + thickness)
            bodies.append(whole.inflate(-2 * self._corner, -2 * ROUNDING))
        return bodies

    def solid_part(self, size: tuple[int, int]) -> pygame.Rect:
        """In its picture of this size, what is clear of the corners and of a weave's steps."""
        width, height = size
        tops = [column[-1].rise for column in self._columns]
        bottoms = [column[0].rise for column in self._columns]
        top = self._pixels(max(tops) - min(tops))
        bottom = height - self._pixels(max(bottoms) - min(bottoms)) - self._corner
        return pygame.Rect(self._corner // 2, top, width - self._corner, bottom - top)

    def _pixels(self, units: float) -> int:
        return round(units * self._scale)

    def _top_card(self, leaf: Leaf) -> pygame.Surface:
        """The card at exactly its size and angle."""
        spot = self.packet.spot
        picture = self._art[leaf.drawn_face, art_height(spot)]
        if not self.packet.is_loose:
            return self.keep(_posed, picture, self._size, spot.angle)
        card = self.keep(_with_halo, picture, self.keep(_halo, picture.height))
        return self.keep(pygame.transform.rotozoom, card, spot.angle, 1)

    def _column(self, column: list[Leaf], keeps_its_top: bool) -> Iterator[tuple[float, Scrap]]:
        """The top card, and the front edge of each card beneath it. Each comes with its height."""
        spot = self.packet.spot
        scale = self._scale
        top = self._top_card(column[-1])
        lowest = column[0]
        x = round((spot.x + lowest.along) * scale - top.width / 2)
        # Measured from the card that stays, the edges keep their spacing as the packet changes.
        stays = column[-1] if keeps_its_top else lowest
        anchor = round((spot.y - stays.rise) * scale - top.height / 2)
        *beneath, above = [anchor - round((leaf.rise - stays.rise) * scale) for leaf in column]
        yield column[-1].rise, Scrap.of(top, x, above)
        if not beneath:
            return
        buried = self.keep(_buried, self._size, spot.angle)
        front = self.keep(front_edge, buried, self._corner, spot.angle)
        for leaf, y in reversed(list(zip(column, beneath, strict=False))):
            if y - above >= CLOSEST_EDGES or (leaf is lowest and y > above):
                for strip in front:
                    yield leaf.rise, strip.showing(buried, x, y, rows_above=y - above)
                above = y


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

"""Hands out sprites: from the cache, made on the spot, or made in the background."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

import pygame

from cardgui.gui.render.art import faces, shapes
from cardgui.gui.render.cache import SpriteCache
from cardgui.gui.ui import text, theme
from cardgui.gui.ui.theme import Colour
from cardgui.gui.worker import Worker
from cardgui.model.core.cards import PlayingCard

SMALLEST_CARD = 16
# A turning card is drawn at the nearest of these angles, so that few pictures serve.
ANGLE_STEP = 2
MARGIN = 2
STRETCHES = sorted(range(-6, 7), key=abs)  # Pixels of type size, the least first
BLANK_BACK: Colour = (52, 62, 96, 255)


class Design(NamedTuple):
    """What is printed on a card: a face in some style, or else the named back."""

    face: PlayingCard | None
    back: str = ""
    four_colour: bool = False
    large_index: bool = False


def render_design(design: Design, height: int) -> pygame.Surface:
    """A new picture of the card, so many pixels tall."""
    face = design.face
    if face is None:
        return faces.render_back(design.back, height)
    return faces.render_face(face.rank, face.suit, height, design.four_colour, design.large_index)


class Sprites:
    """Card art is too slow to make within a frame. Until the exact picture arrives, the
    same card at its last size stands in, unless `patient` is set.
    """

    def __init__(self, wake: Callable[[], None]) -> None:
        self.cache = SpriteCache()
        self.patient = False
        self.used_stand_in = False
        self.is_size_changing = False
        self.worker: Worker[pygame.Surface] = Worker(wake)
        self._this_frame: dict[Hashable, pygame.Surface] = {}
        self._last_height: dict[Design, int] = {}

    def sprite(self, make: Callable[..., pygame.Surface], *arguments: Hashable) -> pygame.Surface:
        """`make(*arguments)`, made once."""
        key = make, arguments
        return self.cache.get(key) or self.cache.put(key, make(*arguments))

    def fleeting(self, make: Callable[..., pygame.Surface], *arguments: Hashable) -> pygame.Surface:
        """Like `sprite`, but kept for this frame only: a moving pile's cards are all alike."""
        key = make, arguments
        if key not in self._this_frame:
            self._this_frame[key] = make(*arguments)
        return self._this_frame[key]

    def next_frame(self) -> None:
        """Let go of the sprites that were only for the frames before."""
        self._this_frame.clear()

    def box(
        self, size: tuple[int, int], radius: int, fill: Colour, edge: Colour, edge_width: int
    ) -> pygame.Surface:
        """A rounded box, with all its lengths in pixels."""
        return self.sprite(self._render_box, size, radius, fill, edge, edge_width)

    def _render_box(
        self, size: tuple[int, int], radius: int, fill: Colour, edge: Colour, edge_width: int
    ) -> pygame.Surface:
        radius = max(1, min(radius, min(size) // 2))
        corners = self.sprite(shapes.render_corners, radius, fill, edge, edge_width)
        return shapes.stretch_corners(corners, size)

    def lines(
        self, size: int, lines: tuple[str, ...], typeface: str, ink: Colour, align: float
    ) -> pygame.Surface:
        """Type at a new size is slow to set, so in a resize a size near it is stretched."""
        stretches = STRETCHES if self.is_size_changing and not self.patient else []
        for stretch in stretches:
            key = text.render_lines, (lines, typeface, size + stretch, ink, align)
            if near := self.cache.get(key):
                self.used_stand_in = True
                return pygame.transform.smoothscale_by(near, size / (size + stretch))
        return self.sprite(text.render_lines, lines, typeface, size, ink, align)

    def card(self, design: Design, height: int) -> pygame.Surface:
        """An upright card, or a stand-in for it while its art is being made."""
        height = max(height, SMALLEST_CARD)
        sprite = self.cache.get((design, height, 0))
        if sprite is None and self.patient:
            sprite = self._make_now((design, height, 0), partial(render_design, design, height))
        if sprite is not None:
            self._last_height[design] = height
            return sprite
        self.prepare(design, height)
        self.used_stand_in = True
        size = faces.card_size(height)
        other_size = self.cache.get((design, self._last_height.get(design), 0))
        if other_size is not None:
            return self.fleeting(pygame.transform.scale, other_size, size)
        paper = theme.IVORY if design.face else BLANK_BACK
        return self.box(size, round(theme.CORNER * height), paper, theme.IVORY, 1)

    def exact_card(self, design: Design, height: int) -> pygame.Surface:
        """Like `card`, but it waits for the art, unless the window is being resized."""
        height = max(height, SMALLEST_CARD)
        key = design, height, 0
        if not (self.is_size_changing or self.cache.get(key)):
            self._make_now(key, partial(render_design, design, height))
        return self.card(design, height)

    def turned_card(self, design: Design, height: int, angle: int) -> pygame.Surface:
        """A card at an angle, or a rougher stand-in while it is being turned."""
        key = design, height, angle
        if sprite := self.cache.get(key):
            return sprite
        upright = self.card(design, height)
        if self.patient:
            return self._make_now(key, partial(turn, upright.copy(), angle))
        self.prepare(design, height, angle)
        self.used_stand_in = True
        return self.fleeting(pygame.transform.rotate, upright, angle)

    def _make_now(self, key: Hashable, job: Callable[[], pygame.Surface]) -> pygame.Surface:
        return self.cache.put(key, self.worker.do_now(key, job))

    def prepare(self, design: Design, height: int, angle: int = 0) -> None:
        """Start on a card that will be wanted soon. It must be made before it can be turned."""
        if self.is_size_changing and not self.patient:
            return  # It would hold up this frame, and be the wrong size by the next.
        height = max(height, SMALLEST_CARD)
        upright = self.cache.get((design, height, 0))
        if upright is None:
            self.worker.want((design, height, 0), partial(render_design, design, height))
        elif self.cache.get(key := (design, height, angle)) is None:
            # Only the worker touches this copy: a surface that it has locked could not be drawn.
            self.worker.want(key, partial(turn, self.sprite(pygame.Surface.copy, upright), angle))

    def take_delivery(self) -> None:
        """Put what the worker has finished into the cache."""
        for key, sprite in self.worker.collect().items():
            self.cache.put(key, sprite)


def _with_margin(card: pygame.Surface) -> pygame.Surface:
    """A copy with a clear border, without which its turned edges would be jagged."""
    padded = pygame.Surface((card.width + 2 * MARGIN, card.height + 2 * MARGIN), pygame.SRCALPHA)
    padded.blit(card, (MARGIN, MARGIN), special_flags=pygame.BLEND_RGBA_MAX)
    return padded


def turn(card: pygame.Surface, angle: float) -> pygame.Surface:
    """A card turned anticlockwise by so many degrees, with smooth edges."""
    if angle % 90 == 0:
        return pygame.transform.rotate(card, angle)
    return pygame.transform.rotozoom(_with_margin(card), angle, 1)

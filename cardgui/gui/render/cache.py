"""The cache of sprites. It is bounded, and forgets what was used longest ago."""

from collections import OrderedDict
from collections.abc import Hashable

import pygame

# Sprites may take as much memory as this many copies of the window.
SPRITE_WINDOWS = 4
LEAST_SPRITE_BYTES = 16 * 2**20


def byte_size(surface: pygame.Surface) -> int:
    """How much memory a surface's pixels take."""
    return surface.get_pitch() * surface.height


class SpriteCache:
    """Sprites by any key. Together they take no more than `budget` bytes."""

    def __init__(self) -> None:
        self.budget = LEAST_SPRITE_BYTES
        self.used = 0
        self._sprites: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def fit_window(self, window: pygame.Surface) -> None:
        """A larger window has larger sprites, and so gets a larger budget."""
        self.budget = max(LEAST_SPRITE_BYTES, round(SPRITE_WINDOWS * byte_size(window)))

    def get(self, key: Hashable) -> pygame.Surface | None:
        """The sprite, if it is still here. Asking for it makes it the last to be forgotten."""
        sprite = self._sprites.get(key)
        if sprite is not None:
            self._sprites.move_to_end(key)
        return sprite

    def put(self, key: Hashable, sprite: pygame.Surface) -> pygame.Surface:
        """Keep this sprite, and hand it back."""
        if key in self._sprites:
            self.used -= byte_size(self._sprites.pop(key))
        self._sprites[key] = sprite
        self.used += byte_size(sprite)
        while self.used > self.budget and len(self._sprites) > 1:
            self.used -= byte_size(self._sprites.popitem(last=False)[1])
        return sprite

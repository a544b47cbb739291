"""Keeps the pictures that one frame of a shuffle has made, for the frames that follow."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeVar, cast

POSES_KEPT = 100  # Enough for the wave that runs through a ribbon.

Made = TypeVar("Made")


def _make(make: Callable[..., object], *arguments: Hashable) -> object:
    return make(*arguments)


class PictureKeeper:
    """Most things are wanted in every frame for a while, and then never again."""

    def __init__(self) -> None:
        self._this_frame: dict[Hashable, object] = {}
        self._last_frame: dict[Hashable, object] = {}
        self._poses = lru_cache(POSES_KEPT)(_make)

    def once(self, make: Callable[..., Made], *arguments: Hashable) -> Made:
        """`make(*arguments)`, kept for as long as every frame asks for it."""
        key = make, arguments
        made = self._this_frame.get(key) or self._last_frame.get(key) or make(*arguments)
        self._this_frame[key] = made
        return cast(Made, made)

    def for_long(self, make: Callable[..., Made], *arguments: Hashable) -> Made:
        """The same, but kept even while no frame asks for it, since a later one will."""
        return cast(Made, self._poses(make, *arguments))

    def end_frame(self) -> None:
        """Forget whatever this frame did not ask for."""
        self._last_frame = self._this_frame
        self._this_frame = {}

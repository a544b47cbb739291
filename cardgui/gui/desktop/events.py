"""Takes events, sleeps until there is one, and keeps the frames coming while the window is held.

On Windows and macOS, asking for events does not return while the window is dragged or resized.
SDL only tells an "event watch" that a frame is due. It calls the watch with its own lock held,
and a watch in Python needs the interpreter's lock too. Whoever took the two in the other order
would hang the game, so no other thread may send an event through pygame: they call `wake`.
"""

import ctypes
import math
from collections.abc import Callable

import pygame

from cardgui.gui.desktop.libraries import SDL

BLOCKING_DRIVERS = ("windows", "cocoa")
WAKE = pygame.event.custom_type()
# From SDL_events.h and SDL_video.h.
WINDOW_EVENT = 0x200
EXPOSED = 3


class SdlEvent(ctypes.Structure):
    """SDL's own event record, with names for the fields that we read."""

    _fields_ = (
        ("type", ctypes.c_uint32),
        ("time", ctypes.c_uint32),
        ("window", ctypes.c_uint32),
        ("change", ctypes.c_uint8),
        ("rest", ctypes.c_uint8 * 43),
    )


Watch = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.POINTER(SdlEvent))


def wake() -> None:
    """End the loop's rest. Any thread may call this, even after the window has closed."""
    SDL.SDL_PushEvent(ctypes.byref(SdlEvent(WAKE)))


class Events:
    """The window's events. It calls `redraw` while a drag or a resize holds up the main loop."""

    def __init__(self, redraw: Callable[[], None]) -> None:
        self._redraw = redraw
        self._can_block = pygame.display.get_driver() in BLOCKING_DRIVERS
        self._watch = Watch(self._on_event)
        self._may_redraw = False
        self._error: BaseException | None = None

    def take(self) -> list[pygame.Event]:
        """Every event that has arrived since the last call."""
        if not self._can_block:
            return pygame.event.get()
        self._watching(SDL.SDL_PumpEvents)
        return pygame.event.get(pump=False)

    def wait(self, seconds: float) -> None:
        """Sleep until there is an event. `pygame.event.wait` would poll every millisecond."""
        milliseconds = max(0, math.ceil(seconds * 1000))  # Less would mean for ever.
        self._watching(lambda: SDL.SDL_WaitEventTimeout(None, milliseconds))

    def _watching(self, call: Callable[[], object]) -> None:
        self._may_redraw = True
        if self._can_block:
            SDL.SDL_AddEventWatch(self._watch, None)
        try:
            call()
        finally:
            SDL.SDL_DelEventWatch(self._watch, None)
        if self._error:
            raise self._error

    def _on_event(self, _: int | None, event: "ctypes._Pointer[SdlEvent]") -> int:
        is_exposure = (event.contents.type, event.contents.change) == (WINDOW_EVENT, EXPOSED)
        if is_exposure and self._may_redraw:
            self._may_redraw = False  # Drawing can itself expose the window.
            try:
                self._redraw()
                self._may_redraw = True
            except BaseException as error:  # It cannot pass through SDL, so it waits here.
                self._error = error
        return 0

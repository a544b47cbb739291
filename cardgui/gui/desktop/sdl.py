"""What SDL knows of a window, its screens and the keyboard, and pygame does not pass on."""

import ctypes

import pygame

from cardgui.gui.desktop.libraries import SDL

# From SDL_video.h.
FULL_SCREEN = 0x01
MINIMISED = 0x40
MAXIMISED = 0x80
SdlRect = ctypes.c_int * 4  # x, y, width, height

SDL.SDL_GetWindowFromID.restype = ctypes.c_void_p


def _pointer(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(SDL.SDL_GetWindowFromID(window.id))


def is_in_state(window: pygame.Window, states: int) -> bool:
    """Whether the window is in any of these states, such as MINIMISED | MAXIMISED."""
    return bool(SDL.SDL_GetWindowFlags(_pointer(window)) & states)


def refresh_rate(window: pygame.Window) -> int:
    """The frames a second of the screen that the window is on, or 0 if that is not known."""
    rates = dict(enumerate(pygame.display.get_desktop_refresh_rates()))
    return rates.get(SDL.SDL_GetWindowDisplayIndex(_pointer(window)), 0)


def usable_areas() -> list[pygame.Rect]:
    """Each screen without its task bars, the main one first. In points, as a window's size is."""
    areas = [SdlRect() for _ in range(pygame.display.get_num_displays())]
    for screen, area in enumerate(areas):
        SDL.SDL_GetDisplayUsableBounds(screen, area)
    return [pygame.Rect(*area) for area in areas]


def key_at(place: int) -> int:
    """The key, such as K_a, that the keyboard's present layout has at this scancode."""
    return int(SDL.SDL_GetKeyFromScancode(place))


def present(window: pygame.Window, areas: list[pygame.Rect]) -> None:
    """Show only the parts of the window that changed."""
    rects = (SdlRect * len(areas))(*(SdlRect(*area) for area in areas))
    SDL.SDL_UpdateWindowSurfaceRects(_pointer(window), rects, len(areas))

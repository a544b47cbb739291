"""Connects to the desktop, on the terms that each system needs."""

import ctypes
import os
import sys
from contextlib import suppress

import pygame

from cardgui import APP_ID, APP_NAME, WINDOWS_APP_ID
from cardgui.gui.desktop import x11
from cardgui.gui.desktop.libraries import SDL, installed
from cardgui.words.faults import NO_DESKTOP, NO_EGL

NO_SCREEN_DRIVERS = ("offscreen", "dummy")
HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_APP_NAME": APP_NAME,
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # This counts where SDL shows the surface through the graphics card: on macOS and Wayland.
    "SDL_RENDER_VSYNC": "1",
}


class NoDisplayError(RuntimeError):
    """There is no desktop to open a window on. The message says why."""


def open_display() -> None:
    """Start pygame's display, set up for this system. Raises NoDisplayError if there is none."""
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
    # The desktop finds our shortcut by this. Importing pygame has set it to the script's name.
    os.environ.update(SDL_VIDEO_X11_WMCLASS=APP_ID, SDL_VIDEO_WAYLAND_WMCLASS=APP_ID)
    if sys.platform == "win32":
        # Without an id of its own, the task bar would file the window under Python.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(WINDOWS_APP_ID)
    if sys.platform == "darwin":
        _stay_awake()
    if sys.platform == "linux":
        x11.forgive_late_messages()
    # SDL tries X11 first, which a scaled Wayland desktop blurs. GNOME's title bar needs libdecor.
    if "WAYLAND_DISPLAY" in os.environ and installed("libdecor-0.so.0"):
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
    elif "DISPLAY" in os.environ:
        # An X input method takes keys even when text input is off, so name one that is not there.
        # "none" would not do: it is Xlib's own.
        os.environ["XMODIFIERS"] = "@im=absent"
    driver = _connect()
    # On Wayland SDL shows even a plain surface through EGL, and crashes if that does not work.
    if driver == "wayland" and SDL.SDL_GL_LoadLibrary(None) < 0:
        pygame.display.quit()
        if "DISPLAY" not in os.environ:
            raise NoDisplayError(NO_EGL())
        os.environ["SDL_VIDEODRIVER"] = "x11"
        driver = _connect()
    if driver == "x11":
        # Otherwise SDL loads OpenGL merely to show a surface, at 100 ms and 100 MB.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _stay_awake() -> None:
    """macOS lets a hidden app nap, and it would then answer a second start too late."""
    with suppress(ImportError):  # appnope is optional.
        import appnope

        appnope.nope()


def _connect() -> str:
    """Returns the name of SDL's driver."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from error
    driver = pygame.display.get_driver()
    if driver in NO_SCREEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplayError(NO_DESKTOP())
    return driver

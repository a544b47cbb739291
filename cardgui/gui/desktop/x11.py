"""The things that X11 must be asked directly."""

from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import (
    CDLL,
    CFUNCTYPE,
    POINTER,
    Structure,
    byref,
    c_int,
    c_long,
    c_ubyte,
    c_ulong,
    c_void_p,
)
from functools import cache
from typing import TYPE_CHECKING

from cardgui.gui.desktop.libraries import installed

if TYPE_CHECKING:
    from ctypes import _Pointer

XLIB = "libX11.so.6"
# From X.h and Xproto.h.
BAD_WINDOW = 3
CHANGE_PROPERTY = 18
SEND_EVENT = 25
ANY_TYPE = c_ulong(0)
CLIENT_MESSAGE = 33
TO_THE_MANAGER = c_long(1 << 19 | 1 << 20)  # SubstructureNotifyMask and SubstructureRedirectMask
MOST_NUMBERS = c_long(64)
FROM_A_PAGER = 2  # In the EWMH, a request that the user has made, which a manager should obey


class XError(Structure):
    """Xlib's XErrorEvent, as far as the fields that we read."""

    _fields_ = (
        ("type", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("serial", c_ulong),
        ("code", c_ubyte),
        ("request", c_ubyte),
    )


class XMessage(Structure):
    """Xlib's XClientMessageEvent, with room for any event."""

    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("is_sent", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("name", c_ulong),
        ("bits", c_int),
        ("numbers", c_long * 24),
    )


ErrorHandler = CFUNCTYPE(c_int, c_void_p, POINTER(XError))


@cache  # Once is enough, and this keeps the handler alive.
def forgive_late_messages() -> object:
    """Xlib ends the program over a message to a window that has just gone.

    That may be the answer to a program that asked to paste, or a wake-up to our own window as
    it closes. Call this before SDL starts: on quitting, it puts back the handler that it found.
    """
    xlib = installed(XLIB)
    if not xlib:
        return None

    def handle(display: int, error: "_Pointer[XError]") -> int:
        is_message = error.contents.request in (CHANGE_PROPERTY, SEND_EVENT)
        if is_message and error.contents.code == BAD_WINDOW:
            return 0
        return int(usual(display, error))

    handler = ErrorHandler(handle)
    xlib.XSetErrorHandler.restype = ErrorHandler
    usual = xlib.XSetErrorHandler(handler)
    return handler


def is_full_screen(window: int) -> bool:
    """Whether the window manager has this window full screen. SDL knows only if it asked."""
    with _manager() as manager:
        if manager is None:
            return False
        states = manager.numbers_of(window, b"_NET_WM_STATE")
        return manager.atom(b"_NET_WM_STATE_FULLSCREEN") in states


def bring_to_the_player(window: int) -> None:
    """Put the window on the workspace in view, and activate it. SDL would only raise it."""
    with _manager() as manager:
        if manager:
            for workspace in manager.numbers_of(manager.root, b"_NET_CURRENT_DESKTOP"):
                manager.ask(window, b"_NET_WM_DESKTOP", workspace, FROM_A_PAGER)
            manager.ask(manager.root, b"_NET_SHOWING_DESKTOP", False)
            manager.ask(window, b"_NET_ACTIVE_WINDOW", FROM_A_PAGER)


class _Manager:
    """The window manager, by way of a connection of our own."""

    def __init__(self, xlib: CDLL, display: c_void_p) -> None:
        self._xlib = xlib
        self._display = display
        self.root: int = xlib.XDefaultRootWindow(display)

    def atom(self, name: bytes) -> int:
        return int(self._xlib.XInternAtom(self._display, name, False))

    def numbers_of(self, window: int, name: bytes) -> list[int]:
        """One of a window's properties."""
        kind = c_ulong()
        bits = c_int()
        count = c_ulong()
        left = c_ulong()
        found = POINTER(c_ulong)()
        question = c_ulong(window), c_ulong(self.atom(name)), c_long(0), MOST_NUMBERS
        answers = map(byref, (kind, bits, count, left, found))
        self._xlib.XGetWindowProperty(self._display, *question, False, ANY_TYPE, *answers)
        numbers = list(found[: count.value])
        self._xlib.XFree(found)
        return numbers

    def ask(self, window: int, request: bytes, *numbers: int) -> None:
        """Send one of the EWMH's requests."""
        message = XMessage(CLIENT_MESSAGE, window=window, name=self.atom(request), bits=32)
        message.numbers[: len(numbers)] = numbers
        root = c_ulong(self.root)
        self._xlib.XSendEvent(self._display, root, False, TO_THE_MANAGER, byref(message))


@contextmanager
def _manager() -> Iterator[_Manager | None]:
    """None if the X server takes no more connections."""
    xlib = installed(XLIB)
    assert xlib, "SDL has loaded it"
    xlib.XOpenDisplay.restype = c_void_p
    display = c_void_p(xlib.XOpenDisplay(None))
    yield _Manager(xlib, display) if display else None
    if display:
        xlib.XCloseDisplay(display)

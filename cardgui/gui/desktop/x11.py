"""The two things that X11 must be asked directly."""

from ctypes import CFUNCTYPE, POINTER, Structure, byref, c_int, c_long, c_ubyte, c_ulong, c_void_p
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
MOST_STATES = c_long(64)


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
    xlib = installed(XLIB)
    assert xlib, "SDL has loaded it"
    xlib.XOpenDisplay.restype = c_void_p
    display = c_void_p(xlib.XOpenDisplay(None))
    if not display:
        return False
    name = xlib.XInternAtom(display, b"_NET_WM_STATE", False)
    full_screen = xlib.XInternAtom(display, b"_NET_WM_STATE_FULLSCREEN", False)
    kind = c_ulong()
    bits = c_int()
    count = c_ulong()
    left = c_ulong()
    states = POINTER(c_ulong)()
    question = c_ulong(window), c_ulong(name), c_long(0), MOST_STATES, False, ANY_TYPE
    xlib.XGetWindowProperty(display, *question, *map(byref, (kind, bits, count, left, states)))
    found = full_screen in states[: count.value]
    xlib.XFree(states)
    xlib.XCloseDisplay(display)
    return found

"""On Linux a reader hears only the keys that a program passes on, and stops speaking at each."""

import time
from contextlib import suppress
from typing import NamedTuple

import pygame
from jeepney import DBusAddress, new_method_call
from jeepney.io.blocking import DBusConnection, open_dbus_connection

LAUNCHER = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
CONTROLLER = DBusAddress(
    "/org/a11y/atspi/registry/deviceeventcontroller",
    "org.a11y.atspi.Registry",
    "org.a11y.atspi.DeviceEventController",
)
KEY_PRESSED = 0
NO_MODIFIERS = 0
LATEST_TIME = 2**31 - 1  # in milliseconds, after which the stamps start again
PATIENCE_SECONDS = 0.2
# What jeepney raises if a bus is gone, slow, unnamed or of a kind that it does not know.
NO_BUS = (OSError, KeyError, ValueError, RuntimeError)


class X11Key(NamedTuple):
    """A key as AT-SPI names it."""

    symbol: int
    code: int


# Ctrl, which only silences, and the keys that move to something new to read. These are the
# same on every layout. SDL does not say what X11 calls the others.
RELAYED = {
    pygame.K_LCTRL: X11Key(0xFFE3, 37),
    pygame.K_RCTRL: X11Key(0xFFE4, 105),
    pygame.K_TAB: X11Key(0xFF09, 23),
    pygame.K_LEFT: X11Key(0xFF51, 113),
    pygame.K_UP: X11Key(0xFF52, 111),
    pygame.K_RIGHT: X11Key(0xFF53, 114),
    pygame.K_DOWN: X11Key(0xFF54, 116),
    pygame.K_F5: X11Key(0xFFC2, 71),
    pygame.K_F6: X11Key(0xFFC3, 72),
}


def pass_on(key: int) -> None:
    """Tell the reader of a press. This waits, or it could silence what the press leads to."""
    if key not in RELAYED:
        return
    symbol, code = RELAYED[key]
    stamp = int(time.monotonic() * 1000) % LATEST_TIME
    text = ""
    is_text = False
    press = KEY_PRESSED, symbol, code, NO_MODIFIERS, stamp, text, is_text
    call = new_method_call(CONTROLLER, "NotifyListenersSync", "(uiiiisb)", (press,))
    with suppress(*NO_BUS), _accessibility_bus() as bus:
        bus.send_and_get_reply(call, timeout=PATIENCE_SECONDS)


def _accessibility_bus() -> DBusConnection:
    with open_dbus_connection("SESSION") as session:
        question = new_method_call(LAUNCHER, "GetAddress")
        (address,) = session.send_and_get_reply(question, timeout=PATIENCE_SECONDS).body
    return open_dbus_connection(address)

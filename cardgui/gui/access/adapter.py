"""accesskit's adapter for this system, behind one interface."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache

import accesskit

from cardgui.gui.shell.window import Window

MACOS_WINDOW_CLASS = "SDLWindow"


class Adapter:
    """Carries the tree of nodes to this system's screen readers. On Windows and macOS it must be
    made before the window is first shown.
    """

    def __init__(
        self,
        window: Window,
        on_activate: Callable[[], None],
        on_request: Callable[["accesskit.ActionRequest"], None],
        on_deactivate: Callable[[], None],
    ) -> None:
        self._window = window
        self._system = sys.platform
        # An HWND or an NSWindow, as a number.
        handle = window.native.handle
        if self._system == "win32":
            self._native = accesskit.windows.SubclassingAdapter(handle, on_activate, on_request)
        elif self._system == "darwin":
            _forward_focus_on_macos()
            subclassing = accesskit.macos.SubclassingAdapter
            self._native = subclassing.for_window(handle, on_activate, on_request)
        else:
            self._native = accesskit.unix.Adapter(on_activate, on_request, on_deactivate)

    def send(self, update: "accesskit.TreeUpdate") -> None:
        """Give the screen reader a new tree, if one is listening."""
        _deliver(self._native.update_if_active(lambda: update))

    def pass_on_key(self, key: int) -> None:
        """Let the reader know of a key press. On Windows and macOS it hears them by itself."""
        if self._system == "linux":
            with suppress(ImportError):  # jeepney is optional.
                from cardgui.gui.access import key_relay

                key_relay.pass_on(key)

    def set_window_state(self, has_focus: bool) -> None:
        """Tell the reader where the window is and whether it has the focus, if it must be told."""
        if self._system == "darwin":
            _deliver(self._native.update_view_focus_state(has_focus))
        elif self._system != "win32":
            x, y = self._window.native.position
            width, height = self._window.native.size
            bounds = accesskit.Rect(x, y, x + width, y + height)
            self._native.set_root_window_bounds(bounds, bounds)
            self._native.update_window_focus_state(has_focus)


@cache
def _forward_focus_on_macos() -> None:
    """Once in a process: accesskit panics at a second try."""
    accesskit.macos.add_focus_forwarder_to_window_class(MACOS_WINDOW_CLASS)


def _deliver(
    events: "accesskit.windows.QueuedEvents | accesskit.macos.QueuedEvents | None",
) -> None:
    if events is not None:
        events.raise_events()

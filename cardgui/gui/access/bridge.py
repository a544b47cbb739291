"""Keeps a screen reader in step with the window. Without one, it does next to nothing."""

import sys
import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

import pygame

from cardgui.gui.inputs import Inputs
from cardgui.gui.scene import Scene
from cardgui.gui.session import Session
from cardgui.gui.window import Window

if TYPE_CHECKING:
    from cardgui.gui.access.adapter import Adapter
    from cardgui.gui.access.nodes import Nodes

ACTIVATED, DEACTIVATED, CLOSED = "activated", "deactivated", "closed"
# What is said before a reader has found the window is kept for it, up to this many lines.
EARLY_ANNOUNCEMENTS = 12


class Bridge:
    def __init__(
        self, window: Window, session: Session, inputs: Inputs, wake: Callable[[], None]
    ) -> None:
        self._window, self._session, self._inputs, self._wake = window, session, inputs, wake
        self._signals: SimpleQueue[Any] = SimpleQueue()
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        self._link: tuple[Adapter, Nodes] | None = None
        self._may_connect = pygame.display.get_driver() != "dummy"
        self._has_focus = False
        self._scene: Scene | None = None
        self._sent: object = None
        if sys.platform in ("win32", "darwin"):
            self._connect()

    def _connect(self) -> None:
        if not self._may_connect:
            return
        self._may_connect = False
        try:
            from cardgui.gui.access.adapter import Adapter
            from cardgui.gui.access.nodes import Nodes
        except (ImportError, OSError):
            return
        # The handlers must hold no Python code. accesskit calls them with its lock held, and
        # if one gave up the interpreter's lock while we sent an update, both threads would hang.
        put = self._signals.put
        adapter = Adapter(self._window, partial(put, ACTIVATED), put, partial(put, DEACTIVATED))
        self._link = adapter, Nodes()
        threading.Thread(target=self._relay, daemon=True).start()

    def _relay(self) -> None:
        while (signal := self._signals.get()) is not CLOSED:
            self._inbox.put(signal)
            self._wake()

    def set_window_focus(self, has_focus: bool) -> None:
        self._has_focus = has_focus

    def take_requests(self) -> None:
        while self._link and not self._inbox.empty():
            signal, nodes = self._inbox.get(), self._link[1]
            if isinstance(signal, str):
                self._inputs.has_reader = signal is ACTIVATED
                self._sent = None
                nodes.forget_announcements()
            elif self._scene is self._session.scene and (request := nodes.understand(signal)):
                self._inputs.request(*request)

    def update(self) -> None:
        # On Linux the adapter can wait until the first picture is up.
        self._connect()
        announcements = self._session.announcements
        if not (self._link and self._inputs.has_reader):
            del announcements[:-EARLY_ANNOUNCEMENTS]
            return
        adapter, nodes = self._link
        self._send_tree(adapter, nodes)
        for text in announcements:
            # One update each: the order of changes within an update is not kept.
            adapter.send(nodes.announcement(text))
        announcements.clear()

    def _send_tree(self, adapter: "Adapter", nodes: "Nodes") -> None:
        from cardgui.gui.access.outline import outline

        scene, native = self._session.scene, self._window.native
        stop = self._inputs.focused()
        state = scene.picture(), stop, self._has_focus, native.position
        if state == self._sent:
            return
        self._sent = state
        if scene is not self._scene:
            self._scene = scene
            nodes.start_scene()
        entries, scale = outline(scene.picture()), self._session.canvas.scale
        focus = stop.id if stop else ""
        adapter.send(nodes.whole_tree(scene.title, scene.is_dialog, entries, focus, scale))
        adapter.set_window_state(self._has_focus)

    def close(self) -> None:
        self._signals.put(CLOSED)
        self._link = None

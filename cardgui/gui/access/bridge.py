"""Keeps a screen reader in step with the window. Without one, it does next to nothing."""

import sys
import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import TYPE_CHECKING

import pygame

from cardgui.gui.access import orca
from cardgui.gui.shell.inputs import Inputs
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.shell.window import Window
from cardgui.gui.ui.outline import TEXT, outline
from cardgui.gui.ui.picture import Button
from cardgui.words.common import sentence

if TYPE_CHECKING:
    from cardgui.gui.access.adapter import Adapter
    from cardgui.gui.access.nodes import Nodes

ACTIVATED = "activated"
DEACTIVATED = "deactivated"
CLOSED = "closed"
# What is said before a reader has found the window is kept for it, up to this many lines.
EARLY_ANNOUNCEMENTS = 12


class Bridge:
    """Tells a screen reader what the window shows, and passes its requests on as input."""

    def __init__(
        self, window: Window, session: Session, inputs: Inputs, wake: Callable[[], None]
    ) -> None:
        self._window = window
        self._session = session
        self._inputs = inputs
        self._wake = wake
        # Each holds ACTIVATED, DEACTIVATED, CLOSED or one of accesskit's requests.
        self._signals: SimpleQueue[object] = SimpleQueue()
        self._inbox: SimpleQueue[object] = SimpleQueue()
        self._link: tuple[Adapter, Nodes] | None = None
        self._may_connect = pygame.display.get_driver() != "dummy"
        self._has_focus = False
        self._has_had_focus = False
        self._must_echo = False
        self._held_back = 0
        self._message = ""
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
        """Note that the window has gained or lost the keyboard's focus."""
        self._has_focus = has_focus
        # A reader attends to a window only once it has the focus.
        if has_focus:
            self._has_had_focus = True

    def take_requests(self) -> None:
        """Act on all that a reader has asked since the last frame, such as to press a button."""
        while self._link and not self._inbox.empty():
            signal = self._inbox.get()
            _adapter, nodes = self._link
            if isinstance(signal, str):
                self._inputs.has_reader = signal is ACTIVATED
                self._must_echo = signal is ACTIVATED and orca.misses_announcements()
                self._sent = None
                nodes.forget_announcements()
            elif self._scene is self._session.scene:
                request = nodes.understand(signal)
                if request:
                    self._inputs.request(request.id, request.is_press)

    def update(self) -> None:
        """Send a reader the scene if it has changed, and any news that is due to be spoken."""
        # On Linux the adapter can wait until the first picture is up.
        self._connect()
        announcements = self._session.announcements
        if self._link and self._inputs.has_reader:
            self._send_scene(*self._link)
            if announcements and self._has_had_focus and not self._is_focus_about_to_move():
                for text in filter(None, announcements):
                    self._announce(*self._link, text)
                announcements.clear()
        else:
            del announcements[:-EARLY_ANNOUNCEMENTS]

    def _send_scene(self, adapter: "Adapter", nodes: "Nodes") -> None:
        session = self._session
        native = self._window.native
        scene = session.scene
        focus = self._settled_focus()
        state = scene.picture(), focus, self._has_focus, native.position
        if state == self._sent:
            return
        self._sent = state
        entries = outline(scene.picture(), scene.title)
        if scene is not self._scene:
            self._scene = scene
            nodes.start_scene()
            # A reader recites this on entering a dialog, so it leaves out what is announced.
            lines = [line.name for entry in entries if entry.id == TEXT for line in entry.children]
            unsaid = [line for line in lines if line not in session.announcements]
            self._message = " ".join(map(sentence, unsaid))
        message = self._message if scene.is_dialog else None
        nodes.set_scene(scene.title, message, entries, focus, session.canvas)
        adapter.send(nodes.update())
        adapter.set_window_state(self._has_focus)

    def _settled_focus(self) -> str | None:
        """None while the focus is on a move, or on nothing, and the cards have yet to rest."""
        scene = self._session.scene
        stop = self._inputs.focused()
        is_waiting = isinstance(stop, Button) and stop.move and (scene.is_moving or scene.is_saving)
        return None if stop is None or is_waiting else stop.id

    def _is_focus_about_to_move(self) -> bool:
        """A move of the focus cuts speech off, so the news waits for it. A lesson does not."""
        scene = self._session.scene
        count = len(self._session.announcements)
        if not scene.is_moving or self._session.settings.structures or self._settled_focus():
            self._held_back = 0
        elif count != self._held_back:
            comes_back = any(b.id == scene.focus and b.enabled for b in scene.buttons_at_rest())
            self._held_back = 0 if comes_back else count
        return self._held_back > 0

    def _announce(self, adapter: "Adapter", nodes: "Nodes", text: str) -> None:
        # One update each: the order of changes within an update is not kept.
        nodes.announce(text)
        adapter.send(nodes.update())
        if self._must_echo:
            # An old Orca does speak a change in the description of what has the focus.
            for description in text, "":
                nodes.describe_focus(description)
                adapter.send(nodes.update())

    def close(self) -> None:
        """Let go of the reader, and end the thread that waits for it."""
        self._signals.put(CLOSED)
        self._link = None

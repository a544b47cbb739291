"""Keeps a screen reader in step with the window. Without one, it does next to nothing."""

import math
import sys
import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import TYPE_CHECKING

import pygame

from cardgui.gui.access import orca
from cardgui.gui.access.reader_keys import ReaderKeys, is_for_review
from cardgui.gui.shell.inputs import Inputs
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.shell.window import Window
from cardgui.gui.ui.outline import TEXT, Entry, outline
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
# Orca can swap two events that come together. So news goes in one piece, and this long apart
# from other news and from a change of the focus.
PAUSE_SECONDS = 0.2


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
        self._is_newly_noticed = False
        self._must_echo = False
        self._reader_keys = ReaderKeys()
        self._message = ""
        self._scene: Scene | None = None
        self._sent: object = None
        self.due = math.inf  # When the pause ends, and `update` must be called.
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
            if signal is ACTIVATED and sys.platform == "linux":
                # Orca takes a moment to answer, so it is not asked on the main thread.
                self._must_echo = orca.misses_announcements()
            self._inbox.put(signal)
            self._wake()

    def set_window_focus(self, has_focus: bool) -> None:
        """Note that the window has gained or lost the keyboard's focus."""
        self._has_focus = has_focus
        # A reader attends to a window only once it has the focus.
        if has_focus:
            self._has_had_focus = True
            self._is_newly_noticed = True

    def keeps(self, event: pygame.Event, now: float) -> bool:
        """Give it every event. Returns True for a key that is the reader's, and not the game's."""
        self._reader_keys.note(event, now)
        if event.type != pygame.KEYDOWN or not self._inputs.has_reader:
            return False
        if self._reader_keys.is_with_modifier(event, now):
            return True
        if self._link:
            adapter, _nodes = self._link
            adapter.pass_on_key(event.key)
            return is_for_review(event)
        return False

    def take_requests(self) -> None:
        """Act on all that a reader has asked since the last frame, such as to press a button."""
        while self._link and not self._inbox.empty():
            signal = self._inbox.get()
            _adapter, nodes = self._link
            if isinstance(signal, str):
                self._inputs.has_reader = signal is ACTIVATED
                self._is_newly_noticed = True
                nodes.forget_announcements()
            elif self._scene is self._session.scene:
                request = nodes.understand(signal)
                if request:
                    self._inputs.request(request.id, request.is_press)

    def update(self, now: float) -> None:
        """Send a reader the scene if it has changed, and any news that is due to be spoken."""
        # On Linux the adapter can wait until the first picture is up.
        self._connect()
        if now >= self.due:
            self.due = math.inf
        if self._link and self._inputs.has_reader:
            if self._is_newly_noticed:
                self._begin_again(now)
            self._send_scene(*self._link, now)
            self._tell_news(*self._link, now)
        else:
            del self._session.announcements[:-EARLY_ANNOUNCEMENTS]

    def _begin_again(self, now: float) -> None:
        """The reader is told of the window first and, after a pause, of the focus within it."""
        self._is_newly_noticed = False
        self._scene = None
        self._sent = None
        self.due = now + PAUSE_SECONDS

    @property
    def _is_pausing(self) -> bool:
        return self.due < math.inf

    def _send_scene(self, adapter: "Adapter", nodes: "Nodes", now: float) -> None:
        scene = self._session.scene
        focus = self._settled_focus()
        state = scene.picture(), focus, self._has_focus, self._window.native.position
        if state == self._sent:
            return
        self._sent = state
        entries = outline(scene.picture(), scene.title)
        if scene is not self._scene:
            self._start_scene(nodes, entries)
        if self._must_focus_wait(nodes, entries, focus):
            focus = None
            self._sent = None
        message = self._message if scene.is_dialog else None
        focused_before = nodes.focus
        nodes.set_scene(scene.title, message, entries, focus, self._session.canvas)
        adapter.send(nodes.update())
        adapter.set_window_state(self._has_focus)
        if nodes.focus != focused_before:
            self.due = now + PAUSE_SECONDS

    def _must_focus_wait(self, nodes: "Nodes", entries: list[Entry], focus: str | None) -> bool:
        if nodes.would_rename(entries, focus):
            # The card that busts you comes before "Play again".
            return self._is_pausing or bool(self._session.announcements)
        return self._is_pausing and not nodes.has_focused_control

    def _start_scene(self, nodes: "Nodes", entries: list[Entry]) -> None:
        self._scene = self._session.scene
        nodes.start_scene()
        # A reader recites this on entering a dialog, so it leaves out what is announced.
        announcements = self._session.announcements
        lines = [line.name for entry in entries if entry.id == TEXT for line in entry.children]
        unsaid = [line for line in lines if line not in announcements]
        self._message = " ".join(map(sentence, unsaid))
        if self._scene.is_dialog and sys.platform == "win32":
            # There accesskit calls a dialog a pane, and NVDA passes over panes.
            announcements.insert(0, f"{sentence(self._scene.title)} {self._message}".strip())

    def _settled_focus(self) -> str | None:
        """None while the focus is on a move, or on nothing, and the cards have yet to rest."""
        scene = self._session.scene
        stop = self._inputs.focused()
        is_waiting = isinstance(stop, Button) and stop.move and scene.is_moving
        return None if stop is None or is_waiting else stop.id

    def _tell_news(self, adapter: "Adapter", nodes: "Nodes", now: float) -> None:
        session = self._session
        if not session.announcements or not self._has_had_focus or self._is_pausing:
            return
        # The focus is about to arrive, and could cut the news off. Explained steps cannot wait.
        is_opening = session.scene.is_moving and not nodes.has_focused_control
        if is_opening and not session.settings.structures:
            return
        news = "\n".join(map(sentence, session.announcements))
        session.announcements.clear()
        nodes.announce(news)
        adapter.send(nodes.update())
        if self._must_echo:
            # An old Orca does speak a change in the description of what has the focus.
            for description in news, "":
                nodes.describe_focus(description)
                adapter.send(nodes.update())
        self.due = now + PAUSE_SECONDS

    def close(self) -> None:
        """Let go of the reader, and end the thread that waits for it."""
        self._signals.put(CLOSED)
        self._link = None

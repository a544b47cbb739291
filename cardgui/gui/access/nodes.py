"""From an outline to accesskit's nodes. Every update is a whole tree, so any may be the first."""

from collections import deque
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import accesskit

from cardgui import APP_NAME
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.outline import Entry
from cardgui.gui.ui.picture import Button, Role
from cardgui.words import controls as words
from cardgui.words.common import sentence
from cardgui.words.keys import name_of

ROOT = 0
LOG = 1
FIELD_TEXT = 2
# Announcements stay in the tree for a while, so that a slow reader can still fetch them.
ANNOUNCEMENTS_KEPT = 30


class ReaderRequest(NamedTuple):
    """A reader wants the control with this id to have the focus, and perhaps to be pressed."""

    id: str
    is_press: bool


class Nodes:
    """The tree that a screen reader sees. A control keeps its node's number within a scene."""

    def __init__(self) -> None:
        self._fresh = count(FIELD_TEXT + 1)
        self._numbers: dict[tuple[str, bool], int] = {}
        self._scene_number = next(self._fresh)
        self._nodes: dict[int, accesskit.Node] = {}
        self.focus = ROOT
        self._focused_entry: Entry | None = None
        self._log: deque[tuple[int, accesskit.Node]] = deque(maxlen=ANNOUNCEMENTS_KEPT)

    def understand(self, request: "accesskit.ActionRequest") -> ReaderRequest | None:
        """What a reader's request asks of the scene, or None if it is nothing that we can do."""
        if request.action in (accesskit.Action.FOCUS, accesskit.Action.CLICK):
            for (name, is_usable), number in self._numbers.items():
                if number == request.target and is_usable:
                    return ReaderRequest(name, is_press=request.action == accesskit.Action.CLICK)
        return None

    def start_scene(self) -> None:
        """Forget the last scene's controls, so that new ones with the same ids get new nodes."""
        self._numbers = {}
        self._focused_entry = None
        self._scene_number = next(self._fresh)

    @property
    def has_focused_control(self) -> bool:
        """Whether anything within the scene has had the focus yet."""
        return self._focused_entry is not None

    def would_rename(self, entries: Sequence[Entry], focus: str | None) -> bool:
        """Whether the node that has the focus would get a new name."""
        last = self._focused_entry
        entry = _usable(entries).get(focus or "")
        if last and entry and (entry.id == last.id or self._has_heir(entries, entry.id)):
            return entry.name != last.name
        return False

    def _has_heir(self, entries: Sequence[Entry], focus: str) -> bool:
        """Whether the button that had the focus has gone, and left the focus to one like it.

        The heir takes over its node. A reader then speaks the new name when it has finished the
        news, where a move of the focus would come first or cut the news off.
        """
        last = self._focused_entry
        usable = _usable(entries)
        if last is None or last.id in usable or focus not in usable:
            return False
        return usable[focus].role == last.role

    def set_scene(
        self,
        title: str,
        message: str | None,
        entries: Sequence[Entry],
        focus: str | None,
        canvas: Canvas,
    ) -> None:
        """Build the scene's nodes from its outline. Only a dialog has a `message`.

        With no `focus`, the control that last had it keeps it.
        While cards move, that control may vanish or change its name many times, and a reader
        would speak of each change. So it stays as it was, but unavailable, until they rest.
        """
        last = self._focused_entry
        last_node = self.focus
        description = (self._nodes[last_node].description or "") if last else None
        kept = last if focus is None else None
        if kept:
            by_id = {entry.id: entry for entry in entries}
            by_id[kept.id] = kept
            entries = list(by_id.values())
        if last and focus and self._has_heir(entries, focus):
            self._numbers[focus, True] = self._numbers.pop((last.id, True))
            description = ""  # It told of the old button's key.
        self._build(title, message, entries, canvas)

        stops = (stop for entry in entries for stop in (entry, *entry.children))
        focused = kept or next((stop for stop in stops if stop.id == focus), None)
        self._focused_entry = focused
        self.focus = self._numbers[focused.id, True] if focused else self._scene_number
        if kept:
            self._nodes[self.focus].set_disabled()
        # A reader speaks any change in the description of what it takes to have the focus.
        if description is not None and last_node in self._nodes:
            self._nodes[last_node].set_description(description)

    def _build(
        self, title: str, message: str | None, entries: Sequence[Entry], canvas: Canvas
    ) -> None:
        old = self._numbers
        self._numbers = {}
        self._nodes = {}

        def add(entry: Entry) -> int:
            # A reader remembers whether a node can be pressed, so that must never change.
            key = entry.id, entry.button is None or entry.button.enabled
            number = old.get(key) or next(self._fresh)
            self._numbers[key] = number
            node = _node(entry, canvas.scale)
            self._nodes[number] = node
            node.set_children([add(child) for child in entry.children])
            if entry.button and entry.button.role is Role.FIELD:
                self._nodes[FIELD_TEXT] = _add_text(node, entry.button.detail)
            return number

        role = accesskit.Role.GROUP if message is None else accesskit.Role.DIALOG
        scene = _placed(role, canvas.whole, canvas.scale)
        self._nodes[self._scene_number] = scene
        scene.set_label(title)
        scene.set_children([add(entry) for entry in entries])
        if message is not None:
            scene.set_modal()
            scene.set_description(message)
        root = _placed(accesskit.Role.WINDOW, canvas.whole, canvas.scale)
        self._nodes[ROOT] = root
        root.set_label(APP_NAME)
        root.set_description(words.INSTRUCTIONS())
        root.set_children([self._scene_number, LOG])

    def announce(self, text: str) -> None:
        """Add a line to be spoken. Each is a new node, or a repeated line would be spoken once."""
        line = accesskit.Node(accesskit.Role.LABEL)
        line.set_value(text)
        line.set_live(accesskit.Live.POLITE)
        self._log.append((next(self._fresh), line))

    def describe_focus(self, text: str) -> None:
        """Change the description of the node that has the focus."""
        self._nodes[self.focus].set_description(text)

    def forget_announcements(self) -> None:
        """Drop the lines announced so far, so that a new reader does not speak them."""
        self._log.clear()

    def update(self) -> "accesskit.TreeUpdate":
        """The whole tree as it is now, ready to send."""
        log = accesskit.Node(accesskit.Role.GROUP)
        log.set_label(words.ANNOUNCEMENTS())
        log.set_children([number for number, _ in self._log])
        update = accesskit.TreeUpdate(self.focus)
        update.tree = accesskit.Tree(ROOT)
        update.nodes.extend([*self._nodes.items(), (LOG, log), *self._log])
        return update


def _usable(entries: Sequence[Entry]) -> dict[str, Entry]:
    return {entry.id: entry for entry in entries if entry.button and entry.button.enabled}


def _placed(role: "accesskit.Role", box: Box, scale: float) -> "accesskit.Node":
    node = accesskit.Node(role)
    node.set_bounds(
        accesskit.Rect(*(side * scale for side in (box.x, box.y, box.right, box.bottom)))
    )
    return node


def _node(entry: Entry, scale: float) -> "accesskit.Node":
    node = _placed(getattr(accesskit.Role, entry.role), entry.box, scale)
    node.set_label(entry.name)
    if entry.children:
        node.set_description(" ".join(sentence(child.name) for child in entry.children))
    if entry.button:
        _describe_button(node, entry.button)
    else:
        node.add_action(accesskit.Action.FOCUS)
    return node


def _describe_button(node: "accesskit.Node", button: Button) -> None:
    if button.enabled:
        node.add_action(accesskit.Action.FOCUS)
        node.add_action(accesskit.Action.CLICK)
    else:
        node.set_disabled()
        node.set_description(words.UNAVAILABLE())  # AT-SPI is not told that a button is disabled.
    if button.keys and button.enabled:
        # No adapter passes a node's keyboard_shortcut on, so the key goes in the words.
        node.set_description(words.KEY(key=name_of(button.keys[0])))
    if button.role in (Role.TOGGLE, Role.CHOICE):
        node.set_toggled(accesskit.Toggled.TRUE if button.checked else accesskit.Toggled.FALSE)


def _add_text(field: "accesskit.Node", text: str) -> "accesskit.Node":
    """AT-SPI reads a field's text only from a run within it. Returns that run."""
    field.set_value(text)
    field.set_children([FIELD_TEXT])
    run = accesskit.Node(accesskit.Role.TEXT_RUN)
    run.set_value(text)
    run.set_character_lengths([len(character.encode()) for character in text])
    run.set_word_lengths([len(text)])
    return run

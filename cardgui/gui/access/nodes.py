"""From an outline to accesskit's nodes."""

from collections import deque
from itertools import count
from typing import Any

import accesskit

from cardgui import APP_NAME
from cardgui.gui.access.outline import Entry
from cardgui.gui.picture import Button, Role

ROOT, SCENE_GROUP, LOG = 0, 1, 2
# Announcements stay in the tree for a while, so that a slow reader can still fetch them.
ANNOUNCEMENTS_KEPT = 30


class Nodes:
    def __init__(self) -> None:
        self._fresh = count(LOG + 1)
        self._numbers: dict[str, int] = {}
        self._scene_number = SCENE_GROUP
        self._focus = ROOT
        self._log: deque[tuple[int, str]] = deque(maxlen=ANNOUNCEMENTS_KEPT)

    def understand(self, request: Any) -> tuple[str, bool] | None:
        """The id that a reader wants focused, and whether it wants it pressed as well."""
        if request.action in (accesskit.Action.FOCUS, accesskit.Action.CLICK):
            for name, number in self._numbers.items():
                if number == request.target:
                    return name, request.action == accesskit.Action.CLICK
        return None

    def start_scene(self) -> None:
        """Another scene's controls are other things, even where they have the same names."""
        self._numbers = {}
        self._scene_number = next(self._fresh)

    def whole_tree(
        self, title: str, is_dialog: bool, entries: tuple[Entry, ...], focus: str, scale: float
    ) -> Any:
        old, self._numbers = self._numbers, {}
        nodes: list[tuple[int, Any]] = []

        def add(entry: Entry) -> int:
            number = self._numbers[entry.id] = old.get(entry.id) or next(self._fresh)
            node = _node(entry, scale)
            node.set_children([add(child) for child in entry.children])
            nodes.append((number, node))
            return number

        scene = accesskit.Node(accesskit.Role.DIALOG if is_dialog else accesskit.Role.GROUP)
        scene.set_label(title)
        scene.set_children([add(entry) for entry in entries])
        if is_dialog:
            scene.set_modal()
        root = accesskit.Node(accesskit.Role.WINDOW)
        root.set_label(APP_NAME)
        root.set_children([self._scene_number, LOG])
        self._focus = self._numbers.get(focus, self._scene_number)
        update = self._update([(ROOT, root), (self._scene_number, scene), *nodes])
        update.tree = accesskit.Tree(ROOT)
        return update

    def announcement(self, text: str) -> Any:
        """Each is a new node, since the same text twice in one node is spoken once."""
        self._log.append((next(self._fresh), text))
        return self._update([])

    def forget_announcements(self) -> None:
        self._log.clear()

    def _update(self, nodes: list[tuple[int, Any]]) -> Any:
        log = accesskit.Node(accesskit.Role.GROUP)
        log.set_label("Announcements")
        log.set_children([number for number, _ in self._log])
        update = accesskit.TreeUpdate(self._focus)
        update.nodes.extend([*nodes, (LOG, log)])
        for number, text in self._log:
            line = accesskit.Node(accesskit.Role.LABEL)
            line.set_value(text)
            line.set_live(accesskit.Live.POLITE)
            update.nodes.append((number, line))
        return update


def _node(entry: Entry, scale: float) -> Any:
    node = accesskit.Node(getattr(accesskit.Role, entry.role))
    box = entry.box
    node.set_bounds(
        accesskit.Rect(*(side * scale for side in (box.x, box.y, box.right, box.bottom)))
    )
    if entry.role == "LABEL":
        node.set_value(entry.name)
    else:
        node.set_label(entry.name)
    if entry.role == "LIST":
        node.add_action(accesskit.Action.FOCUS)
        node.set_description(", ".join(child.name for child in entry.children))
    if entry.button:
        _describe_button(node, entry.button)
    return node


def _describe_button(node: Any, button: Button) -> None:
    if button.enabled:
        node.add_action(accesskit.Action.FOCUS)
        node.add_action(accesskit.Action.CLICK)
    else:
        node.set_disabled()
    if button.keys:
        node.set_keyboard_shortcut(button.keys[0])
    if button.role in (Role.TOGGLE, Role.CHOICE):
        node.set_toggled(accesskit.Toggled.TRUE if button.checked else accesskit.Toggled.FALSE)
    if button.role is Role.FIELD:
        node.set_value(button.detail)

"""A picture as a tree of things to read and press. It knows no screen reader's interface.

Cards are read only through readings and buttons, which are made from a game's view.
A view does not hold the faces of face-down cards, so they cannot be given away.
"""

from typing import NamedTuple

from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Picture, Role
from cardgui.words.common import EMPTY, NAMED_VALUE, sentence
from cardgui.words.controls import ON_SCREEN

TEXT = "text"


class Entry(NamedTuple):
    """One thing that a screen reader can visit. `role` names one of accesskit's roles."""

    id: str
    role: str
    name: str
    box: Box
    button: Button | None = None
    children: "tuple[Entry, ...]" = ()


def spoken_name(button: Button) -> str:
    """What a screen reader calls the button: its label, with its detail if it has one."""
    if button.role is Role.FIELD or not button.detail:
        return button.label
    return NAMED_VALUE(name=button.label, value=button.detail)


def _list(id: str, name: str, box: Box, items: list[tuple[str, Box]]) -> Entry:
    children = []
    for i, (text, place) in enumerate(items):
        children.append(Entry(f"{id} item {i}", "LIST_ITEM", text, place))
    return Entry(id, "LIST", name, box, children=tuple(children))


def _one_line(text: str) -> str:
    *lines, last = text.split("\n")
    return " ".join([*map(sentence, lines), last])


def readings(picture: Picture, title: str) -> list[Entry]:
    """A list for each of the picture's readings, and one more for all its spoken labels. Were the
    labels left loose, Orca would recite them at each change of scene.
    """
    found = []
    for i, reading in enumerate(picture.readings):
        texts = reading.entries or (EMPTY(),)
        items = [(text, reading.box) for text in texts]
        found.append(_list(f"reading {i}", reading.name, reading.box, items))
    labels = [label for label in picture.labels if label.spoken and label.text not in ("", title)]
    if labels:
        boxes = [label.box for label in labels]
        x = min(box.x for box in boxes)
        y = min(box.y for box in boxes)
        right = max(box.right for box in boxes)
        bottom = max(box.bottom for box in boxes)
        around = Box(x, y, right - x, bottom - y)
        items = [(_one_line(label.text), label.box) for label in labels]
        found.append(_list(TEXT, ON_SCREEN(), around, items))
    return found


def outline(picture: Picture, title: str) -> list[Entry]:
    """All that a screen reader can visit in the picture: its readings, and then its buttons."""
    entries = readings(picture, title)
    for button in picture.buttons:
        entries.append(Entry(button.id, button.role.value, spoken_name(button), button.box, button))
    return entries

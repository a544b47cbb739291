"""A picture as a tree of things to read and press. It knows no screen reader's interface.

Cards are read only through readings and buttons, which are made from a game's view.
A view does not hold the faces of face-down cards, so they cannot be given away.
"""

from typing import NamedTuple

from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Picture, Role
from cardgui.words.common import EMPTY, NAMED_VALUE
from cardgui.words.controls import ON_SCREEN

TEXT = "text"


class Entry(NamedTuple):
    """`role` names one of accesskit's roles."""

    id: str
    role: str
    name: str
    box: Box
    button: Button | None = None
    children: "tuple[Entry, ...]" = ()


def spoken_name(button: Button) -> str:
    if button.role is Role.FIELD or not button.detail:
        return button.label
    return NAMED_VALUE(name=button.label, value=button.detail)


def _list(id: str, name: str, box: Box, items: list[tuple[str, Box]]) -> Entry:
    children = (Entry(f"{id} item {i}", "LIST_ITEM", *item) for i, item in enumerate(items))
    return Entry(id, "LIST", name, box, None, tuple(children))


def readings(picture: Picture, title: str) -> list[Entry]:
    """The labels make one more list. Left loose, Orca would recite them at each change of scene."""
    found = [
        _list(f"reading {i}", name, box, [(text, box) for text in entries or [EMPTY()]])
        for i, (name, entries, box) in enumerate(picture.readings)
    ]
    labels = [label for label in picture.labels if label.spoken and label.text not in ("", title)]
    if labels:
        boxes = [label.box for label in labels]
        x = min(box.x for box in boxes)
        y = min(box.y for box in boxes)
        around = Box(x, y, max(b.right for b in boxes) - x, max(b.bottom for b in boxes) - y)
        items = [(label.text.replace("\n", ". "), label.box) for label in labels]
        found.append(_list(TEXT, ON_SCREEN(), around, items))
    return found


def outline(picture: Picture, title: str) -> list[Entry]:
    controls = (Entry(b.id, b.role.value, spoken_name(b), b.box, b) for b in picture.buttons)
    return [*readings(picture, title), *controls]

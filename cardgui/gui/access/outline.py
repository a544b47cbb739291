"""A picture as a tree of things to read and press. It knows no screen reader's interface."""

from typing import NamedTuple

from cardgui.gui.focus import reading_id
from cardgui.gui.geometry import Box
from cardgui.gui.picture import Button, Picture, Role

ROLES = {
    Role.BUTTON: "BUTTON",
    Role.TOGGLE: "CHECK_BOX",
    Role.CHOICE: "RADIO_BUTTON",
    Role.FIELD: "TEXT_INPUT",
}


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
    return f"{button.label}: {button.detail}"


def outline(picture: Picture) -> tuple[Entry, ...]:
    """Cards are read only through Readings and buttons, which are made from the view."""
    labels = [label for label in picture.labels if label.spoken and label.text]
    entries = [
        Entry(f"label {i}", "LABEL", label.text, label.box) for i, label in enumerate(labels)
    ]
    for index, reading in enumerate(picture.readings):
        items = tuple(
            Entry(f"{reading_id(index)} item {i}", "LIST_ITEM", text, reading.box)
            for i, text in enumerate(reading.entries)
        )
        entries.append(Entry(reading_id(index), "LIST", reading.name, reading.box, None, items))
    for button in picture.buttons:
        entries.append(
            Entry(button.id, ROLES[button.role], spoken_name(button), button.box, button)
        )
    return tuple(entries)

"""Which control has the keyboard, and where Tab and the arrows take it."""

from typing import NamedTuple

from cardgui.gui.geometry import Box
from cardgui.gui.picture import Button, Look, Picture

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
# An arrow prefers a control that is in line to one that is merely near.
OFF_LINE_PENALTY = 3


class Stop(NamedTuple):
    id: str
    box: Box


def reading_id(index: int) -> str:
    return f"reading {index}"


def stops(picture: Picture, with_readings: bool) -> list[Stop]:
    """In the order declared. With a screen reader, Tab also visits what can only be read."""
    found = [Stop(button.id, button.box) for button in picture.buttons if button.enabled]
    if with_readings:
        found += [Stop(reading_id(i), reading.box) for i, reading in enumerate(picture.readings)]
    return found


def first_choice(buttons: list[Button]) -> str:
    """Where the focus starts: on what Enter would press, or else on the main control."""

    def rank(button: Button) -> tuple[bool, bool, bool]:
        return "Enter" not in button.keys, not button.move, button.look is Look.QUIET

    usable = [button for button in buttons if button.enabled]
    return min(usable, key=rank).id if usable else ""


def moved(all_stops: list[Stop], current: str, key: str) -> str:
    ids = [stop.id for stop in all_stops]
    here = ids.index(current)
    if key not in ARROWS:
        return ids[(here + (-1 if key == "Shift+Tab" else 1)) % len(ids)]
    (across, down), start = ARROWS[key], all_stops[here].box
    best, least = current, float("inf")
    for stop in all_stops:
        dx, dy = stop.box.cx - start.cx, stop.box.cy - start.cy
        ahead, aside = dx * across + dy * down, abs(dx * down + dy * across)
        clearance = (start.w if across else start.h) / 2
        if ahead > clearance and (distance := ahead + OFF_LINE_PENALTY * aside) < least:
            best, least = stop.id, distance
    return best

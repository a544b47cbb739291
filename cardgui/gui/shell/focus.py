"""Which control has the keyboard, and where Tab and the arrows take it."""

import math
from collections.abc import Sequence

from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.outline import Entry
from cardgui.gui.ui.picture import Button, Look

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
# An arrow prefers a control that is in line to one that is merely near.
OFF_LINE_PENALTY = 3
OFF_CENTRE_PENALTY = 0.1
PAUSE = "pause"

Stop = Button | Entry


def first_choice(buttons: list[Button]) -> str:
    """Where the focus starts: on what Enter would press, or else on the main control."""

    def rank(button: Button) -> tuple[bool, ...]:
        return (
            "Enter" in button.keys,
            bool(button.move),
            button.id == PAUSE,
            button.look is Look.PRIMARY,
            button.look is not Look.QUIET,
            not button.is_bare,  # HIT, before the deck that does the same
        )

    return max(buttons, key=rank).id if buttons else ""


def moved(stops: Sequence[Stop], current: str, key: str) -> str:
    """The id of the stop that a key leads to. Tab goes by order, and an arrow by place."""
    ids = [stop.id for stop in stops]
    here = ids.index(current)
    if key not in ARROWS:
        step = -1 if key.startswith("Shift+") else 1
        return ids[(here + step) % len(ids)]
    start = stops[here].box
    distances = {stop.id: _distance(start, stop.box, *ARROWS[key]) for stop in stops}
    nearest = min(ids, key=distances.__getitem__)
    return nearest if distances[nearest] < math.inf else current


def _distance(start: Box, end: Box, across: int, down: int) -> float:
    """From edge to edge, so that a large control is not passed over. Infinite if it is behind."""
    dx = end.cx - start.cx
    dy = end.cy - start.cy
    if dx * across + dy * down <= (start.w if across else start.h) / 2:
        return math.inf
    gap_x = max(0, abs(dx) - (start.w + end.w) / 2)
    gap_y = max(0, abs(dy) - (start.h + end.h) / 2)
    if across:
        return gap_x + OFF_LINE_PENALTY * gap_y + OFF_CENTRE_PENALTY * abs(dy)
    return gap_y + OFF_LINE_PENALTY * gap_x + OFF_CENTRE_PENALTY * abs(dx)

"""Tells meant input from what only follows it: a hasty click, or the rest of a typed word."""

import math
from enum import Enum, auto

from cardgui.gui.shell.scene import Scene
from cardgui.gui.ui.geometry import Point
from cardgui.gui.ui.picture import Button

TIME_TO_SEE = 0.4
TIME_TO_READ = 0.7
DOUBLE_CLICK = 0.25
# A click that comes this long after the last is no part of a flurry, and needs only a glance.
UNHURRIED = 0.5
TIME_TO_GLANCE = 0.1
# DEAL gives way to HIT, which takes a click only after so long with no other.
TIME_TO_DECIDE = 1.2
STILL_WITHIN = 6
# A letter, or an Enter, that comes this soon after the last letter belongs to the same word.
TIME_TO_TYPE = 3.0
TIME_TO_ENTER = 1.0


class Click(Enum):
    """What to make of a click."""

    MEANT = auto()
    DOUBLED = auto()  # The second half of a double click, which is part of the first
    TOO_SOON = auto()  # It is not taken, and the player is told so.


class Clicks:
    """Knows how long each button has been on show, and where the last click fell.

    A player who moves the pointer to a button means it. But one that appears under a still hand
    must be there for a moment first, or a run of clicks would sweep a result away unseen.
    """

    def __init__(self) -> None:
        self._point: Point = (math.inf, math.inf)
        self._meant_at = -math.inf
        self._clicked_at = -math.inf
        self._shown_at: dict[tuple[Scene, str], float] = {}
        self._has_gone_on = False  # Whether the last button only led on, as DEAL does

    def watch(self, scene: Scene, buttons: list[Button], now: float) -> None:
        """These buttons are in the frame that has just been drawn."""
        on_show = [
            (scene, button.id) for button in buttons if not (button.move and scene.is_behind)
        ]
        self._shown_at = {key: self._shown_at.get(key, now) for key in on_show}

    def forget(self) -> None:
        """After a move the same buttons are a new choice, even if nothing is animated."""
        self._shown_at = {}

    def judge(self, scene: Scene, button: Button | None, point: Point, now: float) -> Click:
        """Whether this click was meant for the button that it fell on."""
        is_still = math.dist(point, self._point) < STILL_WITHIN
        is_ready = button and self._is_ready(scene, button, is_still, now)
        self._point = point
        self._clicked_at = now
        if is_ready:
            self._meant_at = now
            self._has_gone_on = button is not None and _leads_on(button)
            return Click.MEANT
        if is_still and now - self._meant_at < DOUBLE_CLICK:
            return Click.DOUBLED
        return Click.TOO_SOON

    def _is_ready(self, scene: Scene, button: Button, is_still: bool, now: float) -> bool:
        if button.move and scene.is_behind:
            return False
        if not is_still:
            return True
        on_show_for = now - self._shown_at.get((scene, button.id), now)
        if not button.move:
            return on_show_for >= TIME_TO_READ
        if self._has_gone_on and not _leads_on(button):
            return min(on_show_for, now - self._clicked_at) >= TIME_TO_DECIDE
        is_unhurried = now - self._clicked_at >= UNHURRIED
        return on_show_for >= (TIME_TO_GLANCE if is_unhurried else TIME_TO_SEE)


def _leads_on(button: Button) -> bool:
    return "Enter" in button.keys


class Typing:
    """A player who types STAY means S, and not S, T, A and Y."""

    def __init__(self) -> None:
        self._words: tuple[str, ...] = ()
        self._typed = ""
        self._typed_at = -math.inf

    def goes_on(self, words: tuple[str, ...], key: str, now: float) -> bool:
        """Whether this key continues or enters a word, of those that were wanted when it began."""
        pause = now - self._typed_at
        self._typed_at = now
        if key == "Enter":
            is_entered = self._typed in self._words and pause < TIME_TO_ENTER
            self._typed = ""
            return is_entered
        longer = self._typed + key
        fits = any(word.startswith(longer) for word in self._words)
        if self._typed and fits and pause < TIME_TO_TYPE:
            self._typed = longer
            return True
        self._typed = key
        self._words = words
        return False

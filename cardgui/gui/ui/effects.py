"""Small motions that no rule depends on: hover, popping scores, results and scene changes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardgui.gui.ui import theme
from cardgui.gui.ui.easing import ease_out, hump, mix, phase
from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.picture import Label, Pip
from cardgui.gui.ui.sounds import Sound

HOVER_SECONDS = 0.11
POP_SECONDS = 0.28
POP_SWELL = 0.3
SCENE_CHANGE_SECONDS = 0.26

FLOURISH_SECONDS = 1.7
FLOURISH_PIPS = 44
FLOURISH_FADES_FROM = 0.6
PIP_SIZES = (14, 20, 28)
# The units that a pip travels, before gravity
SLOWEST = 210
FASTEST = 520
GRAVITY = 110
FLATTEN = 0.6
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # Successive turns by this never line up.

RAIN_SECONDS = 2.8
RAIN_PIPS = 72
RAIN_STARTS_BY = 0.45  # The last pip starts to fall at this share of the time.
RAIN_DRIFT = 26
GOLDEN_SHARE = (math.sqrt(5) - 1) / 2  # Its multiples, less their whole parts, spread out evenly.


class Sway(NamedTuple):
    """How far cards swing from their places, in card heights, how many times and for how long."""

    across: float
    down: float
    swings: float
    seconds: float = 0.55


SHAKE = Sway(0.05, 0, 3)
NOD = Sway(0, -0.07, 1)
LEAP = Sway(0, -0.2, 0.5)
DANCE = Sway(0.03, -0.13, 2.5, seconds=1.3)
SAG = Sway(0, 0.14, 0.5, seconds=1.3)


class Reaction(NamedTuple):
    """What greets a result. The cards of `piles` sway, and `sparkle` is a share of a full burst.

    If it `rains`, suit signs fall all over the window. results.py makes the usual ones.
    """

    sound: Sound | None
    sparkle: float = 0
    sway: Sway = NOD
    piles: tuple[str, ...] = ()
    rains: bool = False
    is_in_front: bool = False  # Whether the suit signs fly over the cards, and not behind them


class Effects:
    """Keeps how far each small motion has come, from 0 to 1, and moves them on with time."""

    def __init__(self) -> None:
        self.hover: dict[str, float] = {}
        self.scene_change = 1.0
        self.pointed_at = ""
        self._texts: dict[str, str] = {}
        self._pops: dict[str, float] = {}
        self._flourish = 1.0
        self._swayed = 1.0
        self._reaction = Reaction(None)
        self._origin = (0.0, 0.0)

    @property
    def is_moving(self) -> bool:
        """Whether any effect still needs more frames."""
        settled = {self.pointed_at: 1} if self.pointed_at else {}
        progress = min(self._flourish, self._swayed, self.scene_change)
        return self.hover != settled or bool(self._pops) or progress < 1

    def watch(self, labels: Sequence[Label]) -> None:
        """Pop each named label whose text has changed since the last frame."""
        texts = {label.pop: label.text for label in labels if label.pop}
        if self.scene_change == 1:
            self._pops |= {name: 0 for name, text in texts.items() if text != self._texts.get(name)}
        self._texts = texts

    def react(self, reaction: Reaction, origin: Point) -> None:
        """Start a reaction, with its sparkle coming from `origin`."""
        self._reaction = reaction
        self._origin = origin
        self._flourish = 0.0 if reaction.sparkle or reaction.rains else 1.0
        self._swayed = 0.0 if reaction.piles else 1.0

    def change_scene(self) -> None:
        """End the old scene's effects, and start the change to a new one."""
        self.skip()
        self.hover.clear()
        self.scene_change = 0

    def skip(self) -> None:
        """Finish everything but the hover at once."""
        self._flourish = 1
        self._swayed = 1
        self.scene_change = 1
        self._pops.clear()

    def advance(self, seconds: float) -> None:
        """Move every effect on by this long. With infinite seconds, they all finish at once."""
        step = seconds / HOVER_SECONDS
        glow = min(1, self.hover.pop(self.pointed_at, 0) + step)
        self.hover = {name: level - step for name, level in self.hover.items() if level > step}
        if self.pointed_at:
            self.hover[self.pointed_at] = glow
        step = seconds / POP_SECONDS
        self._pops = {name: done + step for name, done in self._pops.items() if done + step < 1}
        lasts = RAIN_SECONDS if self._reaction.rains else FLOURISH_SECONDS
        self._flourish = min(1, self._flourish + seconds / lasts)
        self._swayed = min(1, self._swayed + seconds / self._reaction.sway.seconds)
        self.scene_change = min(1, self.scene_change + seconds / SCENE_CHANGE_SECONDS)

    @property
    def zooms(self) -> dict[str, float]:
        """How much each popping label is enlarged now, by its `pop` name."""
        return {name: 1 + POP_SWELL * hump(ease_out(done)) for name, done in self._pops.items()}

    @property
    def sways(self) -> dict[str, Point]:
        """How far each swaying pile is from its place now, in card heights."""
        sway = self._reaction.sway
        swing = math.sin(math.tau * sway.swings * self._swayed) * (1 - self._swayed)
        if not swing:
            return {}
        return dict.fromkeys(self._reaction.piles, (sway.across * swing, sway.down * swing))

    @property
    def is_flourishing(self) -> bool:
        """Whether suit signs are in the air."""
        return self._flourish < 1

    @property
    def is_in_front(self) -> bool:
        """Whether the suit signs are drawn over the scene."""
        return self._reaction.is_in_front

    def flourish(self, window: Box) -> list[Pip]:
        """The brass and ivory suit signs that are in the air now."""
        if not self.is_flourishing:
            return []
        return self._rain(window) if self._reaction.rains else self._fountain()

    def _rain(self, window: Box) -> list[Pip]:
        pips = []
        for i in range(RAIN_PIPS):
            starts = RAIN_STARTS_BY * i / RAIN_PIPS
            fallen = phase(self._flourish, starts, starts + 1 - RAIN_STARTS_BY)
            x = window.w * (i * GOLDEN_SHARE % 1) + RAIN_DRIFT * math.sin(i + math.tau * fallen)
            y = mix(-PIP_SIZES[-1], window.h + PIP_SIZES[-1], fallen)
            pips.append(_pip(i, x, y, alpha=1))
        return pips

    def _fountain(self) -> list[Pip]:
        """It keeps above the verdict."""
        x, y = self._origin
        flown = ease_out(self._flourish)
        fall = GRAVITY * self._flourish**2
        alpha = 1 - phase(self._flourish, FLOURISH_FADES_FROM, 1)
        pips = []
        for i in range(round(FLOURISH_PIPS * self._reaction.sparkle)):
            reach = flown * mix(SLOWEST, FASTEST, i / FLOURISH_PIPS)
            across = math.cos(i * GOLDEN_ANGLE)
            down = -abs(math.sin(i * GOLDEN_ANGLE)) * FLATTEN
            pips.append(_pip(i, x + across * reach, y + down * reach + fall, alpha))
        return pips


def _pip(number: int, x: float, y: float, alpha: float) -> Pip:
    """The suits and the sizes take turns."""
    size = PIP_SIZES[number % len(PIP_SIZES)]
    ink = theme.IVORY if size == PIP_SIZES[0] else theme.BRASS
    return Pip("SHDC"[number % 4], x, y, size, ink, alpha)

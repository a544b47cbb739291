"""Plays the steps of a game one after another. It knows times, but no places or pixels."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cardgui.gui.ui.easing import clamp
from cardgui.gui.ui.showpieces import Shuffle
from cardgui.gui.ui.sounds import Sound

STEP_BACK_SECONDS = 0.25


class Motion(NamedTuple):
    """How a step is shown. All times are in seconds.

    The step waits for `beat`, and moves for `seconds`. The next step starts `gap` after
    this one lands; a negative gap overlaps them. `stagger` is the share of the time over
    which the cards that move are spread. A step of no seconds is passed over unseen.
    One that `clears` the table takes the old text away as it starts, not as it lands.
    """

    seconds: float = 0
    beat: float = 0
    gap: float = 0
    stagger: float = 0
    sound: Sound | None = None
    clears: bool = False
    shuffle: Shuffle | None = None


@dataclass
class Flight:
    """The change from one step's picture to its neighbour's."""

    source: int
    target: int
    motion: Motion
    elapsed: float = 0
    has_started: bool = False

    @property
    def progress(self) -> float:
        """From 0, until its beat is over, to 1 when it lands."""
        moved = self.elapsed - self.motion.beat
        if self.motion.seconds:
            return clamp(moved / self.motion.seconds)
        return 1 if moved >= 0 else 0


class Timeline:
    """`shown` is the last step to have landed: its view is the one on display."""

    def __init__(
        self,
        motion_of: Callable[[int], Motion],
        on_start: Callable[[Motion], None],
        on_land: Callable[[int], None],
    ) -> None:
        self._motion_of = motion_of
        self._on_start = on_start
        self._on_land = on_land
        self.paused = False
        self.reset(0, 0)

    def reset(self, shown: int, last: int, first: int = 0) -> None:
        """Stepping back stops at `first`."""
        self.first = first
        self.shown = shown
        self.last = last
        self.flights: list[Flight] = []
        self._until_next = 0.0

    @property
    def is_behind(self) -> bool:
        """Whether there is something that the player has not seen yet."""
        return self.shown < self.last or bool(self.flights)

    @property
    def is_moving(self) -> bool:
        """Whether a step is in flight, or about to start."""
        return bool(self.flights) or (self.shown < self.last and not self.paused)

    @property
    def newest(self) -> int:
        """The last step to have started."""
        return self.flights[-1].target if self.flights else self.shown

    def advance(self, seconds: float) -> None:
        """Let time pass: start the steps that are due, and land those that have arrived."""
        for flight in self.flights:
            flight.elapsed += seconds
        self._until_next -= seconds
        while not self.paused and self._until_next <= 0 and self.newest < self.last:
            motion = self._motion_of(self.newest + 1)
            late = -self._until_next
            self.flights.append(Flight(self.newest, self.newest + 1, motion, late))
            self._until_next = motion.beat + motion.seconds + motion.gap - late
        if self.paused or self.newest == self.last:
            self._until_next = max(self._until_next, 0) if self.flights else 0
        for flight in self.flights:
            if not flight.has_started and flight.elapsed >= flight.motion.beat:
                flight.has_started = True
                self._on_start(flight.motion)
        while self.flights and self.flights[0].progress == 1:
            self._land(self.flights.pop(0).target)

    def finish(self) -> None:
        """Land everything at once, in order."""
        self.settle()
        while self.shown < self.last:
            self._land(self.shown + 1)

    def step_forward(self) -> None:
        """Pause, and play the next step that can be seen."""
        self.paused = True
        self.settle()
        while self.shown < self.last:
            motion = self._motion_of(self.shown + 1)
            if motion.seconds:
                self.flights.append(Flight(self.shown, self.shown + 1, motion._replace(beat=0)))
                return
            self._land(self.shown + 1)

    def step_back(self) -> None:
        """Pause, and go back over the last step that could be seen."""
        self.paused = True
        self.settle()
        target = self.shown
        while target > self.first and not self._motion_of(target).seconds:
            target -= 1
        if target > self.first:
            self.flights.append(Flight(self.shown, target - 1, Motion(STEP_BACK_SECONDS)))

    def settle(self) -> None:
        """Land the steps that are in flight, and start no others."""
        while self.flights:
            self._land(self.flights.pop(0).target)
        self._until_next = 0

    def _land(self, index: int) -> None:
        self.shown = index
        self._on_land(index)

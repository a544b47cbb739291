"""Pause, step and speed: the same controls wherever steps can be watched."""

from cardgui.gui.playback.timeline import Timeline
from cardgui.gui.ui.picture import Button
from cardgui.words import controls as words

RATES = {1.0: "1", 2.0: "2", 4.0: "4", 0.5: "½"}


class Transport:
    """The buttons that drive a timeline by hand. `rate` is the speed that has been chosen."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.rate = 1.0

    def reset(self) -> None:
        """Play, at the usual speed."""
        self._timeline.paused = False
        self.rate = 1.0

    def buttons(self, index: int, can_restart: bool) -> list[Button]:
        """Back, pause, step and speed, as they are at the step with this index."""
        return [self.back(index), self.pause(index, can_restart), self.step(index), self.speed()]

    # Page Up and Page Down step too, since that is what a presenter's clicker sends.

    def back(self, index: int) -> Button:
        """The button that goes back one step."""
        button = Button("step back", words.BACK(), ("J", "PgUp"), self._timeline.step_back)
        return button._replace(enabled=index != self._timeline.first, detail=words.BACK_DETAIL())

    def step(self, index: int) -> Button:
        """The button that goes forward one step."""
        button = Button("step", words.STEP(), ("L", "PgDn"), self._timeline.step_forward)
        return button._replace(enabled=index != self._timeline.last, detail=words.STEP_DETAIL())

    def pause(self, index: int, can_restart: bool) -> Button:
        """The button that pauses or plays, or at the end starts again if it `can_restart`."""
        if can_restart and index == self._timeline.last:
            return Button("pause", words.AGAIN(), ("K",), self._restart)
        label = words.PLAY() if self._timeline.paused else words.PAUSE()
        return Button("pause", label, ("K",), self._pause_or_play)

    def speed(self) -> Button:
        """The button that changes to the next speed."""
        return Button("speed", words.SPEED(rate=RATES[self.rate]), ("V",), self._next_rate)

    def _pause_or_play(self) -> None:
        self._timeline.paused = not self._timeline.paused

    def _restart(self) -> None:
        timeline = self._timeline
        timeline.reset(timeline.first, timeline.last, timeline.first)
        timeline.paused = False

    def _next_rate(self) -> None:
        rates = list(RATES)
        self.rate = rates[(rates.index(self.rate) + 1) % len(rates)]

"""Counts the time between frames, and keeps them to the screen's pace."""

import time
from collections.abc import Callable


class FrameClock:
    """Like `pygame.time.Clock`, but a test can say what time it is. `now` is this frame's."""

    def __init__(self, read: Callable[[], float]) -> None:
        self.read = read
        self.now = read()
        self._due = self.now

    def tick(self) -> float:
        """Begin a frame. Returns the seconds since the last one began."""
        before = self.now
        self.now = self.read()
        return self.now - before

    def sleep_out_frame(self, frame_seconds: float) -> None:
        """It counts from the last deadline, so that oversleeping does not add up."""
        now = self.read()
        self._due = max(now, self._due + frame_seconds)
        time.sleep(self._due - now)

    def restart(self) -> None:
        """After a rest, the next frame is due at once."""
        self._due = self.read()

"""Plays sounds from a thread of its own. With no audio device it is simply silent."""

import threading
import time
from enum import Enum, auto
from itertools import count, product
from queue import Empty, SimpleQueue
from typing import NamedTuple

from cardgui.gui.desktop.mixer import Mixer, NoSoundError
from cardgui.gui.sound.synth import CARD_SOUNDS, RATE, SOUNDS, synthesise
from cardgui.gui.ui.sounds import Sound

VARIANTS = 3
# An open mixer costs CPU even in silence, so it is closed after this long.
CLOSE_AFTER_SECONDS = 3
RETRY_AFTER_SECONDS = 60
TOO_LATE_SECONDS = 0.4
# A sound server that has stalled never answers, so closing waits only this long.
PATIENCE_SECONDS = 1


class Sounding(NamedTuple):
    """A request for a sound. If it has waited too long since `made_at`, it is dropped."""

    sound: Sound
    volume: float
    speed: float
    made_at: float


class Rehearse(NamedTuple):
    """A request to make every sound for this speed, and play none."""

    speed: float


class Stop(Enum):
    """How much to stop: the sounds, the device as well, or the thread as well."""

    SOUNDS = auto()
    DEVICE = auto()
    THREAD = auto()


Request = Sounding | Rehearse | Stop


class Speaker:
    """Every method returns at once, except `close`."""

    def __init__(self) -> None:
        self._requests: SimpleQueue[Request] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._samples: dict[tuple[Sound, int, float], bytes] = {}
        self._turns = count()
        self._mixer: Mixer | None = None
        self._retry_at = 0.0
        self.is_stalled = False  # Whether `close` gave up waiting

    def play(self, sound: Sound, volume: float, speed: float) -> None:
        """Play a sound, at a volume from 0 to 1, in time with animations at this speed."""
        self._send(Sounding(sound, volume, speed, time.monotonic()))

    def rehearse(self, speed: float) -> None:
        """Make the sounds now. Made when first wanted, they would compete with the frames."""
        self._send(Rehearse(speed))

    def _send(self, request: Request) -> None:
        self._requests.put(request)
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()

    def hush(self) -> None:
        """Cut short whatever is playing."""
        if self._thread:
            self._requests.put(Stop.SOUNDS)

    def close(self) -> None:
        """Close the sound device, and wait for the thread to end."""
        if self._thread and not self.is_stalled:
            self._requests.put(Stop.THREAD)
            self._thread.join(PATIENCE_SECONDS)
            self.is_stalled = self._thread.is_alive()

    def _serve(self) -> None:
        while True:
            try:
                request = self._requests.get(timeout=CLOSE_AFTER_SECONDS if self._mixer else None)
            except Empty:
                request = Stop.DEVICE
            if isinstance(request, Rehearse):
                self._rehearse(request.speed)
            elif isinstance(request, Sounding):
                self._sound(request)
            elif self._mixer and request is Stop.SOUNDS:
                self._mixer.stop()
            elif self._mixer:
                self._mixer.close()
                self._mixer = None
            if request is Stop.THREAD:
                return

    def _rehearse(self, speed: float) -> None:
        for variant, sound in product(range(VARIANTS), SOUNDS):
            if self._requests.empty():
                self._samples_of(sound, variant, speed)

    def _samples_of(self, sound: Sound, variant: int, speed: float) -> bytes:
        key = (sound, variant, speed) if sound in CARD_SOUNDS else (sound, 0, 1.0)
        if key not in self._samples:
            if len(self._samples) == VARIANTS * len(SOUNDS):
                self._samples.clear()
            self._samples[key] = synthesise(*key).tobytes()
        return self._samples[key]

    def _sound(self, request: Sounding) -> None:
        now = time.monotonic()
        if now < self._retry_at or now - request.made_at > TOO_LATE_SECONDS:
            return
        try:
            self._mixer = self._mixer or Mixer(RATE)
        except NoSoundError:
            self._retry_at = time.monotonic() + RETRY_AFTER_SECONDS
            return
        samples = self._samples_of(request.sound, next(self._turns) % VARIANTS, request.speed)
        self._mixer.play(samples, request.volume)

"""Plays sounds from a thread of its own. With no audio device it is simply silent."""

import ctypes
import os
import sys
import threading
import time
from contextlib import suppress
from itertools import count, product
from queue import Empty, SimpleQueue
from typing import NamedTuple

import pygame

from cardgui.gui.sound.synth import RATE, SOUNDS, synthesise

VARIANTS = 3
BUFFER_SAMPLES = 512
# An open mixer costs CPU even in silence, so it is closed after this long.
CLOSE_AFTER_SECONDS = 3
RETRY_AFTER_SECONDS = 60
TOO_LATE_SECONDS = 0.4


class Request(NamedTuple):
    name: str
    volume: float
    speed: float
    made_at: float


HUSH, QUIT, REHEARSAL = "hush", "quit", "rehearsal"


class Speaker:
    def __init__(self) -> None:
        self._requests: SimpleQueue[Request | str] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._samples: dict[tuple[str, int, float], bytes] = {}
        self._turns = count()
        self._retry_at = 0.0

    def play(self, name: str, volume: float, speed: float) -> None:
        self._send(Request(name, volume, speed, time.monotonic()))

    def rehearse(self, speed: float) -> None:
        """Make the sounds now. Made when first wanted, they would compete with the frames."""
        self._send(Request(REHEARSAL, 0, speed, time.monotonic()))

    def _send(self, request: Request) -> None:
        self._requests.put(request)
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()

    def hush(self) -> None:
        if self._thread:
            self._requests.put(HUSH)

    def close(self) -> None:
        if self._thread:
            self._requests.put(QUIT)
            self._thread.join(CLOSE_AFTER_SECONDS)

    def _serve(self) -> None:
        _quieten_alsa()
        is_open = False
        while True:
            try:
                request = self._requests.get(timeout=CLOSE_AFTER_SECONDS if is_open else None)
            except Empty:
                request = ""
            try:
                if isinstance(request, Request) and request.name == REHEARSAL:
                    self._rehearse(request.speed)
                elif isinstance(request, Request):
                    is_open = self._sound(request) or is_open
                elif request == HUSH and is_open:
                    pygame.mixer.stop()
                elif is_open:
                    is_open = False
                    pygame.mixer.quit()
            except (pygame.error, NotImplementedError):
                # No device, or it went away, or pygame was built without a mixer.
                self._retry_at = time.monotonic() + RETRY_AFTER_SECONDS
                is_open = bool(pygame.mixer) and bool(pygame.mixer.get_init())
            if request == QUIT:
                return

    def _rehearse(self, speed: float) -> None:
        for variant, name in product(range(VARIANTS), SOUNDS):
            if self._requests.empty():
                self._samples_of(name, variant, speed)

    def _samples_of(self, name: str, variant: int, speed: float) -> bytes:
        key = name, variant, speed
        if key not in self._samples:
            if len(self._samples) == VARIANTS * len(SOUNDS):
                self._samples.clear()
            self._samples[key] = synthesise(*key).tobytes()
        return self._samples[key]

    def _sound(self, request: Request) -> bool:
        """Returns whether the mixer was used."""
        now = time.monotonic()
        if now < self._retry_at or now - request.made_at > TOO_LATE_SECONDS:
            return False
        if not pygame.mixer.get_init():
            if _windows_has_no_device():
                return False
            pygame.mixer.init(RATE, size=-16, channels=1, buffer=BUFFER_SAMPLES, allowedchanges=0)
        samples = self._samples_of(request.name, next(self._turns) % VARIANTS, request.speed)
        sound = pygame.mixer.Sound(buffer=samples)
        sound.set_volume(request.volume)
        sound.play()
        return True


def _quieten_alsa() -> None:
    """With no sound card, ALSA would print eight lines of errors at every try."""
    if sys.platform == "linux":
        with suppress(OSError):  # ALSA is not installed.
            # Any harmless C function will do. One in Python would make the audio thread wait.
            ignore = ctypes.CDLL(None).getpid
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ignore)


def _windows_has_no_device() -> bool:
    """SDL would wait eight seconds for one to appear, and pygame would stop every thread."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False

"""SDL's mixer, called directly: `pygame.mixer` stops every thread while it opens the device."""

import ctypes
import os
import sys

import pygame

from cardgui.gui.desktop.libraries import SDL, installed, linked_by

BUFFER_SAMPLES = 512
# From SDL.h, SDL_audio.h and SDL_mixer.h.
AUDIO = 0x10
SIGNED_16_BIT = 0x8010
MONO = 1
FULL_VOLUME = 128
ANY_CHANNEL = -1
ALL_CHANNELS = -1
NO_REPEATS = 0


class NoSoundError(RuntimeError):
    """There is no sound device, or it could not be opened."""


class Chunk(ctypes.Structure):
    """One sound, as SDL's mixer wants it: a Mix_Chunk."""

    _fields_ = (
        ("is_freed_by_sdl", ctypes.c_int),
        ("samples", ctypes.c_char_p),
        ("length", ctypes.c_uint32),
        ("volume", ctypes.c_uint8),
    )


class Mixer:
    """The sound device, open until `close`."""

    def __init__(self, rate: int) -> None:
        if not pygame.mixer or _windows_has_no_device():
            raise NoSoundError
        _quieten_alsa()
        self._library = linked_by(pygame.mixer, "SDL2_mixer.dll")
        # SDL does not copy a chunk, so each channel's is kept alive here.
        self._playing: dict[int, Chunk] = {}
        if self._library.Mix_OpenAudioDevice(rate, SIGNED_16_BIT, MONO, BUFFER_SAMPLES, None, 0):
            SDL.SDL_QuitSubSystem(AUDIO)
            raise NoSoundError

    def play(self, samples: bytes, volume: float) -> None:
        """Start playing these 16-bit mono samples, at a volume from 0 to 1."""
        chunk = Chunk(False, samples, len(samples), round(volume * FULL_VOLUME))
        channel = self._library.Mix_PlayChannel(ANY_CHANNEL, ctypes.byref(chunk), NO_REPEATS)
        self._playing[channel] = chunk

    def stop(self) -> None:
        """Cut off every sound that is playing."""
        self._library.Mix_HaltChannel(ALL_CHANNELS)

    def close(self) -> None:
        """Give the device back to the system."""
        self._library.Mix_CloseAudio()
        SDL.SDL_QuitSubSystem(AUDIO)


def _quieten_alsa() -> None:
    """With no sound card, ALSA would print eight lines of errors at every try."""
    alsa = installed("libasound.so.2") if sys.platform == "linux" else None
    if alsa:
        # Any harmless C function will do. One in Python would make the audio thread wait.
        alsa.snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


def _windows_has_no_device() -> bool:
    """SDL would wait eight seconds for one to appear, and the game could not close meanwhile."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False

import time
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from cardgui.gui.sound import speaker
from cardgui.gui.sound.synth import SOUNDS


@pytest.mark.parametrize("devices", [0, 1])
def test_the_mixer_is_opened_only_if_windows_has_a_device(monkeypatch, devices):
    """Opening it with none freezes the window for eight seconds."""
    system, mixer = Mock(), Mock()
    system.windll.winmm.waveOutGetNumDevs.return_value = devices
    mixer.get_init.return_value = None
    monkeypatch.delenv("SDL_AUDIODRIVER")
    monkeypatch.setattr(speaker, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(speaker, "ctypes", system)
    monkeypatch.setattr(speaker.pygame, "mixer", mixer)
    never_late = time.monotonic() + 3600
    speaker.Speaker()._sound(speaker.Request(next(iter(SOUNDS)), 1, 1, never_late))
    assert mixer.init.call_count == devices

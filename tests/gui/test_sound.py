"""The sounds themselves, and silence when there is nothing to play them on."""

import os
import queue
import subprocess
import sys
from pathlib import Path

import pytest
from driver import stacked

from cardgui.gui.desktop import mixer
from cardgui.gui.desktop.libraries import SDL
from cardgui.gui.sound import speaker, synth
from cardgui.gui.ui.sounds import Sound


@pytest.mark.parametrize("name", synth.SOUNDS)
def test_each_sound_is_audible_unclipped_clickless_and_varied(name):
    one, other = (synth.synthesise(name, variant, 1.0) for variant in (0, 1))
    assert 0.05 < max(map(abs, one)) / synth.FULL_SCALE < 0.9
    assert abs(one[0]) + abs(one[-1]) < 100
    assert one != other and len(one) < 3.5 * synth.RATE


def test_a_result_is_louder_than_any_card():
    level = {name: synth.loudness(synth.synthesise(name, 0, 1.0)) for name in synth.SOUNDS}
    cards = max(level[name] for name in (Sound.SLIDE, Sound.FLIP, Sound.RIFFLE, Sound.OVERHAND))
    assert level[Sound.WIN] > level[Sound.NOD] > level[Sound.LOSS] > 1.4 * cards


def test_a_game_makes_its_sounds_until_it_is_muted(open_app, monkeypatch):
    heard = []
    monkeypatch.setattr(speaker.Speaker, "play", lambda self, name, *rest: heard.append(name))
    driver = open_app(stacked("twenty-one"), volume=30)
    driver.press("1", *"HHHHS", "Y", "S")
    assert list(dict.fromkeys(heard)) == [
        Sound.RIFFLE,
        Sound.FLIP,
        Sound.SHINE,
        Sound.BIG_WIN,
        Sound.SLIDE,
        Sound.BRIEF_RIFFLE,
        Sound.LOSS,
    ]
    heard.clear()
    driver.press("M", "Y", "H")
    assert heard == []


def test_no_device_means_silence_and_no_second_try(monkeypatch):
    attempts = []
    escaped = []
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    monkeypatch.setattr(speaker, "Mixer", lambda rate: attempts.append(rate) or mixer.Mixer(rate))
    monkeypatch.setattr("threading.excepthook", escaped.append)
    monkeypatch.setattr(speaker, "TOO_LATE_SECONDS", 1000)
    box = speaker.Speaker()
    for _ in range(3):
        box.play(Sound.SLIDE, 0.3, 1.0)
    box.close()
    assert len(attempts) == 1 and escaped == []
    assert not SDL.SDL_WasInit(mixer.AUDIO)


def test_the_mixer_is_closed_once_all_is_quiet(monkeypatch):
    closed = queue.Queue()
    close = mixer.Mixer.close
    monkeypatch.setattr(mixer.Mixer, "close", lambda self: closed.put(close(self)))
    monkeypatch.setattr(speaker, "CLOSE_AFTER_SECONDS", 0.01)
    monkeypatch.setattr(speaker, "TOO_LATE_SECONDS", 1000)
    box = speaker.Speaker()
    box.play(Sound.SLIDE, 0.3, 1.0)
    closed.get(timeout=30)
    assert not SDL.SDL_WasInit(mixer.AUDIO)
    box.close()


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_a_missing_sound_card_prints_nothing():
    program = (
        "import pygame; from cardgui.gui.sound.speaker import Sound, Speaker\n"
        "speaker = Speaker(); speaker.play(Sound.FLIP, 1, 1); speaker.close()\n"
        "try: pygame.mixer.init()\n"
        "except pygame.error: print('no device')"
    )
    environment = os.environ | {
        "SDL_AUDIODRIVER": "alsa",
        "AUDIODEV": "no-such-card",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    done = subprocess.run(
        [sys.executable, "-c", program],
        env=environment,
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=True,
    )
    assert (done.stdout, done.stderr) == ("no device\n", "")


# As SDL does with a stalled sound server: closing the device never returns, and nor does quitting.
STALLED = """
import atexit, sys, threading, pygame
from cardgui import cli
from cardgui.gui.app import App
from cardgui.gui.sound import speaker

opened = threading.Event()
for_ever = threading.Event().wait

class StalledMixer:
    def __init__(self, rate): atexit.register(for_ever)
    def play(self, samples, volume): opened.set()
    def close(self): for_ever()

def run(app):
    app.session.speaker.play(speaker.Sound.SLIDE, 1, 1)
    opened.wait()
    {ending}

speaker.Mixer, speaker.TOO_LATE_SECONDS, App.run = StalledMixer, 1000, run
sys.exit(cli.main([]))
"""


@pytest.mark.parametrize(("ending", "status"), [("pass", 0), ("1 / 0", 1)])
def test_the_process_ends_even_if_the_sound_server_has_stalled(ending, status):
    command = [sys.executable, "-c", STALLED.format(ending=ending)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, timeout=60)
    assert done.returncode == status
    assert b"Traceback" not in done.stderr

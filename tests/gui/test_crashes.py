"""A fault is logged and explained, and cannot lock the player out or cost a healthy game."""

import threading
from contextlib import closing

import pygame
import pytest

from cardgui.catalogue import CATALOGUE
from cardgui.gui import start
from cardgui.gui.app import App
from cardgui.gui.games.twenty_one.table import TwentyOneTable
from cardgui.gui.screens.history import HistoryScene
from cardgui.gui.shell import crash
from cardgui.gui.ui.sounds import Sound
from cardgui.storage.folders import data_folder
from cardgui.storage.lock import Lock
from cardgui.storage.opening import Opening
from cardgui.storage.store import Store


@pytest.fixture
def told(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGUI_HOME", str(tmp_path))
    messages = []
    monkeypatch.setattr(crash, "tell_error", messages.append)
    return messages


def run(place="", deal=None):
    return start.run(CATALOGUE, Opening(place, deal), Lock(data_folder()))


def unfinished(folder):
    with closing(Store(folder)) as store:
        return store.unfinished_games()


def test_a_game_that_fails_twice_is_set_aside(tmp_path, monkeypatch, told):
    monkeypatch.setattr(TwentyOneTable, "lay_out", lambda *arguments: 1 / 0)
    assert run("twenty-one", 31415) == 1
    log = (tmp_path / "crash.log").read_text(encoding="utf-8")
    assert "deal: 31415" in log and "moves:" in log and "ZeroDivisionError" in log
    assert str(tmp_path / "crash.log") in told[0] and "Traceback" not in told[0]
    assert unfinished(tmp_path)
    assert run("twenty-one") == 1
    assert not unfinished(tmp_path) and "moved to the history" in told[1]


def test_a_window_that_is_not_saving_does_not_say_that_the_game_is_saved(monkeypatch, told):
    monkeypatch.setattr(TwentyOneTable, "lay_out", lambda *arguments: 1 / 0)
    with closing(Store()):
        assert run("twenty-one") == 1
    assert "Something went wrong" in told[0] and "is saved" not in told[0]


def test_no_sound_outlives_a_fault(monkeypatch, told):
    sounding = set()

    def sound_and_fail(app):
        before = set(threading.enumerate())
        app.session.speaker.play(Sound.WIN, 1, 1)
        sounding.update(set(threading.enumerate()) - before)
        raise ZeroDivisionError

    monkeypatch.setattr(App, "run", sound_and_fail)
    assert run() == 1
    assert sounding and not any(thread.is_alive() for thread in sounding)


def test_faults_in_the_history_are_not_blamed_on_a_game_that_was_left(tmp_path, monkeypatch, told):
    monkeypatch.setattr(HistoryScene, "lay_out", lambda scene: 1 / 0)
    keys = [pygame.Event(pygame.KEYDOWN, key=key) for key in (pygame.K_ESCAPE, pygame.K_h)]
    monkeypatch.setattr(pygame.event, "get", lambda: keys)
    assert [run("twenty-one") for _ in range(2)] == [1, 1]
    assert unfinished(tmp_path) == {"twenty-one"}
    assert "moved to the history" not in told[1]


def test_running_out_of_memory_is_logged_and_blamed_on_no_game(tmp_path, monkeypatch, told):
    monkeypatch.setattr(TwentyOneTable, "lay_out", lambda *arguments: bytearray(2**62))
    assert [run("twenty-one") for _ in range(2)] == [1, 1]
    assert all("run out of memory" in message for message in told)
    assert (tmp_path / "crash.log").read_text().count("MemoryError\n") == 2
    assert unfinished(tmp_path) == {"twenty-one"}

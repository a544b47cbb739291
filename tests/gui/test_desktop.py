"""How the window fits a screen, keeps time, repeats keys and draws while it is dragged."""

import ctypes
import gc
import os
import string
import sys
from collections import defaultdict
from types import SimpleNamespace

import pygame
import pytest
from driver import stacked

from cardgui.gui.desktop import display, events
from cardgui.gui.desktop.libraries import SDL
from cardgui.gui.desktop.placement import opening_place
from cardgui.gui.shell import frame_clock, keys, memory
from cardgui.storage.settings import read_settings

FULL_HD, ON_THE_LEFT = (0, 0, 1920, 1080), (-1280, 0, 1280, 1024)


@pytest.mark.parametrize(
    "size, position, screens, expected",
    [
        (None, None, [FULL_HD], (320, 156, 1280, 800)),
        (None, None, [(0, 0, 3840, 2160)], (785, 387, 2270, 1419)),
        (None, None, [(0, 0, 1280, 672)], (26, 45, 1228, 614)),  # 1920×1080 at 150%, with a bar
        (None, None, [(0, 28, 1024, 572)], (21, 60, 983, 540)),
        (None, None, [(0, 0, 640, 480)], (0, 32, 640, 448)),
        ((1000, 700), None, [FULL_HD], (460, 206, 1000, 700)),
        ((10, 10), None, [FULL_HD], (560, 256, 800, 600)),
        ((3000, 2000), (-600, -500), [FULL_HD], (0, 32, 1920, 1048)),
        ((900, 700), (-1000, 90), [FULL_HD, ON_THE_LEFT], (-1000, 90, 900, 700)),
        ((900, 700), (-1000, 90), [FULL_HD], (510, 206, 900, 700)),
        ((900, 700), (1200, -50), [FULL_HD], (1020, 32, 900, 700)),
    ],
)
def test_the_window_opens_wholly_on_a_screen(size, position, screens, expected):
    assert opening_place(size, position, [*map(pygame.Rect, screens)]) == expected


@pytest.mark.parametrize(
    "text, position", [("[-1000, 0]", (-1000, 0)), ("[1e3, 0]", None), ("[0, -99999]", None)]
)
def test_a_saved_position_may_be_left_of_the_main_screen(text, position):
    assert read_settings([("position", text)]).position == position


def test_oversleeping_does_not_slow_the_frames(open_app, monkeypatch):
    driver, frames, oversleep = open_app(), 50, 0.002
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [100, 144])

    def sleep(seconds):
        driver.now += seconds + oversleep

    monkeypatch.setattr(frame_clock, "time", SimpleNamespace(sleep=sleep))
    driver.press("1", settle=False)
    driver.app.wait()
    start = driver.now
    for _ in range(frames):
        driver.tick(0.003)
        driver.app.wait()
    assert driver.now - start == pytest.approx(frames / 100, abs=2 * oversleep)


def hold(driver, monkeypatch, name):
    with monkeypatch.context() as patch:
        patch.setattr(pygame.key, "get_pressed", lambda: defaultdict(lambda: True))
        driver.press(name)
        for _ in range(3):
            driver.tick(keys.REPEAT_AFTER_SECONDS)
    driver.settle()


def test_a_held_key_makes_one_move(open_app, monkeypatch):
    driver = open_app(stacked("twenty-one"), speed="off")
    driver.press("1")
    hold(driver, monkeypatch, "H")
    assert driver.session.play.game.moves == ("hit",)


def test_a_held_backspace_presses_no_button_again(open_app, monkeypatch):
    """It is also the key that undoes a move."""
    driver, pressed = open_app(), []
    monkeypatch.setattr(driver.app.inputs, "key", lambda name, now: pressed.append(name))
    hold(driver, monkeypatch, "Backspace")
    assert pressed == ["Backspace"]


def test_a_held_tab_moves_on_until_it_is_let_go(open_app, monkeypatch):
    driver, pressed = open_app(), []
    monkeypatch.setattr(driver.app.inputs, "key", lambda name, now: pressed.append(name))
    hold(driver, monkeypatch, "Tab")
    count = len(pressed)
    driver.tick(keys.REPEAT_AFTER_SECONDS)
    assert len(pressed) == count > 3


@pytest.mark.parametrize("key", "/,ß")
def test_the_question_mark_needs_no_text_input(key):
    names = (
        keys.key_name(pygame.Event(pygame.KEYDOWN, key=ord(key), mod=mod))
        for mod in (pygame.KMOD_LSHIFT, 0)
    )
    assert [*names] == ["?", keys.OTHER]


# What each layout has in the places of a US keyboard's A to Z.
HEBREW = "שנבגקכעיןחלךצמםפ/רדאוה'סטז"
GREEK = "αβψδεφγηιξκλμνοπ;ρστθωςχυζ"
DVORAK = "axje.uidchtnmbrl'poygk,qf;"


def names_of_letter_keys(monkeypatch, layout, mod=0):
    keymap = {place: ord(sign) for place, sign in enumerate(layout, pygame.KSCAN_A)}
    monkeypatch.setattr(SDL, "SDL_GetKeyFromScancode", lambda place: keymap.get(place, 0))
    return [
        keys.key_name(pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=mod))
        for place, key in keymap.items()
    ]


@pytest.mark.parametrize("mod", [0, pygame.KMOD_LSHIFT])
@pytest.mark.parametrize("layout", [HEBREW, GREEK], ids=["Hebrew", "Greek"])
def test_letters_go_by_place_on_a_layout_without_latin_ones(monkeypatch, layout, mod):
    assert names_of_letter_keys(monkeypatch, layout, mod) == list(string.ascii_uppercase)


def test_a_latin_layout_keeps_its_own_letters_and_signs(monkeypatch):
    expected = [sign.upper() if sign.isalpha() else keys.OTHER for sign in DVORAK]
    assert names_of_letter_keys(monkeypatch, DVORAK) == expected


def test_a_thread_on_windows_waits_a_whole_millisecond_for_its_turn(monkeypatch):
    asked = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "setswitchinterval", asked.append)
        patch.setattr(gc, "set_threshold", lambda threshold: None)
        memory.tune_interpreter()
    microseconds = int(1e6 * asked[0])
    assert microseconds // 1000 == 1  # As Python/condvar.h rounds it.


def test_text_input_is_off_once_the_window_has_the_focus(open_app):
    driver = open_app()
    pygame.key.start_text_input()
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.tick()
    assert not SDL.SDL_IsTextInputActive()


def expose():
    """As SDL does on a timer while the window is held. This reaches the real event watch."""
    SDL.SDL_PushEvent(ctypes.byref(events.SdlEvent(events.WINDOW_EVENT, change=events.EXPOSED)))


def test_the_cards_move_on_while_the_window_is_held(open_app, monkeypatch):
    monkeypatch.setattr(events, "BLOCKING_DRIVERS", ("dummy",))
    driver, pictures = open_app(draws=True), set()
    driver.press("1", settle=False)
    for _ in range(8):  # Until the shuffle is well under way
        driver.tick(0.1)

    def drag():
        for _ in range(5):
            driver.now += 0.1
            expose()
            pictures.add(driver.app.window.surface.get_buffer().raw)

    monkeypatch.setattr(SDL, "SDL_PumpEvents", drag)
    driver.tick()
    assert len(pictures) == 5


def test_a_fault_while_the_window_is_held_reaches_the_crash_report(open_app, monkeypatch):
    open_app()
    monkeypatch.setattr(events, "BLOCKING_DRIVERS", ("dummy",))
    monkeypatch.setattr(SDL, "SDL_PumpEvents", expose)
    with pytest.raises(ZeroDivisionError):
        events.Events(redraw=lambda: expose() or 1 / 0).take()


@pytest.mark.parametrize(
    "has_libdecor, has_egl, has_x11, expected",
    [(1, 1, 1, "wayland"), (0, 1, 1, "x11"), (1, 0, 1, "x11"), (0, 1, 0, "wayland"), (1, 0, 0, "")],
)
def test_wayland_is_used_where_it_works(monkeypatch, has_libdecor, has_egl, has_x11, expected):
    environment = {"WAYLAND_DISPLAY": "wayland-0"} | ({"DISPLAY": ":0"} if has_x11 else {})
    connected = []

    def connect():
        assert not connected, "A second init does nothing"
        names = environment.get("SDL_VIDEODRIVER", "x11,wayland").split(",")
        connected.append(next(name for name in names if name == "wayland" or has_x11))

    video = SimpleNamespace(init=connect, quit=connected.clear, get_driver=lambda: connected[0])
    monkeypatch.setattr(pygame, "display", video)
    monkeypatch.setattr(display, "os", SimpleNamespace(environ=environment, devnull=os.devnull))
    monkeypatch.setattr(display, "installed", lambda name: has_libdecor)
    monkeypatch.setattr(SDL, "SDL_GL_LoadLibrary", lambda path: 0 if has_egl else -1)
    if expected:
        display.open_display()
        assert connected == [expected]
    else:
        with pytest.raises(display.NoDisplayError, match="EGL"):
            display.open_display()

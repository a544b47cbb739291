"""The bridge against stand-ins for accesskit's adapters, which exist only on their own systems.

The stand-ins have the signatures of accesskit-python's src/windows.rs, macos.rs and unix.rs.
"""

import sys
from types import SimpleNamespace

import pygame
import pytest
from driver import stacked
from private_desktop import until

from cardgui.gui.access import bridge, orca, reader_keys
from cardgui.gui.desktop import sdl

accesskit = pytest.importorskip("accesskit", exc_type=ImportError)
SHOWN = 0x04  # From SDL_video.h.


class Panic(BaseException):
    """A panic in Rust arrives as pyo3's PanicException, which `except Exception` lets by."""


class StandIn:
    def __init__(self, handle, activate, request):
        self.handle, self.activate, self.request = handle, activate, request
        self.updates, self.focus_states, self.unraised = [], [], 0

    def _queued_events(self):
        self.unraised += 1
        return SimpleNamespace(raise_events=self._raise)

    def _raise(self):
        self.unraised -= 1

    def update_if_active(self, factory):
        self.updates.append(factory())
        return self._queued_events()

    @property
    def announced(self):
        nodes = self.updates[-1].nodes
        return [node.value for _, node in nodes if node.live == accesskit.Live.POLITE]

    @property
    def numbers(self):
        return {node.label: number for number, node in self.updates[-1].nodes}


class MacStandIn(StandIn):
    def update_view_focus_state(self, is_focused):
        self.focus_states.append(is_focused)
        return self._queued_events()


@pytest.fixture
def open_on(open_app, monkeypatch):
    from cardgui.gui.access import adapter

    adapter._forward_focus_on_macos.cache_clear()  # Each test stands for a new process.
    forwarded, opened, open_window = [], [], pygame.Window

    def open_and_note(*arguments, **flags):
        opened.append(open_window(*arguments, **flags))
        return opened[-1]

    def add_forwarder(window_class):
        if window_class in forwarded:
            raise Panic
        forwarded.append(window_class)

    monkeypatch.setattr(pygame, "Window", open_and_note)

    def open_on(system):
        made = []

        def maker(kind):
            def make(handle, activate, request):
                if sdl.is_in_state(opened[-1], SHOWN):
                    raise Panic
                made.append(kind(handle, activate, request))
                return made[-1]

            return make

        windows = SimpleNamespace(SubclassingAdapter=maker(StandIn))
        macos = SimpleNamespace(
            SubclassingAdapter=SimpleNamespace(for_window=maker(MacStandIn)),
            add_focus_forwarder_to_window_class=add_forwarder,
        )
        name, module = ("windows", windows) if system == "win32" else ("macos", macos)
        monkeypatch.setattr(accesskit, name, module, raising=False)
        for module in adapter, bridge:
            monkeypatch.setattr(module, "sys", SimpleNamespace(platform=system))
        monkeypatch.setattr(pygame.display, "get_driver", lambda: system)
        driver = open_app(stacked("twenty-one"))
        (native,) = made
        assert forwarded == (["SDLWindow"] if system == "darwin" else [])
        assert native.updates == []
        assert native.activate() is None
        driver.post(pygame.WINDOWFOCUSGAINED)
        tick_until(driver, lambda: native.updates)
        return driver, native

    return open_on


def tick_until(driver, look):
    until(lambda: driver.tick() or look(), lambda: "for the bridge")


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_the_adapter_is_told_everything_and_can_press(open_on, system):
    driver, native = open_on(system)
    assert native.handle == driver.app.window.native.handle
    assert isinstance(native.handle, int)
    speech_after(driver, native, "1")
    assert native.updates[-1].focus == native.numbers["HIT"]
    native.request(SimpleNamespace(action=accesskit.Action.CLICK, target=native.numbers["HIT"]))
    tick_until(driver, lambda: any("7 of Clubs" in text for text in native.announced))
    assert all(update.tree is not None for update in native.updates)
    assert native.unraised == 0
    assert native.focus_states[-1:] == ([True] if system == "darwin" else [])


def test_a_second_window_opens_on_macos_as_in_the_apps_self_play(open_on):
    open_on("darwin")
    _, native = open_on("darwin")
    assert "Twenty-One" in " ".join(filter(None, native.numbers))


def test_accessibility_being_on_shows_a_mouse_user_nothing(open_on):
    driver, _ = open_on("win32")
    inputs = driver.app.inputs
    assert inputs.has_reader
    assert inputs.focus_box is None
    driver.click("twenty-one")
    driver.press("Space")
    assert inputs.focus_box is None
    assert not driver.session.play.game.moves

    boxes = {button.box for button in driver.picture.buttons if button.enabled}
    visited = set()
    for _ in boxes:
        driver.press("Tab")
        visited.add(inputs.focus_box)
    assert visited == boxes


def test_nothing_is_sent_while_nothing_changes(open_on):
    driver, native = open_on("win32")
    speech_after(driver, native)
    native.updates.clear()
    driver.post(pygame.MOUSEMOTION, pos=(1, 1))
    driver.settle()
    assert native.updates == []


def spoken(updates):
    """What a reader would say of these: each new name of the focus, and each new announcement."""
    said = []
    name = None
    told = set()
    for update in updates:
        focused = dict(update.nodes)[update.focus].label
        if name not in (None, focused):
            said.append(focused)
        name = focused
        for number, node in update.nodes:
            if node.live == accesskit.Live.POLITE and number not in told:
                told.add(number)
                said += node.value.splitlines()
    return said


def speech_after(driver, native, *keys):
    def wait_out_the_pauses():
        for _ in range(4):
            driver.tick(bridge.PAUSE_SECONDS * 1.5)

    wait_out_the_pauses()
    before = len(spoken(native.updates))
    driver.press(*keys)
    wait_out_the_pauses()
    return spoken(native.updates)[before:]


@pytest.mark.parametrize("speed", ["off", "fast"])
def test_the_card_that_busts_you_comes_before_play_again(open_on, speed):
    driver, native = open_on("win32")
    driver.session.change(speed=speed)
    driver.press("1", "H", "H", "H", "H")
    speech_after(driver, native)
    node = native.updates[-1].focus
    assert speech_after(driver, native, "H") == [
        "You draw the King of Clubs. Total 31.",
        "You lose: bust! Your 31 is over 21.",
        "Play again?",
        "Play again",
    ]
    assert native.updates[-1].focus == node


def test_each_card_of_the_trick_is_heard_once_and_in_order(open_on):
    driver, native = open_on("win32")
    driver.press("2")
    columns = [line for line in speech_after(driver, native, "1") if line.startswith("Column")]
    assert [(line[:8], line.count(" of ")) for line in columns] == [
        ("Column 1", 7),
        ("Column 2", 7),
        ("Column 3", 7),
    ]


def test_f5_repeats_all_the_news_of_the_last_move(open_on):
    driver, native = open_on("win32")
    driver.press("1")
    news = speech_after(driver, native, "H")
    assert len(news) == 2
    assert speech_after(driver, native, "F5") == news
    assert speech_after(driver, native, "F5") == news


def test_windows_is_told_a_dialogs_title_and_a_buttons_key(open_on):
    driver, native = open_on("win32")
    assert any(line.startswith("Settings. Language.") for line in speech_after(driver, native, "O"))
    speech_after(driver, native, "Esc")
    assert dict(native.updates[-1].nodes)[native.numbers["Help"]].description == "Key: F1"


def test_a_focused_switch_speaks_once(open_on):
    driver, native = open_on("win32")
    driver.press("4")
    driver.app.inputs.request("coach", click=False)
    assert (
        speech_after(driver, native, "Enter") == []
    )  # The reader speaks the change in the switch that has the focus.


def test_the_prompt_is_announced_once_if_no_card_has_to_land_first(open_app):
    driver = open_app(speed="off")
    driver.press("3")
    assert sum(text.startswith("Choose") for text in driver.session.announcements) == 1


def test_the_game_plays_without_the_package(open_app, monkeypatch):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    for name in "adapter", "nodes":
        monkeypatch.delitem(sys.modules, f"cardgui.gui.access.{name}", raising=False)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "a real one")
    driver = open_app(stacked("twenty-one"))
    driver.press("1", "S")
    assert driver.has("again")
    assert not driver.app.inputs.has_reader


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
@pytest.mark.parametrize(
    ("script", "needs_help"),
    [
        ("echo 3.38.2", True),
        ("echo 43.1", True),
        ("echo 45.beta", True),
        ("echo 45.1", True),
        ("echo 45.2", False),
        ("echo 46.alpha", False),
        ("echo Orca version 48.1, AT-SPI2 version: 2.56.2", False),
        ("echo", False),
        ("echo 43.1; exit 1", False),
        (None, False),
    ],
)
def test_only_an_old_orca_is_told_through_descriptions(tmp_path, monkeypatch, script, needs_help):
    if script:
        (tmp_path / "orca").write_text(f'#!/bin/sh\n[ "$1" = --version ] && {script}')
        (tmp_path / "orca").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    ask_afresh = orca.misses_announcements.__wrapped__
    assert ask_afresh() is needs_help


@pytest.mark.parametrize(("lock", "is_played"), [(0, False), (pygame.KMOD_NUM, True)])
def test_without_num_lock_the_keypad_is_orcas(open_on, monkeypatch, lock, is_played):
    driver, _ = open_on("win32")
    monkeypatch.setattr(reader_keys, "sys", SimpleNamespace(platform="linux"))
    driver.post(pygame.KEYDOWN, key=pygame.K_KP_1, mod=lock)
    driver.settle()
    assert driver.has("hit") == is_played

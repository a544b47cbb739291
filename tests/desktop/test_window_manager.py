"""The window under Openbox: its place, full screen, the clipboard and held keys."""

import re
import signal
import subprocess
import sys
from contextlib import closing

import pytest
from private_desktop import PATIENCE_SECONDS, opened_desktop, until
from real_window import RealWindow

from cardgui.storage.store import Store

PLACE = {"position": (210, 130), "window": (820, 620)}
MAXIMISED = "maximized_vert,maximized_horz"


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    yield from opened_desktop(tmp_path_factory)


class ManagedWindow(RealWindow):
    def tell_manager(self, *request):
        self.desktop.run("wmctrl", "-i", "-r", self.id, *request)

    def place(self):
        lines = self.desktop.run("xwininfo", "-id", self.id)
        x, y, width, height = map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", lines))
        return {"position": (x, y), "window": (width, height)}

    def await_place(self, place):
        until(lambda: self.place() == place, self.place)

    def await_state(self, state, wanted=True):
        def states():
            return self.desktop.run("xprop", "-id", self.id, "_NET_WM_STATE")

        until(lambda: (state in states()) == wanted, states)

    def close_by_manager(self):
        self.desktop.run("wmctrl", "-i", "-c", self.id)
        assert self.process.wait(PATIENCE_SECONDS) == 0


@pytest.fixture
def open_window(desktop, tmp_path):
    opened = []

    def open_window(*arguments, **settings):
        opened.append(ManagedWindow(desktop, tmp_path, arguments, **settings))
        opened[-1].take_keyboard()
        return opened[-1]

    yield open_window
    for window in opened:
        window.close()


def saved(folder, *names):
    with closing(Store(folder)) as store:
        return {name: getattr(store.settings, name) for name in names}


def test_the_window_comes_back_where_it_was_and_maximised(open_window, tmp_path):
    window = open_window()
    window.node("Settings")  # By now the game has put the window in its place.
    window.tell_manager("-e", "10,210,130,820,620")  # 10: the place leaves out the frame.
    until(lambda: saved(tmp_path, *PLACE) == PLACE, lambda: saved(tmp_path, *PLACE))
    window.tell_manager("-b", f"add,{MAXIMISED}")
    until(lambda: saved(tmp_path, "maximised")["maximised"], lambda: "for it to be saved")
    window.close_by_manager()

    window = open_window(**saved(tmp_path, "window"))
    window.await_state("MAXIMIZED")
    window.tell_manager("-b", f"remove,{MAXIMISED}")
    window.await_place(PLACE)


def test_full_screen_follows_the_manager_and_its_size_is_not_saved(open_window, tmp_path):
    window = open_window(**PLACE)
    window.press("Settings")

    def await_full_screen(wanted):
        window.await_state("FULLSCREEN", wanted)
        until(lambda: ("checked" in window.node("Full screen")["states"]) == wanted, lambda: wanted)

    window.xdotool("key", "F11")
    await_full_screen(True)
    window.tell_manager("-b", "remove,fullscreen")
    await_full_screen(False)
    window.xdotool("key", "alt+Return")
    await_full_screen(True)
    window.xdotool("key", "F11")
    await_full_screen(False)
    window.tell_manager("-b", "add,fullscreen")
    await_full_screen(True)
    window.close_by_manager()
    assert saved(tmp_path, "window") == {"window": PLACE["window"]}


def test_a_program_that_asks_to_paste_and_goes_does_no_harm(desktop, open_window):
    window = open_window("twenty-one", "--deal", "31415")
    window.listen("STAY?")
    window.xdotool("key", "d", "c")
    paste = "xclip", "-o", "-selection", "clipboard"
    window.listen("has been copied")
    window.process.send_signal(signal.SIGSTOP)
    assert desktop.run("timeout", "0.5", *paste, check=False) == ""
    window.process.send_signal(signal.SIGCONT)
    assert desktop.run(*paste) == "31415"
    window.close_by_manager()


def test_a_late_message_to_a_window_that_has_gone_does_no_harm(desktop):
    """SDL wakes the loop by one, on a second connection, and hears of the error as it quits."""
    program = """
import ctypes, pygame
from cardgui.gui.desktop.display import open_display
open_display()
window = ctypes.c_ulong(pygame.Window().handle)
pygame.quit()
xlib = ctypes.CDLL("libX11.so.6")
xlib.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(xlib.XOpenDisplay(None))
client_message = (ctypes.c_long * 24)(33, 0, 0, 0, 0, 0, 8)
assert xlib.XSendEvent(display, window, False, 0, client_message)
xlib.XCloseDisplay(display)"""
    process = desktop.start(sys.executable, "-c", program, stdout=subprocess.DEVNULL)
    assert process.wait(PATIENCE_SECONDS) == 0


def test_the_game_does_not_outlive_a_window_that_is_destroyed(open_window):
    window = open_window()
    window.node("Settings")
    window.xdotool("windowclose", window.id)
    window.process.wait(PATIENCE_SECONDS)


def test_a_held_backspace_goes_on_erasing(open_window):
    window = open_window("twenty-one")
    window.listen("STAY?")
    window.xdotool("key", "d", "1", "2", "3")
    window.listen("1 2 3")
    window.xdotool("keydown", "BackSpace")
    try:
        assert window.listen("mpty")[:2] == ["1 2.", "1."]
    finally:
        window.xdotool("keyup", "BackSpace")

"""Two real starts on one folder of saved data."""

import signal
import sys

import pytest
from private_desktop import PATIENCE_SECONDS, opened_desktop, until
from real_window import RealWindow

# The real start, but for how long it waits for an answer.
IMPATIENT_START = """
import sys
from cardgui.cli import main
from cardgui.storage import handover
handover.PATIENCE_SECONDS = 0.2
sys.exit(main(sys.argv[1:]))"""


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    yield from opened_desktop(tmp_path_factory)


@pytest.fixture
def first(desktop, tmp_path):
    window = RealWindow(desktop, tmp_path, ["twenty-one", "--deal", "2024"])
    window.take_keyboard()
    window.node("STAY")
    yield window
    window.close()


def test_a_second_start_brings_the_window_forward_with_its_game(desktop, first, tmp_path):
    first.xdotool("windowminimize", "--sync", first.id)
    command = sys.executable, "-m", "cardgui", "trick", "--deal", "7"
    second = desktop.start(*command, env={"CARDGUI_HOME": str(tmp_path)})
    assert second.wait(PATIENCE_SECONDS) == 0
    first.node("Deal no. 7")
    until(
        lambda: desktop.run("xdotool", "getactivewindow", check=False) == first.id,
        lambda: "for the window to come forward",
    )


def test_beside_a_stopped_window_a_start_does_not_save_and_after_a_kill_one_does(
    desktop, first, tmp_path
):
    first.process.send_signal(signal.SIGSTOP)
    second = RealWindow(desktop, tmp_path, ["trick"], program=["-c", IMPATIENT_START])
    try:
        second.take_keyboard()
        first.process.kill()
        second.listen("your games in this window are not being saved")
        assert second.quit() == 0
    finally:
        second.close()
    third = RealWindow(desktop, tmp_path, ["twenty-one"])
    try:
        third.node("Deal no. 2024")
        assert "not being saved" not in third.everything()
    finally:
        third.close()


@pytest.mark.parametrize(
    "hide",
    [["wmctrl", "-s", "1"], ["wmctrl", "-k", "on"]],
    ids=["on another workspace", "with the desktop showing"],
)
def test_a_second_start_brings_the_window_to_where_the_player_is(desktop, first, tmp_path, hide):
    def is_in_view():
        return "IsViewable" in desktop.run("xwininfo", "-id", first.id)

    desktop.run(*hide)
    until(lambda: not is_in_view(), lambda: "for the window to go")
    workspace = desktop.run("xdotool", "get_desktop")
    second = desktop.start(sys.executable, "-m", "cardgui", env={"CARDGUI_HOME": str(tmp_path)})
    assert second.wait(PATIENCE_SECONDS) == 0
    until(is_in_view, lambda: "for the window to come")
    assert desktop.run("xdotool", "get_desktop") == workspace

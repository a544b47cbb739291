"""With no terminal, faults and waits are shown by the desktop's own dialog program."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="stands in for Linux's zenity")

ROOT = Path(__file__).parents[2]
MESSAGE = '<b>"100%" of $(it)'
TELL = f"from cardgui.launch.report import tell_error; tell_error({MESSAGE!r})"


def run(folder, code, stderr, linger="", display="none"):
    """Returns what a stand-in for zenity was asked to show, and what was printed."""
    shown = folder / "shown"
    zenity = folder / "zenity"
    zenity.write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" > "$SHOWN"\n{linger}')
    zenity.chmod(0o755)
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=ROOT,
        env={"PATH": str(folder), "DISPLAY": display, "SHOWN": str(shown)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=stderr,
        text=True,
        timeout=20,
        check=True,
    )
    return shown.read_text().splitlines() if shown.exists() else [], done.stderr


def test_a_fault_that_can_be_read_is_only_printed(tmp_path):
    assert run(tmp_path, TELL, subprocess.PIPE) == ([], MESSAGE + "\n")


@pytest.mark.parametrize("before", ["", "import sys; sys.stderr = None; "])
def test_a_fault_that_nobody_could_read_is_shown(tmp_path, before):
    shown, _ = run(tmp_path, before + TELL, subprocess.DEVNULL)
    assert shown[-1] == f"--text={MESSAGE}"


def test_no_dialog_is_tried_without_a_desktop(tmp_path):
    assert run(tmp_path, TELL, subprocess.DEVNULL, display="") == ([], None)


def test_a_wait_is_shown_until_it_is_over(tmp_path):
    code = """
import os, time
from cardgui.launch.waiting import please_wait
with please_wait("Installing"):
    while not os.path.exists(os.environ["SHOWN"]) or not os.path.getsize(os.environ["SHOWN"]):
        time.sleep(0.01)"""
    shown, _ = run(tmp_path, code, subprocess.DEVNULL, linger="exec /bin/sleep 60")
    assert shown[-1] == "--text=Installing"

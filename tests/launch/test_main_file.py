"""main.py as a file: its first line, and a copy that has been parted from the rest."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cardgui import APP_NAME, __version__

MAIN = Path(__file__).parents[2] / "main.py"
PATIENCE = 20
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell or terminal")


def test_windows_launcher_finds_no_first_line_to_obey():
    """py.exe looks up `/usr/bin/env python3` on PATH, and tries to run a line such as `/bin/sh`."""
    assert not MAIN.read_text("utf-8-sig").startswith("#!")


@posix_only
@pytest.mark.parametrize("shell", ["sh", "bash"])
def test_a_shell_runs_it_with_its_arguments_and_exit_status(shell):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        [shell, "-c", "./main.py --version; ./main.py --text --deck 'no such.deck'"],
        cwd=MAIN.parent,
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout) == (2, f"{APP_NAME} {__version__}\n")
    assert "no such.deck" in done.stderr


def start_alone(folder, stdin):
    command = [sys.executable, "-S", "-E", shutil.copy(MAIN, folder)]
    return subprocess.Popen(command, stdin=stdin, stderr=subprocess.PIPE, text=True)


def test_alone_it_says_to_extract_the_folder_and_keeps_no_script_waiting(tmp_path):
    with start_alone(tmp_path, subprocess.PIPE) as child:
        assert child.wait(PATIENCE) == 1
        assert child.stderr.read().endswith("extract the whole folder first.\n")


@posix_only
def test_alone_in_a_console_it_waits_for_enter(tmp_path):
    keyboard, console = os.openpty()
    os.write(keyboard, b"\n")
    with start_alone(tmp_path, console) as child:
        assert child.wait(PATIENCE) == 1
        assert child.stderr.read().endswith("Press Enter to close.\n")
    os.set_blocking(console, False)
    with pytest.raises(BlockingIOError):  # The Enter has been read.
        os.read(console, 1)
    os.close(keyboard)
    os.close(console)

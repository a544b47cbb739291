"""Shows that something is happening, before there is a pygame to show it with."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from cardgui import APP_NAME
from cardgui.launch.report import has_desktop, has_no_console, print_aside

_WINDOWS_BOX = "import ctypes, sys; ctypes.windll.user32.MessageBoxW(None, *sys.argv[1:], 0x40)"
_APPLE_BOX = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"


@contextmanager
def please_wait(message: str) -> Iterator[None]:
    """Print the message and, if nobody could read it there, show it until the block ends."""
    print_aside(message)
    box = _open_box(message) if has_no_console() and has_desktop() else None
    try:
        yield
    finally:
        if box:
            box.terminate()
            box.wait()


def _open_box(message: str) -> subprocess.Popen[bytes] | None:
    for command in _commands(message):
        try:
            return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        except OSError:
            continue
    return None


def _commands(message: str) -> list[list[str]]:
    if sys.platform == "win32":
        return [[sys.executable, "-I", "-c", _WINDOWS_BOX, message, APP_NAME]]
    if sys.platform == "darwin":
        return [["osascript", "-e", _APPLE_BOX, APP_NAME, message]]
    return [
        ["zenity", "--info", "--no-markup", f"--title={APP_NAME}", f"--text={message}"],
        ["kdialog", f"--title={APP_NAME}", f"--msgbox={message}"],
        ["xmessage", "-center", "-title", APP_NAME, message],
        ["notify-send", "--", APP_NAME, message],
    ]

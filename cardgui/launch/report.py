"""Tells the player of a fault or a wait, whether or not there is a terminal to tell it in.

Python 2.7 reads this file too, to say that it is too old.
"""

import os
import stat
import sys
from contextlib import contextmanager

from cardgui import APP_NAME

MYPY = False
if MYPY:
    from collections.abc import Iterator  # noqa: F401
    from subprocess import Popen  # noqa: F401

# A script may be running these, with nobody there to close a dialog.
_TERMINAL_FLAGS = ("--text", "--history", "--help", "-h", "--version")
_WINDOWS_WAIT_BOX = "import ctypes, sys; ctypes.windll.user32.MessageBoxW(None, *sys.argv[1:], 0)"
_WINDOWS_ERROR_BOX = 0x10 | 0x10000  # MB_ICONERROR | MB_SETFOREGROUND
_WINDOWS_QUERY_RIGHT = 0x1000  # PROCESS_QUERY_LIMITED_INFORMATION
_MOST_CONSOLE_PROCESSES = 16
_LONGEST_PATH = 1024
_APPLE_ALERT = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"


def tell_error(message):
    # type: (str) -> None
    """Print to stderr. If nobody could read it there, also show it until it is dismissed."""
    print_aside(message)
    if not (_may_open_dialog() and (_has_no_console() or _console_closes_with_us())):
        return
    if sys.platform == "win32":  # In this process, since a built app has no Python to start.
        import ctypes

        # Python 2's strings are bytes, which the wide function would show as nonsense.
        text = ctypes.c_wchar_p(message)
        title = ctypes.c_wchar_p(APP_NAME)
        ctypes.windll.user32.MessageBoxW(None, text, title, _WINDOWS_ERROR_BOX)
    else:
        dialog = _open_dialog(message, is_error=True)
        if dialog:
            dialog.wait()


@contextmanager
def please_wait(message):
    # type: (str) -> Iterator[None]
    """Print to stderr. If nobody could read it there, also show it until the block ends."""
    print_aside(message)
    is_shown = _may_open_dialog() and _has_no_console()
    dialog = _open_dialog(message, is_error=False) if is_shown else None
    try:
        yield
    finally:
        if dialog:
            dialog.terminate()
            dialog.wait()


def print_aside(message):
    # type: (str) -> None
    """Print to stderr, if there is one that works."""
    if sys.stderr is None:
        return
    try:
        sys.stderr.write(message + "\n")
        sys.stderr.flush()
    except (IOError, OSError, ValueError):
        return


def _may_open_dialog():
    # type: () -> bool
    return has_desktop() and not any(flag in sys.argv[1:] for flag in _TERMINAL_FLAGS)


def _has_no_console():
    # type: () -> bool
    """Whether we were started from a desktop: no terminal, and no program reading stderr."""
    if sys.stderr is None:
        return True
    if os.name == "nt" or any(os.isatty(stream) for stream in (0, 1, 2)):
        return False
    try:
        return not stat.S_ISFIFO(os.fstat(2).st_mode)
    except OSError:
        return True


def has_desktop():
    # type: () -> bool
    """Whether this system seems to have a desktop that a window could open on."""
    if sys.platform in ("win32", "darwin"):
        return True
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def _console_closes_with_us():
    # type: () -> bool
    """A double-click on Windows opens a console that holds Python and its launchers only."""
    if sys.platform == "win32" and os.isatty(2):
        import ctypes

        kernel = ctypes.WinDLL("kernel32")
        kernel.OpenProcess.restype = ctypes.c_void_p
        ids = (ctypes.c_ulong * _MOST_CONSOLE_PROCESSES)()
        count = kernel.GetConsoleProcessList(ids, len(ids))
        programs = []
        for process_id in ids[:count]:
            path = ctypes.create_unicode_buffer(_LONGEST_PATH)
            process = ctypes.c_void_p(kernel.OpenProcess(_WINDOWS_QUERY_RIGHT, False, process_id))
            length = ctypes.c_ulong(len(path))
            kernel.QueryFullProcessImageNameW(process, 0, path, ctypes.byref(length))
            kernel.CloseHandle(process)
            programs.append(os.path.basename(path.value).lower())
        return bool(programs) and all(name.startswith(("py", "cardgui")) for name in programs)
    return False


def _open_dialog(message, is_error):
    # type: (str, bool) -> Popen[bytes] | None
    """The first of the desktop's dialog programs that starts. The message is only an argument."""
    import subprocess

    if is_error:
        zenity = "--error"
        kdialog = "--error="
    else:
        zenity = "--info"
        kdialog = "--msgbox="
    urgency = "--urgency=critical" if is_error else "--urgency=normal"
    if sys.platform == "win32":
        commands = [[sys.executable, "-I", "-c", _WINDOWS_WAIT_BOX, message, APP_NAME]]
    elif sys.platform == "darwin":
        commands = [["osascript", "-e", _APPLE_ALERT, APP_NAME, message]]
    else:
        commands = [
            ["zenity", zenity, "--no-markup", "--title=" + APP_NAME, "--text=" + message],
            ["kdialog", "--title=" + APP_NAME, kdialog + message],
            ["xmessage", "-center", "-title", APP_NAME, APP_NAME + "\n\n" + message],
            ["notify-send", urgency, "--", APP_NAME, message],
        ]
    for command in commands:
        try:
            with open(os.devnull, "r+b") as nothing:
                return subprocess.Popen(command, stdin=nothing, stdout=nothing)
        except OSError:
            continue
    return None

"""Tells the player of a fault, whether or not there is a terminal to tell it in.

Python 2.7 reads this file too, to say that it is too old.
"""

import os
import stat
import sys

from cardgui import APP_NAME

_WINDOWS_ERROR_BOX = 0x10 | 0x10000  # MB_ICONERROR | MB_SETFOREGROUND
_WINDOWS_QUERY_RIGHT = 0x1000  # PROCESS_QUERY_LIMITED_INFORMATION
_MOST_CONSOLE_PROCESSES = 16
_LONGEST_PATH = 1024
_APPLE_ALERT = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"


def tell_error(message):
    # type: (str) -> None
    """Print to stderr. If nobody could read it there, also show it until it is dismissed."""
    print_aside(message)
    if has_no_console() or _console_closes_with_us():
        _show_dialog(message)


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


def has_no_console():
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


def _show_dialog(message):
    # type: (str) -> None
    if sys.platform == "win32":
        import ctypes

        # Python 2's strings are bytes, which the wide function would show as nonsense.
        text, title = (ctypes.c_wchar_p(words) for words in (message, APP_NAME))
        ctypes.windll.user32.MessageBoxW(None, text, title, _WINDOWS_ERROR_BOX)
    elif has_desktop():
        import subprocess

        for command in _dialog_commands(message):
            try:
                subprocess.call(command)
            except OSError:
                continue
            return


def _dialog_commands(message):
    # type: (str) -> list[list[str]]
    """The desktop's own dialog programs, best first. The message is only ever an argument."""
    if sys.platform == "darwin":
        return [["osascript", "-e", _APPLE_ALERT, APP_NAME, message]]
    return [
        ["zenity", "--error", "--no-markup", "--title=" + APP_NAME, "--text=" + message],
        ["kdialog", "--title=" + APP_NAME, "--error=" + message],
        ["xmessage", "-center", "-title", APP_NAME, APP_NAME + "\n\n" + message],
        ["notify-send", "--urgency=critical", "--", APP_NAME, message],
    ]

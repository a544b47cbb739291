"""Writes a Windows shortcut through the shell's own COM interfaces.

WScript.Shell would be shorter, but it can neither take every path nor set an app id.
"""

import ctypes
import subprocess
import sys
from pathlib import Path
from uuid import UUID

_SHELL_LINK_CLASS = UUID("00021401-0000-0000-C000-000000000046").bytes_le
_SHELL_LINK = UUID("000214F9-0000-0000-C000-000000000046").bytes_le
_PERSIST_FILE = UUID("0000010B-0000-0000-C000-000000000046").bytes_le
_PROPERTY_STORE = UUID("886D8EEB-8CF2-4446-8D02-CDBA1DBDCF99").bytes_le
_APP_ID_KEY = UUID("9F4C2855-9F79-4B39-A8D0-E1D42DE1D5F3").bytes_le + (5).to_bytes(4, "little")
_IN_PROCESS = 1
_WIDE_STRING = 31
_DESKTOP_FOLDER = 0x10  # CSIDL_DESKTOPDIRECTORY
_LONGEST_PATH = 260

# Each method's place in its interface's table.
_QUERY_INTERFACE = 0
_RELEASE = 2
_SET_DESCRIPTION = 7
_SET_ARGUMENTS = 11
_SET_ICON = 17
_SET_PATH = 20
_SET_VALUE = 6
_COMMIT = 7
_SAVE = 6


class _TextValue(ctypes.Structure):
    """A PROPVARIANT that holds a string."""

    _fields_ = (
        ("kind", ctypes.c_ushort),
        ("reserved", ctypes.c_ushort * 3),
        ("text", ctypes.c_wchar_p),
        ("padding", ctypes.c_void_p),
    )


def desktop_folder() -> Path:
    """The user's Desktop. Windows is asked, since OneDrive moves it."""
    path = ctypes.create_unicode_buffer(_LONGEST_PATH)
    if sys.platform == "win32":
        ctypes.OleDLL("shell32").SHGetFolderPathW(None, _DESKTOP_FOLDER, None, 0, path)
    return Path(path.value)


def write_link(path: Path, command: list[str], icon: Path, description: str, app_id: str) -> None:
    """Write a shortcut that runs the command. Raises OSError if Windows refuses."""
    if sys.platform == "win32":
        ole = ctypes.OleDLL("ole32")
        ole.CoInitialize(None)
        link = ctypes.c_void_p()
        properties = ctypes.c_void_p()
        file = ctypes.c_void_p()
        try:
            ole.CoCreateInstance(
                _SHELL_LINK_CLASS, None, _IN_PROCESS, _SHELL_LINK, ctypes.byref(link)
            )
            _call(link, _SET_PATH, command[0])
            _call(link, _SET_ARGUMENTS, subprocess.list2cmdline(command[1:]))
            _call(link, _SET_DESCRIPTION, description)
            _call(link, _SET_ICON, str(icon), 0)
            _call(link, _QUERY_INTERFACE, _PROPERTY_STORE, ctypes.byref(properties))
            value = _TextValue(kind=_WIDE_STRING, text=app_id)
            _call(properties, _SET_VALUE, _APP_ID_KEY, ctypes.byref(value))
            _call(properties, _COMMIT)
            _call(link, _QUERY_INTERFACE, _PERSIST_FILE, ctypes.byref(file))
            _call(file, _SAVE, str(path), True)
        finally:
            for interface in filter(None, (file, properties, link)):
                _call(interface, _RELEASE)


def _call(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
    """A pointer can carry every argument used here: text, bytes, references and small numbers."""
    if sys.platform == "win32":
        signature = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * (1 + len(arguments)))
        table = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        signature(table[method])(interface, *arguments)

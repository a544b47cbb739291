"""--install-shortcut and --remove-shortcut: Card Table in the applications menu."""

import os
import plistlib
import shlex
import shutil
import sys
from pathlib import Path

from cardgui import APP_ID, APP_NAME, WINDOWS_APP_ID, __version__
from cardgui.launch.pythons import is_store_python
from cardgui.launch.report import tell_error
from cardgui.launch.windows_link import desktop_folder, write_link
from cardgui.resources import data_folder
from cardgui.words import launch as say

_MAC_BUNDLE_ID = "cardgui.shortcut"


def install_shortcut() -> int:
    """Add Card Table to this desktop's applications, say so, and return the exit status."""
    try:
        place = _place()
        place.parent.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            _write_windows_link(place, start_command())
        elif sys.platform == "darwin":
            write_mac_app(place, start_command())
        else:
            write_entry(place, start_command())
    except (OSError, UnicodeError) as error:
        tell_error(say.NOT_ADDED(cause=error))
        return 1
    _print(say.ADDED(place=place))
    return 0


def remove_shortcut() -> int:
    """Take the shortcut away if there is one, say so, and return the exit status."""
    try:
        place = _place()
        if _is_mac_shortcut(place):
            shutil.rmtree(place)
        elif place.is_file():
            place.unlink()
        else:
            _print(say.NOTHING_TO_REMOVE())
            return 0
    except OSError as error:
        tell_error(say.NOT_REMOVED(cause=error))
        return 1
    _print(say.REMOVED())
    return 0


def start_command() -> list[str]:
    """How to start this very copy: a built app, a checkout or an installed package."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    windowed = Path(sys.executable).with_name("pythonw.exe")
    python = str(windowed) if windowed.exists() else sys.executable
    root = Path(__file__).absolute().parents[2]
    if (root / "main.py").exists() and (root / "sprites").is_dir():
        return [python, str(root / "main.py")]
    return [python, "-m", "cardgui"]


def _place() -> Path:
    if is_store_python():  # A link that it put in the Start menu would be hidden.
        return desktop_folder() / f"{APP_NAME}.lnk"
    if sys.platform == "win32":
        data = os.environ.get("APPDATA") or os.path.expanduser("~/AppData/Roaming")
        return Path(data, "Microsoft", "Windows", "Start Menu", "Programs", f"{APP_NAME}.lnk")
    if sys.platform == "darwin":
        return Path(os.path.expanduser("~/Applications"), f"{APP_NAME}.app")
    chosen = os.environ.get("XDG_DATA_HOME", "")
    data = chosen if os.path.isabs(chosen) else os.path.expanduser("~/.local/share")
    return Path(data, "applications", f"{APP_ID}.desktop")


def write_entry(entry: Path, command: list[str]) -> None:
    """A desktop entry, as freedesktop.org specifies it."""
    if {"%", "="} & set(command[0]):  # Desktops cannot find a program with these in its path.
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    values = {
        "Type": "Application",
        "Name": APP_NAME,
        "Comment": say.DESCRIPTION(),
        "Exec": " ".join(map(_exec_argument, command)),
        "Icon": str(data_folder("sprites") / "icon.svg"),
        "Terminal": "false",
        "Categories": "Game;CardGame;",
        "StartupWMClass": APP_ID,
    }
    escapes = str.maketrans({"\\": r"\\", "\n": r"\n", "\t": r"\t", "\r": r"\r"})
    lines = [f"{key}={value.translate(escapes)}\n" for key, value in values.items()]
    entry.write_bytes("".join(["[Desktop Entry]\n", *lines]).encode())


def _exec_argument(argument: str) -> str:
    for special in '\\"`$':
        argument = argument.replace(special, f"\\{special}")
    return '"' + argument.replace("%", "%%") + '"'


def write_mac_app(app: Path, command: list[str]) -> None:
    """A small app that starts the real one."""
    if app.exists() and not _is_mac_shortcut(app):
        if Path(command[0]).is_relative_to(app):
            return
        raise FileExistsError(say.NOT_A_SHORTCUT(place=app))
    facts = {
        "CFBundleIdentifier": _MAC_BUNDLE_ID,
        "CFBundleName": APP_NAME,
        "CFBundleExecutable": APP_ID,
        "CFBundleIconFile": "icon.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": __version__,
        "LSArchitecturePriority": ["arm64", "x86_64"],  # Or macOS runs a script under Rosetta.
        "NSHighResolutionCapable": True,
    }
    files = {
        "Info.plist": plistlib.dumps(facts),
        "Resources/icon.icns": (data_folder("sprites") / "icon.icns").read_bytes(),
        f"MacOS/{APP_ID}": os.fsencode(f"#!/bin/sh\nexec {shlex.join(command)}\n"),
    }
    for name, data in files.items():
        (app / "Contents" / name).parent.mkdir(parents=True, exist_ok=True)
        (app / "Contents" / name).write_bytes(data)
    (app / "Contents" / "MacOS" / APP_ID).chmod(0o755)


def _is_mac_shortcut(app: Path) -> bool:
    """The stand-alone app has the same name, and must never be overwritten or removed."""
    facts = app / "Contents" / "Info.plist"
    return facts.is_file() and _MAC_BUNDLE_ID.encode() in facts.read_bytes()


def _write_windows_link(link: Path, command: list[str]) -> None:
    icon = data_folder("sprites") / "icon.ico"
    write_link(link, command, icon, say.DESCRIPTION(), WINDOWS_APP_ID)


def _print(message: str) -> None:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(message.encode(encoding, "replace").decode(encoding))

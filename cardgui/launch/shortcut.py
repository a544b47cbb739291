"""--install-shortcut and --remove-shortcut: Card Table in the applications menu."""

import os
import plistlib
import shlex
import shutil
import sys
from pathlib import Path

from cardgui import APP_NAME, __version__
from cardgui.launch.report import tell_error
from cardgui.resources import data_folder

# The desktop matches a window to its shortcut by these, so the window must use the same.
APP_ID = "cardgui"
WINDOWS_APP_ID = "CardTable.cardgui"
DESCRIPTION = "Play Twenty-One, the 21 Card Trick and Pick A Card"

_MAC_BUNDLE_ID = "cardgui.shortcut"


def install_shortcut() -> int:
    """Return the exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        place = _menu().install(start_command())
    except (OSError, UnicodeError) as error:
        tell_error(f"{APP_NAME} could not be added to the applications menu: {error}")
        return 1
    _say(f"{APP_NAME} is in the applications menu: {place}")
    return 0


def remove_shortcut() -> int:
    """Return the exit status."""
    try:
        removed = _menu().remove()
    except OSError as error:
        tell_error(f"{APP_NAME} could not be removed from the applications menu: {error}")
        return 1
    _say("The shortcut has been removed." if removed else "There was no shortcut to remove.")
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


class LinuxMenu:
    """A desktop entry, as freedesktop.org specifies it."""

    def __init__(self) -> None:
        chosen = os.environ.get("XDG_DATA_HOME", "")
        data = Path(chosen if os.path.isabs(chosen) else os.path.expanduser("~/.local/share"))
        self.entry = data / "applications" / f"{APP_ID}.desktop"
        self.icon = data / "icons" / "hicolor" / "scalable" / "apps" / f"{APP_ID}.svg"

    def install(self, command: list[str]) -> Path:
        if {"%", "="} & set(command[0]):  # Desktops cannot find a program with these in its path.
            command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
        values = {
            "Type": "Application",
            "Name": APP_NAME,
            "Comment": DESCRIPTION,
            "Exec": " ".join(map(_exec_argument, command)),
            "Icon": str(self.icon),
            "Terminal": "false",
            "Categories": "Game;CardGame;",
            "StartupWMClass": APP_ID,
        }
        lines = [f"{key}={_entry_value(value)}\n" for key, value in values.items()]
        entry = "".join(["[Desktop Entry]\n", *lines]).encode()
        _write(self.icon, (data_folder("sprites") / "icon.svg").read_bytes())
        _write(self.entry, entry)
        return self.entry

    def remove(self) -> bool:
        return _remove(self.entry, self.icon)


class MacMenu:
    """A small app in the player's own Applications folder, which starts the real one."""

    def __init__(self) -> None:
        self.app = Path(os.path.expanduser("~/Applications"), f"{APP_NAME}.app")
        self.facts = self.app / "Contents" / "Info.plist"

    def install(self, command: list[str]) -> Path:
        from cardgui.gui.art.icon_files import icns

        if self.app.exists() and not self._is_shortcut():
            if Path(command[0]).is_relative_to(self.app):
                return self.app
            raise FileExistsError(f"{self.app} is already there, and is not a shortcut")
        facts = {
            "CFBundleIdentifier": _MAC_BUNDLE_ID,
            "CFBundleName": APP_NAME,
            "CFBundleExecutable": APP_ID,
            "CFBundleIconFile": f"{APP_ID}.icns",
            "CFBundlePackageType": "APPL",
            "CFBundleShortVersionString": __version__,
            "NSHighResolutionCapable": True,
        }
        _write(self.facts, plistlib.dumps(facts))
        _write(self.facts.parent / "Resources" / f"{APP_ID}.icns", icns())
        script = self.facts.parent / "MacOS" / APP_ID
        _write(script, os.fsencode(f"#!/bin/sh\nexec {shlex.join(command)}\n"))
        script.chmod(0o755)
        return self.app

    def remove(self) -> bool:
        if not self._is_shortcut():
            return False
        shutil.rmtree(self.app)
        return True

    def _is_shortcut(self) -> bool:
        """The stand-alone app has the same name, and must never be overwritten or removed."""
        return self.facts.is_file() and _MAC_BUNDLE_ID.encode() in self.facts.read_bytes()


class WindowsMenu:
    """A link in the Start menu."""

    def __init__(self) -> None:
        data = Path(os.environ.get("APPDATA") or os.path.expanduser("~/AppData/Roaming"))
        self.link = data / "Microsoft" / "Windows" / "Start Menu" / "Programs" / f"{APP_NAME}.lnk"
        self.icon = data / APP_ID / f"{APP_ID}.ico"

    def install(self, command: list[str]) -> Path:
        from cardgui.gui.art.icon_files import ico
        from cardgui.launch.windows_link import write_link

        _write(self.icon, ico())
        self.link.parent.mkdir(parents=True, exist_ok=True)
        write_link(self.link, command, self.icon, DESCRIPTION, WINDOWS_APP_ID)
        return self.link

    def remove(self) -> bool:
        return _remove(self.link, self.icon)


def _menu() -> LinuxMenu | MacMenu | WindowsMenu:
    if sys.platform == "win32":
        return WindowsMenu()
    return MacMenu() if sys.platform == "darwin" else LinuxMenu()


def _exec_argument(argument: str) -> str:
    for special in '\\"`$':
        argument = argument.replace(special, f"\\{special}")
    return '"' + argument.replace("%", "%%") + '"'


def _entry_value(value: str) -> str:
    return value.translate({ord("\\"): r"\\", ord("\n"): r"\n", ord("\t"): r"\t", ord("\r"): r"\r"})


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _remove(*paths: Path) -> bool:
    present = [path for path in paths if path.exists()]
    for path in present:
        path.unlink()
    return bool(present)


def _say(message: str) -> None:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(message.encode(encoding, "replace").decode(encoding))

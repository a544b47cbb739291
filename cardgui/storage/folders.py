"""Where a player's data lives."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_dir

from cardgui.launch.pythons import is_store_python

FILE_NAME = "cardgui.sqlite3"
BACKUP_NAME = "backup.sqlite3"

# Where Windows really puts the Microsoft Store Python's saved games, inside AppData\Local.
_PRIVATE_FILE = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/cardgui/{FILE_NAME}"


def data_folder() -> Path:
    """CARDGUI_HOME if it is set, else the platform's per-user folder. It may not exist yet."""
    if folder := os.environ.get("CARDGUI_HOME"):
        return Path(os.path.abspath(os.path.expanduser(folder)))
    usual = Path(user_data_dir("cardgui", appauthor=False)).absolute()
    if sys.platform == "darwin":
        return _on_macos(usual)
    return _on_windows(usual) if sys.platform == "win32" else usual


def _on_macos(suggested: Path) -> Path:
    """platformdirs obeys XDG_DATA_HOME, which a shell may set and Finder does not.

    So games that were saved there move to the usual folder, unless that would replace it.
    """
    usual = Path.home() / "Library" / "Application Support" / "cardgui"
    if not os.path.exists(suggested / FILE_NAME):
        return usual
    if os.path.exists(usual):
        return suggested
    try:
        _copy_whole(suggested, usual)
        suggested.rename(suggested.with_name("cardgui-moved"))
    except OSError:
        return suggested
    return usual


def _on_windows(usual: Path) -> Path:
    """A Store Python's private folder goes when that Python does, so its games live elsewhere."""
    seen = Path(os.path.realpath(usual / FILE_NAME))
    if os.path.exists(seen) and not seen.match(_PRIVATE_FILE):
        return usual
    outside = Path.home() / ".cardgui"
    if os.path.exists(outside):
        return outside
    private = list(usual.parent.glob(_PRIVATE_FILE))
    if not private:
        return outside if is_store_python() else usual
    # This Python's own games if it has any, or else the latest.
    games = max(private, key=lambda file: (file == seen, file.stat().st_mtime)).parent
    with suppress(OSError):  # Then play where they are, and try again on the next start.
        _copy_whole(games, outside)
    return outside if os.path.exists(outside) else games


def _copy_whole(folder: Path, target: Path) -> None:
    import shutil
    import tempfile

    with tempfile.TemporaryDirectory(prefix=target.name, dir=target.parent) as drafts:
        shutil.copytree(folder, Path(drafts, folder.name)).rename(target)

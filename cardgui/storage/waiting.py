"""Changes that the files cannot take yet wait beside them, so that a kill does not lose them."""

import json
from contextlib import suppress
from pathlib import Path

from cardgui.storage import changes, files, salvage
from cardgui.storage.changes import Change
from cardgui.storage.plays import GameRow

WAITING_NAME = "waiting.json"

# In the file, a change is a list: one of these names, and then its fields.
_NAMES: dict[type[Change], str] = {
    changes.SaveGame: "game",
    changes.ForgetGame: "forget",
    changes.SetGameAside: "aside",
    changes.SaveSetting: "setting",
    changes.SaveFacts: "facts",
    changes.ClearHistory: "clear games",
    changes.ClearHistoryUpTo: "clear",
}
_SQLITE_INTEGERS = range(-(2**63), 2**63)


class Waiting:
    """The waiting files of one folder. `changes` is what they hold, oldest first.

    Versions 1 and 2 left one for each window, and version 1's are databases.
    """

    def __init__(self, folder: Path) -> None:
        self.changes: list[Change] = []
        self._names: set[str] = set()
        self._spoilt_names: set[str] = set()
        with suppress(OSError):
            for path in sorted(folder.glob("waiting*")):
                if path.suffix in (".json", ".sqlite3"):
                    self._take_in(path)

    def set_spoilt_aside(self, folder: Path) -> list[Path]:
        """Keep, under new names, the files that could not be read in full. Returns those."""
        kept = []
        for name in sorted(self._spoilt_names):
            aside = files.name_for_aside(folder / name, files.DAMAGED)
            with suppress(FileNotFoundError):
                kept.append((folder / name).rename(aside))
            self._spoilt_names.remove(name)
        return kept

    def hold(self, folder: Path, backlog: list[Change]) -> None:
        """Make the waiting files hold these changes and no others. With none, there is no file."""
        if backlog and backlog == self.changes:
            return
        outdated = set(self._names)
        if backlog:
            with files.replacing(folder / WAITING_NAME) as draft:
                draft.write_text(json.dumps(list(map(_as_list, backlog))), "ascii")
            self._names.add(WAITING_NAME)
            outdated.discard(WAITING_NAME)
        self.changes = backlog
        for name in outdated:
            (folder / name).unlink(missing_ok=True)
            self._names.remove(name)

    def _take_in(self, path: Path) -> None:
        self._names.add(path.name)
        for entry in _entries(path):
            change = _as_change(entry)
            if change is None:
                self._spoilt_names.add(path.name)
            else:
                self.changes.append(change)


def _entries(path: Path) -> list[object]:
    """A file that cannot be read at all counts as one bad entry."""
    with suppress(*files.FAULTS, ValueError, RecursionError):
        if path.suffix == ".sqlite3":
            with files.reading(path) as source:
                return [_as_list(change) for change in salvage.everything(source)]
        entries = json.loads(files.patiently(path.read_bytes))
        if isinstance(entries, list):
            return entries
    return [None]


def _as_list(change: Change) -> list[object]:
    return [_NAMES[type(change)], *change]


def _as_change(entry: object) -> Change | None:
    """None for anything but a change that SQLite can make. Version 2 had some further fields."""
    match entry:
        case ["game", [*values], *_] if len(values) == len(GameRow._fields) and _fit(*values):
            return changes.SaveGame(GameRow._make(values))
        case ["forget", str(id), *_] if _fit(id):
            return changes.ForgetGame(id)
        case ["aside", str(hex_id), str(reason)] if _fit(hex_id, reason):
            return changes.SetGameAside(hex_id, reason)
        case ["setting", str(name), str(value)] if _fit(name, value):
            return changes.SaveSetting(name, value)
        case ["facts", str(facts), str(id)] if _fit(facts, id):
            return changes.SaveFacts(facts, id)
        case ["clear games", [*hex_ids]] if _fit(*hex_ids):
            return changes.ClearHistory(list(map(str, hex_ids)))
        case ["clear", float() | None as julian_day]:
            return changes.ClearHistoryUpTo(julian_day)
    return None


def _fit(*values: object) -> bool:
    """Whether SQLite can store each of them. JSON can hold much that it cannot."""
    for value in values:
        if isinstance(value, str):
            fits = value.encode(errors="ignore").decode() == value  # Not half a character.
        elif isinstance(value, int):
            fits = value in _SQLITE_INTEGERS
        else:
            fits = value is None
        if not fits:
            return False
    return True

"""All that is known of formats 1 to 3. What leaves here is in today's format, in memory."""

from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from cardgui.storage import files, schema
from cardgui.storage.old_formats import tables, waiting
from cardgui.storage.old_formats.conversion import converted

_FINISHED = "SELECT id, game, finished, deal, moves, result, practice, decks FROM history"
_BEGUN = "SELECT id, moves FROM unfinished WHERE moves != '[]'"
_EARNED = "SELECT value FROM settings WHERE name = 'earned'"


def read(path: Path) -> Connection:
    """An old copy, with the changes that were waiting beside it. Raises if it is not whole."""
    return _with_changes(tables.load(path), waiting.files_in(path.parent))


def read_what_waits(folder: Path) -> Connection:
    """What a folder holds if it has no usable copy. In a new folder that is nothing."""
    paths = waiting.files_in(folder)
    return _with_changes(tables.blank(), paths) if paths else schema.blank()


def adds_nothing(theirs: Connection, ours: Connection) -> bool:
    """Whether we have all their games, moves and earnings. Old copies have no revision to go by."""
    for query in _FINISHED, _EARNED:
        if set(theirs.execute(query)) - set(ours.execute(query)):
            return False
    our_moves = dict(ours.execute(f"{_BEGUN} UNION ALL SELECT id, moves FROM history"))
    for id, moves in theirs.execute(_BEGUN):
        if not str(our_moves.get(id)).startswith(str(moves).removesuffix("]")):
            return False
    return True


def clear_away(folder: Path, ours: Connection) -> list[Path]:
    """Delete the waiting files that `ours` has taken in. Returns any others, set aside."""
    kept = []
    for path in waiting.files_in(folder):
        with suppress(*files.FAULTS), closing(tables.blank()) as changed:
            if not waiting.make_changes(changed, path):
                kept.append(files.set_aside(path, files.DAMAGED))
            elif not adds_nothing(converted(changed), ours):
                kept.append(files.set_aside(path, files.KEPT))
            else:
                path.unlink()
    return kept


def _with_changes(old: Connection, paths: Iterable[Path]) -> Connection:
    with closing(old):
        for path in paths:
            waiting.make_changes(old, path)
        return converted(old)

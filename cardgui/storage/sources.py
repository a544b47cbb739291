"""Which one source the saved data is read from. Nothing here changes a file's contents.

The file comes first, then its backup. Only if neither is whole are rows salvaged, and then from
just one of the two: sources that disagree are never mixed.
"""

from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from cardgui.storage import files, salvage, schema
from cardgui.storage.changes import make_all
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME

_FIRST_VERSION_WITH_A_CURRENT_BACKUP = 3
_FINISHED = "SELECT id, game, finished, deal, moves, result, practice, decks, options FROM history"


def first_look(folder: Path) -> Connection:
    """The settings and the unfinished games, unchecked. They are all that opens a window."""
    db = files.blank()
    for name in FILE_NAME, BACKUP_NAME:
        with suppress(*files.FAULTS), files.reading(folder / name) as source:
            make_all(db, salvage.settings(source))
            make_all(db, salvage.unfinished(source))
            break
    return db


def load_even_if_held(path: Path) -> Connection:
    """Like `files.load`, but reads past another program's lock. The copy is checked as ever."""
    try:
        return files.load(path)
    except files.FAULTS as error:
        if not files.is_lock(error):
            raise
    return files.load(path, heeding_locks=False)


def best_to_show(folder: Path) -> Connection:
    """What to show while nothing can be saved. It raises nothing, and may be empty."""
    try:
        return load_even_if_held(folder / FILE_NAME)
    except schema.NewerFileError:
        return files.blank()
    except files.FAULTS:
        with suppress(*files.FAULTS):
            return recover(folder)
        with suppress(*files.FAULTS):
            return load_even_if_held(folder / BACKUP_NAME)
    return first_look(folder)


def recover(folder: Path) -> Connection:
    """What to start from when the file is damaged or missing. In a new folder it is empty."""
    file = folder / FILE_NAME
    backup = folder / BACKUP_NAME
    try:
        db = files.load(backup)
        with files.reading(backup) as source:
            version = schema.version_of(source)
    except files.FAULTS as error:
        if files.is_lock(error):
            raise
        return max(_salvaged(file), _salvaged(backup), key=count_games)
    if version < _FIRST_VERSION_WITH_A_CURRENT_BACKUP and file.exists():
        _add_later_play(db, file)
    return db


def count_games(db: Connection) -> int:
    """How many games there are, finished or not."""
    query = "SELECT (SELECT count(*) FROM history) + (SELECT count(*) FROM unfinished)"
    return int(db.execute(query).fetchone()[0])


def holds_more(theirs: Connection, ours: Connection) -> bool:
    """Whether a game, or a move of one, would be lost if `ours` were written over `theirs`."""
    for row in theirs.execute(_FINISHED):
        if row not in ours.execute(f"{_FINISHED} WHERE id IS ?", row[:1]):
            return True
    for id, moves in theirs.execute("SELECT id, moves FROM unfinished WHERE moves != '[]'"):
        as_far_on = """SELECT 1 FROM history WHERE id IS :id UNION
            SELECT 1 FROM unfinished WHERE id IS :id AND length(moves) >= length(:moves)"""
        if not ours.execute(as_far_on, {"id": id, "moves": moves}).fetchone():
            return True
    return False


def _salvaged(damaged: Path) -> Connection:
    db = files.blank()
    if damaged.is_file():
        with salvage.opened(damaged) as source, schema.transaction(db):
            make_all(db, salvage.everything(source))
    return db


def _add_later_play(backup: Connection, damaged: Path) -> None:
    """Version 2 wrote its backup only at a clean exit, so the damaged file may go on from it."""
    (last_number,) = backup.execute("SELECT ifnull(max(number), 0) FROM history").fetchone()
    known = set(backup.execute("SELECT game, deal, moves FROM unfinished"))
    with salvage.opened(damaged) as source:
        make_all(backup, salvage.history(source, last_number))
        for change in salvage.unfinished(source):
            if (change.row.game, change.row.deal, change.row.moves) not in known:
                change.make(backup)

"""Brings rows in from another file: a damaged one, or one written while ours was locked."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from cardgui.storage import rows, schema
from cardgui.storage.connections import FAULTS, connect, log_of

_WAITING = "waiting-{}.sqlite3"
_UNREADABLE_COLUMNS = ("id", "game", "deal", "moves", "practice", "decks", "reason")

# Past a bad page the search strides ever further, and gives up some 60,000 rows on.
_MOST_FAILURES_IN_A_ROW = 2000
_FAILURES_PER_STRIDE = 32


def merge(db: sqlite3.Connection, source: sqlite3.Connection) -> None:
    """Add every row of `source` that can be read, by the same rules as any other write."""
    rows.put_settings(db, _readable(source, "settings", ("name", "value")))
    for row in _readable(source, "history", rows.HistoryRow._fields):
        rows.put_history(db, rows.HistoryRow(*row))
    decks = dict(_readable(source, "decks", ("id", "decks")))
    for row in _readable(source, "unfinished", rows.UnfinishedRow._fields):
        rows.put_unfinished(db, rows.UnfinishedRow(*row), partial(decks.get, row[0]))
    for row in _readable(source, "unreadable", _UNREADABLE_COLUMNS):
        rows.insert(db, "unreadable", _UNREADABLE_COLUMNS, row)


def salvage(db: sqlite3.Connection, damaged: Path) -> None:
    """Merge what is left of a damaged file. It is read from a copy, since opening can alter it."""
    import shutil
    import tempfile

    with suppress(*FAULTS), tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copyfile(damaged, Path(scratch, damaged.name)))
        with suppress(FileNotFoundError):
            shutil.copyfile(log_of(damaged), log_of(copy))
        with closing(connect(copy)) as source, schema.transaction(db):
            source.execute("PRAGMA writable_schema = ON")  # Lets SQLite open a file cut short.
            merge(db, source)


def waiting_files(folder: Path) -> list[Path]:
    """Oldest first."""
    prefix, suffix = _WAITING.split("{}")
    try:
        names = sorted(os.listdir(folder))
    except OSError:
        return []
    return [folder / name for name in names if name.startswith(prefix) and name.endswith(suffix)]


def leave_waiting(db: sqlite3.Connection, folder: Path) -> None:
    """Write `db` beside the locked file, for the next start to merge."""
    write_whole(db, folder / _WAITING.format(f"{time.time_ns()}-{os.getpid()}"))


def write_whole(db: sqlite3.Connection, path: Path) -> None:
    """Make a file that is either complete or not there, so that an empty one means damage."""
    draft = path.with_name(f"draft-{os.getpid()}.tmp")
    try:
        draft.unlink(missing_ok=True)
        with closing(connect(draft, "mode=rwc")) as target:
            target.execute("PRAGMA journal_mode = OFF")
            db.backup(target)
        os.rename(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _readable(source: sqlite3.Connection, table: str, columns: tuple[str, ...]) -> Iterator[Any]:
    # One row at a time: Python reads a row ahead, and drops the good one if the next is bad.
    query = f"SELECT rowid, {', '.join(columns)} FROM {table} WHERE rowid > ? ORDER BY 1 LIMIT 1"
    position = failures = 0
    while failures < _MOST_FAILURES_IN_A_ROW:
        try:
            row = source.execute(query, (position,)).fetchone()
        except (*FAULTS, MemoryError, OverflowError):
            failures += 1
            position += 1 + failures // _FAILURES_PER_STRIDE
            continue
        if row is None:
            return
        position, failures = max(row[0], position + 1), 0
        yield row[1:]

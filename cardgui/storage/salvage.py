"""Reads a database row by row, as changes, and passes over the rows that cannot be read."""

import json
import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from cardgui.storage import files
from cardgui.storage.changes import Change, SaveGame, SaveSetting
from cardgui.storage.plays import EMPTY, GameRow

# What all our files begin with, as sqlite.org/fileformat.html has it: pages of 4096 bytes,
# the fixed payload fractions, schema format 4 and UTF-8. SQLite can do without the rest.
_SOUND_HEADER = struct.pack(
    ">16sH6B20xI8xI40x", b"SQLite format 3", 4096, 1, 1, 0, 64, 32, 32, 4, 1
)
_VERSION_1_FACTS = ("best_choices", "choices", "highest", "lowest")
_ROWS_AT_A_TIME = 200
# Past a bad page the search strides ever further, and gives up some 60,000 rows on.
_MOST_FAILURES_IN_A_ROW = 2000
_FAILURES_PER_STRIDE = 32


@contextmanager
def opened(damaged: Path) -> Iterator[Connection]:
    """Opens a copy of the file, with a sound header. With no room for the copy, raises OSError."""
    import shutil
    import tempfile

    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, damaged.name)
        shutil.copyfile(damaged, copy)
        for ending in files.LOG_ENDINGS:
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{damaged}{ending}", f"{copy}{ending}")
        with copy.open("r+b") as file:
            file.write(_SOUND_HEADER)
        with closing(files.connect(copy)) as source:
            source.execute("PRAGMA writable_schema = ON")  # Lets SQLite open a file cut short.
            yield source


def everything(source: Connection) -> Iterator[Change]:
    """The changes that would put the settings and all the games into an empty database."""
    yield from settings(source)
    yield from history(source)
    yield from unfinished(source)


def settings(source: Connection) -> Iterator[SaveSetting]:
    """A change for each stored setting."""
    for row in _rows(source, "settings"):
        if "name" in row and "value" in row:
            yield SaveSetting(row["name"], row["value"])


def history(source: Connection, after_number: int = 0) -> Iterator[SaveGame]:
    """A change for each game in the history, oldest first."""
    for row in _rows(source, "history", after_number):
        if "facts" not in row:  # Version 1 had a column for each fact.
            facts = {name: row[name] for name in _VERSION_1_FACTS if row.get(name) is not None}
            row["facts"] = json.dumps(facts, default=str) if facts else None
        yield _saving(row)


def unfinished(source: Connection) -> Iterator[SaveGame]:
    """A change for each unfinished game, oldest first."""
    decks = {row.get("id"): row.get("decks") for row in _rows(source, "decks")}
    for row in _rows(source, "unfinished"):
        row["decks"] = decks.get(row.get("id")) if row.get("stacked") else ""
        yield _saving(row)


def _saving(row: dict[str, Any]) -> SaveGame:
    row.setdefault("options", EMPTY)  # Version 1 had none.
    return SaveGame(GameRow._make(row.get(name) for name in GameRow._fields))


def _rows(source: Connection, table: str, position: int = 0) -> Iterator[dict[str, Any]]:
    query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY 1 LIMIT ?"
    failures = 0
    limit = _ROWS_AT_A_TIME
    while failures < _MOST_FAILURES_IN_A_ROW:
        try:
            cursor = source.execute(query, (position, limit))
            rows = cursor.fetchall()
        except (*files.FAULTS, MemoryError, OverflowError):
            if limit == 1:
                failures += 1
                position += 1 + failures // _FAILURES_PER_STRIDE
            limit = 1  # From here on one at a time, so that a bad row takes no good one with it.
            continue
        if not rows:
            return
        position = max(rows[-1][0], position + 1)
        failures = 0
        names = [column[0] for column in cursor.description]
        for row in rows:
            yield dict(zip(names, row, strict=True))

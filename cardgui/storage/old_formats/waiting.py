"""Changes that formats 1 to 3 left in a waiting file, while their database could not take them."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from cardgui.storage import files
from cardgui.storage.old_formats import tables
from cardgui.storage.plays import UnreadableGameError, read_moves

_GAMES = """
    SELECT id, game, deal, moves, practice, decks, options, finished, result, facts
    FROM (SELECT * FROM history ORDER BY number)
    UNION ALL
    SELECT id, game, deal, moves, practice, CASE WHEN stacked THEN decks ELSE '' END, options,
        NULL, NULL, NULL
    FROM (SELECT * FROM unfinished ORDER BY number) LEFT JOIN decks USING (id)"""


def files_in(folder: Path) -> list[Path]:
    """Oldest first. Formats 1 and 2 left one for each window, and format 1's are databases."""
    return sorted(path for path in folder.glob("waiting*") if path.suffix in (".json", ".sqlite3"))


def make_changes(db: Connection, path: Path) -> bool:
    """Make a file's changes to tables of format 3. Returns whether all of them could be read."""
    try:
        changes = _changes_in(path)
    except (*files.FAULTS, ValueError, RecursionError) as error:
        if files.is_obstacle(error):
            raise
        return False
    is_whole = True
    for change in changes:
        try:
            _make(db, change)
        except (sqlite3.Error, ValueError, OverflowError):  # JSON holds much that SQLite cannot.
            is_whole = False
    return is_whole


def _changes_in(path: Path) -> list[Any]:
    """Each change is a list: its name, and then its values."""
    if path.suffix == ".json":
        changes = json.loads(files.patiently(path.read_bytes))
        return changes if isinstance(changes, list) else [changes]
    with closing(tables.load(path)) as source:
        settings = [["setting", *row] for row in source.execute("SELECT * FROM settings")]
        return [*settings, *(["game", row] for row in source.execute(_GAMES))]


def _make(db: Connection, change: object) -> None:
    match change:
        case ["game", [*row], *_]:
            _save_game(db, row)
        case ["forget", str(id), *_]:
            _forget(db, id)
        case ["aside", str(), str()]:
            pass  # The game is set aside again when it is next asked for.
        case ["setting", str(name), str(value)]:
            db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))
        case ["facts", str(facts), str(id)]:
            db.execute("UPDATE history SET facts = ? WHERE id = ?", (facts, id))
        case ["clear games", [*hex_ids]]:
            cleared = set(map(str, hex_ids))
            db.create_function("is_cleared", 1, cleared.__contains__)
            db.execute("DELETE FROM history WHERE is_cleared(hex(id))")
        case ["clear", float() | None as last_day]:
            older = "ifnull(julianday(finished), 0) <= ifnull(?, 0)"
            db.execute(f"DELETE FROM history WHERE {older}", (last_day,))
        case _:
            raise ValueError("no such change")


def _save_game(db: Connection, row: Sequence[Any]) -> None:
    """A game replaces only itself at an earlier point, so making a change twice does no harm."""
    id, game, deal, moves, practice, decks, options, finished, result, facts = row
    db.execute("SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?", row)  # Raises before anything is deleted.
    stored = db.execute(
        """SELECT moves, result FROM history WHERE id = :id
        UNION ALL SELECT moves, NULL FROM unfinished WHERE id = :id""",
        {"id": id},
    ).fetchone()
    if stored and _progress(moves, result) <= _progress(*stored):
        return
    _forget(db, id)
    if result is None:
        values = id, game, deal, moves, practice, decks != "", options
        db.execute("INSERT INTO unfinished VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", values)
        db.execute("INSERT INTO decks SELECT ?, ? WHERE ?", (id, decks, decks != ""))
    else:
        record = id, game, finished, deal, moves, result, practice, decks, options, facts
        db.execute("INSERT INTO history VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", record)


def _forget(db: Connection, id: str) -> None:
    for table in "unfinished", "decks", "history":
        db.execute(f"DELETE FROM {table} WHERE id = ?", (id,))


def _progress(moves: str, result: str | None) -> tuple[int, bool]:
    """How far a game has got: more moves come later, and so does having ended."""
    try:
        count = len(read_moves(moves))
    except UnreadableGameError:
        count = 0
    return count, result is not None

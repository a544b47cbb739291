"""Every change that is made to the tables, each as a small record.

A change is plain data, so it can be made in memory and on the disk alike, or wait in a file.
Making a run of changes a second time does no harm.
"""

from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from cardgui.storage.plays import GameRow, UnreadableGameError, read_moves


class SaveGame(NamedTuple):
    """Store a game, unless it is stored already at this point or a later one."""

    row: GameRow

    def make(self, db: Connection) -> None:
        row = self.row
        stored = db.execute(
            """SELECT moves, result FROM history WHERE id = :id
            UNION ALL SELECT moves, NULL FROM unfinished WHERE id = :id""",
            {"id": row.id},
        ).fetchone()
        if stored and _progress(row.moves, row.result) <= _progress(*stored):
            return
        if row.result is None:
            _save_unfinished(db, row)
        else:
            ForgetGame(row.id).make(db)
            _insert(db, "history", row._asdict())


class ForgetGame(NamedTuple):
    """Remove one game, finished or not."""

    id: str

    def make(self, db: Connection) -> None:
        for table in "unfinished", "decks", "history":
            db.execute(f"DELETE FROM {table} WHERE id = ?", (self.id,))


class SetGameAside(NamedTuple):
    """Move an unfinished game to the `unreadable` table. Its id may be spoilt, so it is in hex."""

    hex_id: str
    reason: str

    def make(self, db: Connection) -> None:
        db.execute(
            """INSERT INTO unreadable SELECT id, game, deal, moves, practice, decks, ?, options
            FROM unfinished LEFT JOIN decks USING (id) WHERE hex(id) = ?""",
            (self.reason, self.hex_id),
        )
        for table in "unfinished", "decks":
            db.execute(f"DELETE FROM {table} WHERE hex(id) = ?", (self.hex_id,))


class SaveSetting(NamedTuple):
    """Store one setting. Its value is JSON."""

    name: str
    value: str

    def make(self, db: Connection) -> None:
        db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (self.name, self.value))


class SaveFacts(NamedTuple):
    """Store, as JSON, what the statistics should know of a finished game."""

    facts: str
    id: str

    def make(self, db: Connection) -> None:
        db.execute("UPDATE history SET facts = ? WHERE id = ?", (self.facts, self.id))


class ClearHistory(NamedTuple):
    """Remove the very games that the player was asked about, however late this is made."""

    hex_ids: list[str]

    def make(self, db: Connection) -> None:
        cleared = set(self.hex_ids)
        rows = db.execute("SELECT number, hex(id) FROM history").fetchall()
        numbers = [(number,) for number, hex_id in rows if hex_id in cleared]
        if len(numbers) == len(rows):
            db.execute("DELETE FROM history")  # Far quicker than one row at a time.
        else:
            db.executemany("DELETE FROM history WHERE number = ?", numbers)


class ClearHistoryUpTo(NamedTuple):
    """How version 2 cleared the history. It is met only in that version's waiting files."""

    julian_day: float | None

    def make(self, db: Connection) -> None:
        db.execute(
            "DELETE FROM history WHERE ifnull(julianday(finished), 0) <= ifnull(?, 0)",
            (self.julian_day,),
        )


Clearing = ClearHistory | ClearHistoryUpTo
Change = SaveGame | ForgetGame | SetGameAside | SaveSetting | SaveFacts | Clearing


def make_all(db: Connection, changes: Iterable[Change]) -> None:
    """Make these changes to a database, in order."""
    for change in changes:
        change.make(db)


def _save_unfinished(db: Connection, row: GameRow) -> None:
    db.execute("DELETE FROM history WHERE id = ?", (row.id,))  # An id is stored once.
    if row.decks:  # Kept apart, so that they are written once and not at every move.
        db.execute("INSERT OR IGNORE INTO decks VALUES (?, ?)", (row.id, row.decks))
    columns = {
        "id": row.id,
        "game": row.game,
        "deal": row.deal,
        "moves": row.moves,
        "practice": row.practice,
        "stacked": row.decks != "",
        "options": row.options,
    }
    _insert(db, "unfinished", columns)


def _progress(moves: str, result: str | None) -> tuple[int, bool]:
    """How far a game has got: more moves come later, and so does having ended."""
    try:
        count = len(read_moves(moves))
    except UnreadableGameError:
        count = 0
    return count, result is not None


def _insert(db: Connection, table: str, row: Mapping[str, object]) -> None:
    """A row that is replaced takes a new number, so the highest is always the latest."""
    columns = ", ".join(row)
    places = ", ".join("?" * len(row))
    db.execute(f"INSERT OR REPLACE INTO {table} ({columns}) VALUES ({places})", [*row.values()])

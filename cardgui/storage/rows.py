"""Every change that is made to the tables. Each can be made twice without harm."""

from collections.abc import Callable, Iterable
from sqlite3 import Connection
from typing import NamedTuple

from cardgui.storage.plays import ABANDONED, UnreadableGameError, read_moves


class UnfinishedRow(NamedTuple):
    id: str
    game: str
    deal: int
    moves: str
    practice: bool
    stacked: bool


class HistoryRow(NamedTuple):
    id: str
    game: str
    finished: str
    deal: int
    moves: str
    result: str
    practice: bool
    decks: str
    lowest: str | None = None
    highest: str | None = None
    choices: int | None = None
    best_choices: int | None = None


def put_settings(db: Connection, rows: Iterable[tuple[str, str]]) -> None:
    db.executemany("INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", rows)


def put_unfinished(db: Connection, row: UnfinishedRow, decks: Callable[[], str | None]) -> None:
    """Keep a game in play, unless another window has finished it or is further on in it.

    `decks` is called only if they are not stored yet, since there may be thousands.
    """
    known = db.execute(
        """SELECT moves, result FROM history WHERE id = :id
        UNION ALL SELECT moves, NULL FROM unfinished WHERE id = :id""",
        {"id": row.id},
    ).fetchone()
    if known:
        moves, result = known
        if result not in (None, ABANDONED) or _adds_nothing(row.moves, moves):
            return
        if result == ABANDONED:  # One window gave it up, but this one has played on.
            db.execute("DELETE FROM history WHERE id = ?", (row.id,))
    insert(db, "unfinished", row._fields, row)
    if row.stacked and not db.execute("SELECT 1 FROM decks WHERE id = ?", (row.id,)).fetchone():
        insert(db, "decks", ("id", "decks"), (row.id, decks()))


def put_history(db: Connection, row: HistoryRow) -> None:
    """The first ending stands, except that a finish beats an abandonment."""
    known = db.execute("SELECT result FROM history WHERE id = ?", (row.id,)).fetchone()
    if not known or known[0] == ABANDONED != row.result:
        insert(db, "history", row._fields, row)
    db.execute("DELETE FROM unfinished WHERE id = ?", (row.id,))
    db.execute("DELETE FROM decks WHERE id = ?", (row.id,))


def put_review(db: Connection, id: str, choices: int, best_choices: int) -> None:
    db.execute(
        "UPDATE history SET choices = ?, best_choices = ? WHERE id = ?", (choices, best_choices, id)
    )


def keep_aside(db: Connection, number: int, id: object, why: str) -> None:
    """Move an unfinished game that cannot be read to where it is in nobody's way."""
    # The number may since have gone to another game. An id with bad bytes equals no text.
    this_row = "number = ? AND (id IS ? OR id GLOB '*[^ -~]*')"
    db.execute(
        f"""INSERT INTO unreadable (id, game, deal, moves, practice, decks, reason)
        SELECT id, game, deal, moves, practice, decks, ?
        FROM unfinished LEFT JOIN decks USING (id) WHERE {this_row}""",
        (why, number, id),
    )
    db.execute(f"DELETE FROM unfinished WHERE {this_row}", (number, id))
    db.execute("DELETE FROM decks WHERE id = ?", (id,))


def clear_history(db: Connection) -> None:
    db.execute("DELETE FROM history")


def insert(db: Connection, table: str, columns: tuple[str, ...], row: tuple[object, ...]) -> None:
    """A row that is replaced takes a new number, so the highest is always the latest."""
    places = ", ".join("?" * len(columns))
    db.execute(f"INSERT OR REPLACE INTO {table} ({', '.join(columns)}) VALUES ({places})", row)


def _adds_nothing(new_text: str, stored_text: str) -> bool:
    try:
        new, stored = read_moves(new_text), read_moves(stored_text)
    except UnreadableGameError:
        return False
    return stored[: len(new)] == new

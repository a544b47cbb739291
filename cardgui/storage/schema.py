"""The file's format, as the steps that build it. See docs/storage.md."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

APPLICATION_ID = int.from_bytes(b"Card", "big")

# Step n takes a file from version n - 1 to version n. Add steps; never change a released one.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT)",
        """CREATE TABLE unfinished (
            number INTEGER PRIMARY KEY, id TEXT UNIQUE, game TEXT, deal INTEGER, moves TEXT,
            practice INTEGER, stacked INTEGER)""",
        "CREATE TABLE decks (id TEXT PRIMARY KEY, decks TEXT)",
        """CREATE TABLE history (
            number INTEGER PRIMARY KEY, id TEXT UNIQUE, game TEXT, finished TEXT, deal INTEGER,
            moves TEXT, result TEXT, practice INTEGER, decks TEXT, lowest TEXT, highest TEXT,
            choices INTEGER, best_choices INTEGER)""",
        """CREATE TABLE unreadable (
            id TEXT, game TEXT, deal INTEGER, moves TEXT, practice INTEGER, decks TEXT,
            reason TEXT)""",
        "CREATE INDEX results ON history (game, practice, number, result, choices, best_choices)",
        "CREATE INDEX lowest ON history (game, practice, lowest) WHERE lowest IS NOT NULL",
        "CREATE INDEX highest ON history (game, practice, highest) WHERE highest IS NOT NULL",
        """CREATE INDEX unreviewed ON history (number)
            WHERE game = 'twenty-one' AND practice = 0 AND result != 'abandoned'
            AND choices IS NULL""",
    ),
]


class DamagedFileError(Exception):
    """The file is cut short, or is not one of ours."""


class NewerFileError(Exception):
    """A later release wrote the file, so this one must leave it alone."""


@contextmanager
def transaction(db: sqlite3.Connection, mode: str = "IMMEDIATE") -> Iterator[None]:
    db.execute(f"BEGIN {mode}")
    with db:
        yield


def version_of(db: sqlite3.Connection) -> int:
    """The file's version, which is known to be ours and not from the future."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerFileError
    if version < 1:
        raise DamagedFileError
    return version


def create(db: sqlite3.Connection) -> None:
    with transaction(db):
        _migrate_from(0, db)


def upgrade(db: sqlite3.Connection) -> None:
    """Bring an older file up to date, wholly or not at all."""
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise DamagedFileError
    if version_of(db) < len(MIGRATIONS):
        with transaction(db):
            _migrate_from(version_of(db), db)  # Another window may have got there first.


def _migrate_from(version: int, db: sqlite3.Connection) -> None:
    for step in MIGRATIONS[version:]:
        for statement in step:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

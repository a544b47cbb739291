"""The file's format, as the steps that build it. See docs/storage.md."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

APPLICATION_ID = int.from_bytes(b"Card", "big")
LAST_IMAGINABLE_VERSION = 100  # A higher one is a spoilt byte.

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
    (
        "ALTER TABLE unfinished ADD COLUMN options TEXT DEFAULT '{}'",
        "ALTER TABLE unreadable ADD COLUMN options TEXT DEFAULT '{}'",
        "ALTER TABLE history RENAME TO old_history",
        """CREATE TABLE history (
            number INTEGER PRIMARY KEY, id TEXT UNIQUE, game TEXT, finished TEXT, deal INTEGER,
            moves TEXT, result TEXT, practice INTEGER, decks TEXT, options TEXT, facts TEXT)""",
        """INSERT INTO history
            SELECT number, id, game, finished, deal, moves, result, practice, decks, '{}', CASE
                WHEN lowest IS NOT NULL
                    THEN '{"highest": "' || highest || '", "lowest": "' || lowest || '"}'
                WHEN choices IS NOT NULL
                    THEN '{"best_choices": ' || best_choices || ', "choices": ' || choices || '}'
                WHEN practice OR result NOT IN ('win', 'loss') THEN '{}' END
            FROM old_history""",
        "DROP TABLE old_history",
        "CREATE INDEX results ON history (game, practice, number, result)",
        "CREATE INDEX facts ON history (game, practice, facts)",
        "CREATE INDEX lacking_facts ON history (number) WHERE facts IS NULL",
    ),
    (
        "CREATE INDEX games ON history (game)",
        "CREATE INDEX deals ON history (game, deal)",
    ),
]


class DamagedFileError(Exception):
    """The file is cut short, or is not one of ours."""


class NewerFileError(Exception):
    """A later release wrote the file, so this one must leave it alone."""


@contextmanager
def transaction(db: sqlite3.Connection, mode: str = "IMMEDIATE") -> Iterator[None]:
    """All that the block does to the database happens, or else none of it."""
    db.execute(f"BEGIN {mode}")
    with db:
        yield


def version_of(db: sqlite3.Connection) -> int:
    """The file's version, which is known to be ours and not from the future."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    is_ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not (is_ours and 0 < version <= LAST_IMAGINABLE_VERSION):
        raise DamagedFileError
    if version > len(MIGRATIONS):
        raise NewerFileError
    return version


def migrate(db: sqlite3.Connection, from_version: int) -> None:
    """Bring a database up to today's version. On a file, call it within a transaction."""
    for version, step in enumerate(MIGRATIONS[from_version:], from_version + 1):
        for statement in (*step, f"PRAGMA user_version = {version}"):
            db.execute(statement)

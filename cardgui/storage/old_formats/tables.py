"""The tables of formats 1 to 3, and a file of any of them read as one of format 3."""

from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from cardgui.storage import files
from cardgui.storage.schema import APPLICATION_ID

# Step n takes a file from format n - 1 to format n. They are as released, and must not change.
STEPS: list[tuple[str, ...]] = [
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


def blank() -> Connection:
    """The tables of format 3, empty, in memory."""
    return _migrated(files.empty(), 0)


def load(path: Path) -> Connection:
    """The whole file in memory, as format 3. Raises DamagedFileError unless it is sound."""
    size = path.stat().st_size
    if size == 0 or size % files.PAGE_BYTES:  # SQLite itself accepts a last page cut short.
        raise files.DamagedFileError
    log = Path(f"{path}-wal")  # Format 1's. To read past a lock would be to miss what it holds.
    db = files.opened(path, _into_memory, heeds_locks=log.exists() and log.stat().st_size > 0)
    files.check_pages(db)
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if db.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise files.DamagedFileError
    _migrated(db, version)
    with closing(blank()) as model:
        if _definitions(model) - _definitions(db):
            raise files.DamagedFileError
    return db


def _into_memory(source: Connection) -> Connection:
    with closing(source):
        # In this mode SQLite can read a write-ahead log even on a full disk.
        source.execute("PRAGMA locking_mode = EXCLUSIVE")
        db = files.in_memory(source)
    db.text_factory = lambda data: data.decode(errors="replace")  # Bad text costs one value.
    return db


def _migrated(db: Connection, from_version: int) -> Connection:
    for step in STEPS[from_version:]:
        for statement in step:
            db.execute(statement)
    return db


def _definitions(db: Connection) -> set[tuple[str]]:
    return set(db.execute("SELECT sql FROM sqlite_master"))

"""The tables, their checksum and their revision number. See docs/storage.md."""

from binascii import crc32
from collections.abc import Sequence
from sqlite3 import Connection

from cardgui.storage import files

APPLICATION_ID = int.from_bytes(b"Card", "big")
VERSION = 4

# One change is a few statements, each with its values.
Change = Sequence[tuple[str, Sequence[object]]]

SCHEMA = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT)",
    """CREATE TABLE unfinished (
        number INTEGER PRIMARY KEY, id TEXT UNIQUE, game TEXT, deal INTEGER, moves TEXT,
        practice INTEGER, stacked INTEGER, options TEXT)""",
    "CREATE TABLE decks (id TEXT PRIMARY KEY, decks TEXT)",
    """CREATE TABLE history (
        number INTEGER PRIMARY KEY, id TEXT UNIQUE, game TEXT, finished TEXT, deal INTEGER,
        moves TEXT, result TEXT, practice INTEGER, decks TEXT, options TEXT, has_facts INTEGER)""",
    """CREATE TABLE facts (
        number INTEGER, name TEXT, value, game TEXT, counts INTEGER,
        PRIMARY KEY (number, name)) WITHOUT ROWID""",
    """CREATE TABLE unreadable (
        id TEXT, game TEXT, deal INTEGER, moves TEXT, practice INTEGER, decks TEXT,
        reason TEXT, options TEXT)""",
    "CREATE TABLE revisions (writer TEXT PRIMARY KEY, revision INTEGER) WITHOUT ROWID",
    "CREATE TABLE checksum (total INTEGER)",
    "CREATE INDEX games ON history (game)",
    "CREATE INDEX deals ON history (game, deal)",
    "CREATE INDEX results ON history (game, practice, number, result)",
    "CREATE INDEX outcomes ON history (game, practice, result)",
    "CREATE INDEX lacking_facts ON history (number) WHERE has_facts = 0",
    "CREATE INDEX totals ON facts (game, counts, name, value)",
)
SUMMED = ("settings", "unfinished", "decks", "history", "facts", "unreadable", "revisions")

DURABILITY = (
    "synchronous = EXTRA",  # Less would not sync the journal's deletion, which is the commit.
    "fullfsync = ON",  # On macOS an ordinary sync leaves the data in the drive's own cache.
)
_SETTINGS = (
    "secure_delete = ON",  # Or cleared games would linger in unused pages.
    "recursive_triggers = ON",  # Or a replaced row would stay in the checksum.
    "temp_store = MEMORY",
)
_RAISE_REVISION = "REPLACE INTO revisions SELECT ?, ifnull(max(revision), 0) + 1 FROM revisions"


def blank() -> Connection:
    """Our tables, empty, in memory."""
    db = files.empty()
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {VERSION}")
    for statement in SCHEMA:
        db.execute(statement)
    db.execute("INSERT INTO checksum VALUES (0)")
    return prepared(db)


def prepared(db: Connection) -> Connection:
    """Set a new connection up. Raises DamagedFileError unless it has just our tables."""
    stored = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL")}
    if stored != set(SCHEMA):
        raise files.DamagedFileError
    for setting in *DURABILITY, *_SETTINGS:
        db.execute(f"PRAGMA {setting}")
    db.create_function("crc", -1, _crc)
    return db


def keep_checksum(db: Connection) -> None:
    """From now on, each row that this connection writes is added into the checksum."""
    if db.execute("SELECT 1 FROM sqlite_temp_master").fetchone():
        return
    for table in SUMMED:
        plus = f"+ {_crc_of_row(db, table, 'new')}"
        minus = f"- {_crc_of_row(db, table, 'old')}"
        for event, terms in ("INSERT", plus), ("DELETE", minus), ("UPDATE", plus + minus):
            db.execute(
                f"""CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON main.{table}
                BEGIN UPDATE checksum SET total = total {terms}; END"""
            )


def check(db: Connection) -> None:
    """Raise DamagedFileError unless every page is sound and every row is as it was written."""
    with files.transaction(db):
        files.check_pages(db)
        total = 0
        for table in SUMMED:
            query = f"SELECT ifnull(sum({_crc_of_row(db, table, table)}), 0) FROM {table}"
            total += db.execute(query).fetchone()[0]
        if db.execute("SELECT total FROM checksum").fetchall() != [(total,)]:
            raise files.DamagedFileError


def commit(db: Connection, change: Change, writer: str) -> None:
    """Make the whole change, and raise the revision number in the name of this writer."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        keep_checksum(db)
        for statement, values in change:
            db.execute(statement, values)
        db.execute(_RAISE_REVISION, (writer,))


def revision_of(db: Connection) -> int:
    """How many changes have been made to this copy."""
    return int(db.execute("SELECT ifnull(max(revision), 0) FROM revisions").fetchone()[0])


def has_gone_on_from(ours: Connection, theirs: Connection) -> bool:
    """Whether every change that was made to `theirs` was also made to `ours`.

    A higher number cannot show that, since each copy may have gone on without the other. So each
    start of the game is a writer of its own, and a copy notes how far it has followed each.
    """
    reached = dict(ours.execute("SELECT writer, revision FROM revisions"))
    changes = theirs.execute("SELECT writer, revision FROM revisions").fetchall()
    return all(revision <= reached.get(writer, 0) for writer, revision in changes)


def _crc(*values: object) -> int:
    return crc32(ascii(values).encode())


def _crc_of_row(db: Connection, table: str, row: str) -> str:
    """SQL such as 'crc(new.name, new.value)'."""
    columns = db.execute(f"PRAGMA table_info({table})").fetchall()
    return f"crc({', '.join(f'{row}.{name}' for _, name, *_ in columns)})"

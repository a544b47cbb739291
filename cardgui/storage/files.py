"""SQLite files as wholes: opening, checking and writing one, and what its errors mean."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from cardgui.storage import schema

# What the state of a disk or of a file can raise. Python reports a damaged
# schema as a UnicodeDecodeError when SQLite's message quotes the damage.
FAULTS = (OSError, sqlite3.Error, UnicodeError, schema.DamagedFileError, schema.NewerFileError)
LOCK_PATIENCE_SECONDS = 0.5

_WINDOWS_SHARING_VIOLATION = 32
_SIGNS_OF_DAMAGE = ("no such ", "duplicate column", "unsupported file format", "malformed")
_TABLES = "SELECT sql FROM sqlite_master"
_WRITE_VERSION_BYTE, _LAST_WRITE_VERSION = 18, 2


def is_lock(error: Exception | None) -> bool:
    # Python 3.10 has no sqlite_errorcode, so SQLite's message must serve.
    locked = isinstance(error, sqlite3.OperationalError) and "is locked" in str(error)
    return locked or getattr(error, "winerror", None) == _WINDOWS_SHARING_VIOLATION


def is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.OperationalError):
        return any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError, schema.DamagedFileError)


def connect(path: Path | None, mode: str = "rw") -> sqlite3.Connection:
    """Open a file or, with no path, an empty database in memory."""
    address = ":memory:"
    if path is not None:
        escaped = path.as_posix().replace("%", "%25").replace("?", "%3F").replace("#", "%23")
        address = f"file://{'' if escaped.startswith('/') else '/'}{escaped}?mode={mode}"
    db = sqlite3.connect(
        address,
        timeout=LOCK_PATIENCE_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )
    db.text_factory = lambda data: data.decode(errors="replace")  # Bad text costs one value.
    return db


def blank() -> sqlite3.Connection:
    """Our tables, empty, in memory."""
    db = connect(None)
    schema.migrate(db, 0)
    return db


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One of our files, which cannot change until the block ends."""
    if not path.stat().st_size:
        raise schema.DamagedFileError  # SQLite would take it for a new file, and delete its log.
    # A version 1 file has a write-ahead log, and even reading it must be able to make one.
    can_write = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
    db = connect(path, "rw" if can_write else "ro&immutable=1")
    with closing(db), schema.transaction(db, "DEFERRED"):
        schema.version_of(db)
        yield db


def load(path: Path) -> sqlite3.Connection:
    """A copy of the file in memory, in today's format, with every page checked."""
    db = connect(None)
    with reading(path) as source:
        source.backup(db)
    # SQLite itself accepts a file that is cut short in its last page, or marked as unwritable.
    is_cut = path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]
    is_marked = stamp(path)[-1][_WRITE_VERSION_BYTE] > _LAST_WRITE_VERSION
    if is_cut or is_marked or db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise schema.DamagedFileError
    schema.migrate(db, schema.version_of(db))
    with closing(blank()) as model:
        if set(model.execute(_TABLES)) - set(db.execute(_TABLES)):
            raise schema.DamagedFileError
    return db


def stamp(path: Path) -> tuple[int, int, bytes]:
    """Differs once anybody has changed the file, since SQLite counts changes in its header."""
    with path.open("rb", buffering=0) as file:
        facts = os.fstat(file.fileno())
        return facts.st_size, facts.st_mtime_ns, file.read(schema.HEADER_BYTES)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write, which takes the file's place only once it is whole."""
    draft = path.with_suffix(".draft")
    try:
        draft.unlink(missing_ok=True)
        yield draft
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write(db: sqlite3.Connection, draft: Path) -> None:
    with closing(connect(draft, "rwc")) as target:
        target.execute("PRAGMA journal_mode = OFF")
        db.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")  # A copy of version 1 asks for a log.


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Keep other windows out of the folder. SQLite's lock on an empty file works everywhere."""
    with closing(connect(folder / "lock" if os.access(folder, os.W_OK) else None, "rwc")) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield

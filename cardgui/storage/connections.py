"""Ways to open the file, and what SQLite's errors mean."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from cardgui.storage import schema

# SQLite's own wait for a lock is short, since a frame may be waiting behind it.
BUSY_SECONDS = 0.005

# What the state of a disk or of a file can raise. Python reports a damaged
# schema as a UnicodeDecodeError when SQLite's message quotes the damage.
FAULTS = (
    OSError,
    sqlite3.Error,
    UnicodeDecodeError,
    schema.DamagedFileError,
    schema.NewerFileError,
)

# Reads the file without its log, and needs no lock, no room and no right to write.
AS_IT_LIES = "mode=ro&immutable=1"

_WINDOWS_SHARING_VIOLATION = 32
_SIGNS_OF_DAMAGE = (
    "no such ",
    "no query solution",
    "has no column",
    "unsupported file format",
    "malformed",
)


def is_lock(error: Exception) -> bool:
    # Python 3.10 has no sqlite_errorcode, so the message must serve.
    locked = isinstance(error, sqlite3.OperationalError) and "is locked" in str(error)
    open_elsewhere = getattr(error, "winerror", None) == _WINDOWS_SHARING_VIOLATION
    return locked or open_elsewhere or isinstance(error, BlockingIOError)


def is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.OperationalError):
        return any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError, schema.DamagedFileError)


def log_of(path: Path) -> Path:
    """SQLite's write-ahead log, which holds the latest changes while the file is in use."""
    return Path(f"{path}-wal")


def connect(path: Path | None, options: str = "mode=rw") -> sqlite3.Connection:
    """Open a file or, with no path, an empty database in memory."""
    address = ":memory:"
    if path is not None:
        escaped = path.as_posix().replace("%", "%25").replace("?", "%3F").replace("#", "%23")
        address = f"file://{'' if escaped.startswith('/') else '/'}{escaped}?{options}"
    db = sqlite3.connect(
        address, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )
    db.text_factory = lambda data: data.decode(errors="replace")  # Bad text costs one value.
    return db


def blank() -> sqlite3.Connection:
    """Our tables, empty, in memory."""
    db = connect(None)
    schema.create(db)
    return db


def copy_to_memory(path: Path) -> sqlite3.Connection:
    """An up-to-date copy of the file, made without changing it or leaving anything beside it."""
    try:
        # With no log, a read-only connection would make one and could not remove it.
        return _copy(path, "mode=ro" if log_of(path).exists() else _lightest_touch(path))
    except sqlite3.OperationalError:
        return _copy(path, AS_IT_LIES)


def _lightest_touch(path: Path) -> str:
    return "mode=rw" if is_writable(path) else AS_IT_LIES


def is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)


def _copy(path: Path, options: str) -> sqlite3.Connection:
    copy = connect(None)
    try:
        # The read takes the lock that backup() would wait for without end.
        with closing(connect(path, options)) as source, schema.transaction(source, "DEFERRED"):
            schema.version_of(source)
            source.backup(copy)
        schema.upgrade(copy)
    except BaseException:
        copy.close()
        raise
    return copy

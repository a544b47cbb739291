"""SQLite files as wholes: opening and writing one, and what its errors mean."""

import os
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

Result = TypeVar("Result")


class DamagedFileError(Exception):
    """The file is not as it was written, or is not one of ours."""


class NewerFileError(Exception):
    """A later release wrote the file, so this one must leave it alone."""


# What the state of a disk or of a file can raise. Python reports a damaged
# schema as a UnicodeDecodeError when SQLite's message quotes the damage.
FAULTS = (OSError, sqlite3.Error, UnicodeError, DamagedFileError, NewerFileError)
LOCK_PATIENCE_SECONDS = 0.1
PAGE_BYTES = 4096
AS_IT_LIES = "ro&immutable=1"  # The mode that reads a file, whoever is holding it
# How the names of files that have been set aside begin.
DAMAGED = "damaged"
KEPT = "kept"

_TRY_AGAIN_SECONDS = 0.02
# Python 3.10 has no sqlite_errorcode, so SQLite's messages must serve.
_LOCKED = "is locked"
_OBSTACLES = (_LOCKED, "unable to open", "readonly database", "disk I/O error", "disk is full")


def is_lock(error: Exception) -> bool:
    """Whether the error means that another program is holding a file."""
    if isinstance(error, PermissionError):
        return sys.platform == "win32"  # There it is what a file that is held open gives.
    return isinstance(error, sqlite3.OperationalError) and _LOCKED in str(error)


def is_obstacle(error: Exception) -> bool:
    """Whether something stands in the way of a file, which may itself be quite sound."""
    if isinstance(error, sqlite3.OperationalError):
        return any(sign in str(error) for sign in _OBSTACLES)
    return isinstance(error, OSError)


def cause_of(error: Exception) -> str:
    """A few words for the player, such as 'No space left on device'."""
    return str(getattr(error, "strerror", None) or error)


def patiently(action: Callable[[], Result]) -> Result:
    """Try again for a moment while the file is held, as a virus scanner holds each new one."""
    deadline = time.monotonic() + LOCK_PATIENCE_SECONDS
    while True:
        try:
            return action()
        except OSError as error:
            if not is_lock(error) or time.monotonic() >= deadline:
                raise
        time.sleep(_TRY_AGAIN_SECONDS)


def connect(path: Path, mode: str = "rw", waits: bool = True) -> Connection:
    """Open a file. Nothing is read from it yet."""
    escaped = path.as_posix().replace("%", "%25").replace("?", "%3F").replace("#", "%23")
    if not escaped.startswith("/"):
        escaped = "/" + escaped  # As in file:///C:/Users
    timeout = LOCK_PATIENCE_SECONDS if waits else 0
    address = f"file://{escaped}?mode={mode}"
    return sqlite3.connect(address, timeout=timeout, isolation_level=None, uri=True)


def opened(path: Path, use: Callable[[Connection], Result], heeds_locks: bool = False) -> Result:
    """Call `use` on a connection to the file, which is closed again if that fails.

    If the file is locked or cannot be written, it is read as it lies, unless one `heeds_locks`.
    """
    try:
        return _use(connect(path), use)
    except FAULTS as error:
        if heeds_locks or not is_obstacle(error):
            raise
    return _use(connect(path, AS_IT_LIES), use)


def _use(db: Connection, use: Callable[[Connection], Result]) -> Result:
    try:
        return use(db)
    except FAULTS:
        db.close()
        raise


def empty() -> Connection:
    """A database in memory, with no tables."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.execute(f"PRAGMA page_size = {PAGE_BYTES}")
    return db


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    """All that the block does happens, or else none of it. Nobody else writes meanwhile."""
    db.execute("BEGIN")
    with db:
        db.execute("PRAGMA schema_version")  # A first read takes the lock, or raises.
        yield


def in_memory(db: Connection) -> Connection:
    """A copy of a whole database."""
    copy = empty()
    with transaction(db):  # Without it, the backup would wait for ever for a lock.
        db.backup(copy)
    return copy


def check_pages(db: Connection) -> None:
    """Raise DamagedFileError unless SQLite's own check of every page and index passes."""
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise DamagedFileError


def ensure_not_locked(path: Path) -> None:
    """Raise at once if another program is reading or writing this database."""
    try:
        with closing(connect(path, waits=False)) as db:
            db.execute("BEGIN EXCLUSIVE")
    except FAULTS as error:
        if is_lock(error):
            raise


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write, which takes the file's place only once it is whole."""
    draft = path.with_suffix(".draft")
    try:
        draft.unlink(missing_ok=True)
        yield draft
        patiently(partial(draft.replace, path))
    finally:
        with suppress(OSError):
            draft.unlink()


def write(db: Connection, draft: Path) -> None:
    """Write a whole database as a new file."""
    with closing(connect(draft, "rwc")) as target:
        target.execute("PRAGMA journal_mode = OFF")
        db.backup(target)


def write_twin(path: Path, draft: Path) -> None:
    """Write a new file with the very bytes of another."""
    with draft.open("wb") as file:
        file.write(path.read_bytes())
        file.flush()
        os.fsync(file.fileno())


def sync_names(folder: Path) -> None:
    """Make a renaming outlive a power cut, where the system has a way to ask for that."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def set_aside(path: Path, beginning: str) -> Path:
    """Give a file a name that is not yet in use, such as damaged-2026-12-25-1.sqlite3."""
    names = (f"{beginning}-{time.strftime('%Y-%m-%d')}-{n}{path.suffix}" for n in count(1))
    name = next(name for name in names if not any(path.parent.glob(f"{name}*")))
    aside = path.rename(path.with_name(name))
    with suppress(FileNotFoundError):
        os.rename(f"{path}-wal", f"{aside}-wal")  # A write-ahead log holds part of the data.
    return aside


def delete_logs(path: Path) -> None:
    """SQLite would play what it has left beside a file into the next file of that name."""
    for ending in "-journal", "-wal", "-shm":
        Path(f"{path}{ending}").unlink(missing_ok=True)

"""SQLite files as wholes: opening, checking and writing one, and what its errors mean."""

import os
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from cardgui.storage import schema

# What the state of a disk or of a file can raise. Python reports a damaged
# schema as a UnicodeDecodeError when SQLite's message quotes the damage.
FAULTS = (OSError, sqlite3.Error, UnicodeError, schema.DamagedFileError, schema.NewerFileError)
LOCK_PATIENCE_SECONDS = 0.5
# SQLite keeps unfinished work beside a file, under the file's name with one of these added.
LOG_ENDINGS = ("-wal", "-journal")
# How the names of files that have been set aside begin.
DAMAGED = "damaged"
KEPT = "kept"

_SIGNS_OF_DAMAGE = (
    "no such ",
    "duplicate column",
    "already exists",
    "unsupported file format",
    "malformed",
)
# What SQLite says on Windows of a file that is held open, and also of one that is read-only.
_SIGNS_OF_REFUSAL = ("readonly database", "unable to open")
_TRY_AGAIN_SECONDS = 0.02
_TABLES = "SELECT sql FROM sqlite_master"
# From sqlite.org/fileformat.html.
_HEADER_BYTES = 100
_WRITE_VERSION_BYTE = 18
_LAST_WRITE_VERSION = 2

Result = TypeVar("Result")


class Stamp(NamedTuple):
    """It differs once anybody has changed a file, since SQLite counts changes in the header."""

    size: int
    modified: int
    header: bytes


def stamp(path: Path) -> Stamp:
    """The file's stamp as it is now."""
    with path.open("rb", buffering=0) as file:
        facts = os.fstat(file.fileno())
        return Stamp(facts.st_size, facts.st_mtime_ns, file.read(_HEADER_BYTES))


def is_lock(error: BaseException) -> bool:
    """Whether the error means that another program is holding a file."""
    if isinstance(error, PermissionError):
        return sys.platform == "win32"  # There it is what a file that is held open gives.
    # Python 3.10 has no sqlite_errorcode, so SQLite's message must serve.
    return isinstance(error, sqlite3.OperationalError) and "is locked" in str(error)


def may_be_lock(error: BaseException) -> bool:
    """Whether the error, or what caused it, could end when another program lets go of a file."""
    cause = error.__cause__ or error
    if sys.platform == "win32" and any(sign in str(cause) for sign in _SIGNS_OF_REFUSAL):
        return True
    return is_lock(cause)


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


def is_damage(error: Exception) -> bool:
    """Whether the error means that a file's contents are spoilt, so that waiting will not help."""
    if isinstance(error, sqlite3.OperationalError):
        return any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError, schema.DamagedFileError)


def cause_of(error: BaseException | None) -> str:
    """A few words for the player, such as 'No space left on device'."""
    return str(getattr(error, "strerror", None) or error)


def connect(path: Path | None, mode: str = "rw") -> sqlite3.Connection:
    """Open a file or, with no path, an empty database in memory."""
    address = ":memory:"
    if path is not None:
        escaped = path.as_posix().replace("%", "%25").replace("?", "%3F").replace("#", "%23")
        if not escaped.startswith("/"):
            escaped = "/" + escaped  # As in file:///C:/Users
        address = f"file://{escaped}?mode={mode}"
    db = sqlite3.connect(
        address,
        timeout=LOCK_PATIENCE_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )
    db.text_factory = lambda data: data.decode(errors="replace")  # Bad text costs one value.
    db.execute("PRAGMA secure_delete = ON")  # Or cleared games would linger in unused pages.
    # Version 1 kept a write-ahead log. In this mode SQLite can read it even on a full disk.
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def blank() -> sqlite3.Connection:
    """Our tables, empty, in memory."""
    db = connect(None)
    schema.migrate(db, 0)
    return db


@contextmanager
def reading(path: Path, heeding_locks: bool = True) -> Iterator[sqlite3.Connection]:
    """Open one of our files to read. If locks are heeded, it cannot change until the block ends."""
    if not stamp(path).size:
        raise schema.DamagedFileError  # SQLite would take it for a new file, and delete its log.
    # Even to read, SQLite must be able to write: it undoes what a killed writer left half done.
    can_write = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
    db = connect(path, "rw" if can_write and heeding_locks else "ro&immutable=1")
    with closing(db), schema.transaction(db, "DEFERRED"):
        schema.version_of(db)
        yield db


def load(path: Path, heeding_locks: bool = True) -> sqlite3.Connection:
    """A copy of the file in memory, in today's format, with every page checked."""
    db = connect(None)
    with reading(path, heeding_locks) as source:
        source.backup(db)
    # SQLite itself accepts a file that is cut short in its last page, or marked as unwritable.
    now = stamp(path)
    is_cut = now.size % db.execute("PRAGMA page_size").fetchone()[0] != 0
    if is_cut or now.header[_WRITE_VERSION_BYTE] > _LAST_WRITE_VERSION:
        raise schema.DamagedFileError
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise schema.DamagedFileError
    schema.migrate(db, schema.version_of(db))
    with closing(blank()) as model:
        if set(model.execute(_TABLES)) - set(db.execute(_TABLES)):
            raise schema.DamagedFileError
    return db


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


def write(db: sqlite3.Connection, draft: Path) -> None:
    """Write a whole database as a new file."""
    with closing(connect(draft, "rwc")) as target:
        target.execute("PRAGMA journal_mode = OFF")
        db.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")  # A copy of version 1 asks for a log.


def copy(path: Path, target: Path) -> None:
    """Make `target` the same as `path`, byte for byte, or leave it as it was."""
    with replacing(target) as draft, draft.open("wb") as file:
        file.write(path.read_bytes())
        file.flush()
        os.fsync(file.fileno())


def name_for_aside(path: Path, beginning: str) -> Path:
    """A name beside the file that is not yet in use, such as damaged-2026-12-25-1.sqlite3."""
    names = (f"{beginning}-{time.strftime('%Y-%m-%d')}-{n}{path.suffix}" for n in count(1))
    return path.parent / next(name for name in names if not any(path.parent.glob(f"{name}*")))


def move_logs(path: Path, aside: Path) -> None:
    """A file's logs must go with it, or SQLite would play them into the next file of its name."""
    for ending in LOG_ENDINGS:
        with suppress(FileNotFoundError):
            os.rename(f"{path}{ending}", f"{aside}{ending}")

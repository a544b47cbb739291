"""The file itself: creating it, opening it, and replacing it when it is damaged."""

import os
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from errno import EACCES
from itertools import count
from pathlib import Path
from typing import TypeVar

from cardgui.storage import rescue, schema
from cardgui.storage.connections import (
    AS_IT_LIES,
    FAULTS,
    blank,
    connect,
    is_damage,
    is_writable,
    log_of,
)

T = TypeVar("T")

_PARTS = ("", "-wal", "-shm", "-journal")


class Disk:
    """One connection, opened on demand. One thread may use it at a time."""

    def __init__(self, path: Path, on_repair: Callable[[Path], None]) -> None:
        self.path = path
        self._on_repair = on_repair
        self._db: sqlite3.Connection | None = None
        self._seen: os.stat_result | None = None

    def run(self, work: Callable[[sqlite3.Connection], T], mode: str) -> T:
        """Do `work` in one transaction. If that shows damage, do it again in a fresh file."""
        try:
            return self._run(work, mode)
        except FAULTS as error:
            if not is_damage(error):
                raise
        self._repair()
        return self._run(work, mode)

    def close(self) -> None:
        if self._db is not None:
            with suppress(sqlite3.Error):
                self._db.close()
            self._db = None

    def _run(self, work: Callable[[sqlite3.Connection], T], mode: str) -> T:
        db = self._connection()
        with schema.transaction(db, mode):
            schema.version_of(db)  # A later release may have upgraded it since we opened it.
            return work(db)

    def _connection(self) -> sqlite3.Connection:
        now = self._stat_if_same_file()
        if now is None:  # Another window has set it aside, or the player has deleted it.
            self.close()
        if self._db is None or now is None or self._seen is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with _alone_in(self.path.parent):
                return self._open()
        if (now.st_size, now.st_mtime_ns) != (self._seen.st_size, self._seen.st_mtime_ns):
            self._seen = now
            self._db.execute("PRAGMA shrink_memory")  # Cached pages would hide damage.
            _check(self._db, self.path)
        return self._db

    def _stat_if_same_file(self) -> os.stat_result | None:
        with suppress(FileNotFoundError):
            if self._seen and os.path.samestat(now := self.path.stat(), self._seen):
                return now
        return None

    def _open(self) -> sqlite3.Connection:
        if not self.path.exists():
            # A log that has lost its file would be played into the new one, and ruin it.
            self._create(self._set_aside() if log_of(self.path).exists() else None)
        if not is_writable(self.path):
            raise PermissionError(EACCES, "it is read-only")
        self._seen = self.path.stat()
        if not self._seen.st_size:
            raise schema.DamagedFileError
        if log_of(self.path).exists():
            # Look first: closing a connection that can write folds the log into the file.
            with closing(connect(self.path, "mode=ro")) as look:
                _check(look, self.path)
                if not _is_whole_without_log(self.path):
                    _check_every_page(look)
        self._db = db = connect(self.path)
        try:
            _check(db, self.path)
            schema.upgrade(db)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
        except FAULTS as error:
            if not is_damage(error):
                self.close()
            raise
        return db

    def _create(self, damaged: Path | None) -> None:
        try:
            with closing(blank()) as db:
                if damaged:
                    rescue.salvage(db, damaged)
                with suppress(FileExistsError):  # On Windows, another window was quicker.
                    rescue.write_whole(db, self.path)
        finally:
            if damaged:
                self._on_repair(damaged)

    def _repair(self) -> None:
        with _alone_in(self.path.parent):
            if self._stat_if_same_file():  # If not, another window has repaired it already.
                self._create(self._set_aside())

    def _set_aside(self) -> Path:
        """Give the file and its log a name that nothing else has, and return it."""
        stem = time.strftime("damaged-%Y-%m-%d")
        names = (self.path.with_name(f"{stem}-{number}.sqlite3") for number in count(1))
        aside = next(
            name for name in names if not any(os.path.lexists(f"{name}{part}") for part in _PARTS)
        )
        if sys.platform == "win32":
            # Windows moves no open file. Elsewhere, the move is what makes closing harmless.
            self._close_without_writing()
        try:
            for part in _PARTS:
                with suppress(FileNotFoundError):
                    os.rename(f"{self.path}{part}", f"{aside}{part}")
        finally:
            self.close()
        return aside

    def _close_without_writing(self) -> None:
        """The last connection to close folds the log into the file, unless it is read-only."""
        if self._db is not None:
            with suppress(*FAULTS), closing(connect(self.path, "mode=ro")) as last:
                schema.version_of(last)
                self.close()
        self.close()


def _check(db: sqlite3.Connection, path: Path) -> None:
    """Refuse a newer file, and one cut short in its last page, which SQLite would accept."""
    schema.version_of(db)
    size = path.stat().st_size
    page_size = db.execute("PRAGMA page_size").fetchone()[0]
    log = log_of(path)
    # A full disk can leave half a page, but then the log still holds the whole of it.
    if not size or (size % page_size and not (log.exists() and log.stat().st_size)):
        raise schema.DamagedFileError


def _is_whole_without_log(path: Path) -> bool:
    """A log hides that its file is cut short. The file is also short while the log is folded in."""
    try:
        with closing(connect(path, AS_IT_LIES)) as db:
            db.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except FAULTS:
        return False
    return True


def _check_every_page(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise schema.DamagedFileError


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Keep other windows from opening the file while its parts are made or moved."""
    if sys.platform == "win32":
        yield  # Windows itself refuses to move a file that is open, or onto another.
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        try:
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise
            except OSError:
                pass  # Some network folders have no such locks.
            yield
        finally:
            os.close(handle)

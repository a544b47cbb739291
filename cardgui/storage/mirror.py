"""The saved data in memory, and the thread that keeps it and the file alike.

A change is made in memory at once, and waits in a backlog until the file has it too. Every
read is from memory. So no frame waits for the disk, and play goes on whatever its state.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from cardgui.storage import changes, files, rescue, schema
from cardgui.storage.changes import Change
from cardgui.storage.disk import Disk
from cardgui.words import faults

T = TypeVar("T")

LONG_LOCK_SECONDS = 10.0
RETRY_SECONDS = 2.0
CLOSING_SECONDS = 5.0
ROWS_BETWEEN_SAVES = 2000


class _UnrepairedError(Exception):
    """The file is damaged, and its replacement cannot be made now."""


class Mirror:
    """Any thread may call it. `wake` is called when there is news, and must not call back."""

    def __init__(self, folder: Path, wake: Callable[[], None]) -> None:
        self.disk, self._wake = Disk(folder), wake
        self.notices: deque[str] = deque()
        self.has_news = False
        self._told: set[str] = set()
        self.disk.find_folder()
        self._inherited = rescue.waiting(folder)
        self._mutex = threading.Lock()  # Guards the next three, and is never held for the disk.
        self._backlog = [change for listed in self._inherited.values() for change in listed]
        self._unsettled: list[threading.Event] = []
        self._db = self._first_look()
        self._failing_since: float | None = None
        self._salvaged: object = None
        self._is_closing = False
        self._wanted = threading.Event()
        self._thread = threading.Thread(target=self._keep_in_step, name="saving", daemon=True)
        self._thread.start()

    def read(self, query: Callable[[Connection], T]) -> T:
        with self._mutex:
            return query(self._db)

    def write(self, *batch: Change) -> threading.Event:
        """The event is set once the changes would outlive the process, or that cannot be had."""
        settled = threading.Event()
        with self._mutex:
            changes.apply(self._db, batch)
            self._backlog += batch
            self._unsettled.append(settled)
        self._wanted.set()
        if self._is_closing:
            settled.set()
        return settled

    def tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def close(self) -> None:
        self._is_closing = True
        self._wanted.set()
        self._thread.join(CLOSING_SECONDS)

    def _first_look(self) -> Connection:
        """All but the history, which can be long, and is not needed to open the window."""
        db = files.blank()
        for path in self.disk.file, self.disk.backup:
            with suppress(*files.FAULTS), files.reading(path) as source:
                changes.apply(db, rescue.contents(source, with_history=False))
                break
        changes.apply(db, self._backlog)
        return db

    def _adopt(self, db: Connection) -> None:
        with self._mutex:
            changes.apply(db, self._backlog)
            self._db.close()
            self._db, self.has_news = db, True

    def _copy(self) -> Connection:
        copy = files.connect(None)
        self.read(lambda db: db.backup(copy))
        return copy

    def _keep_in_step(self) -> None:
        is_last, fault = False, None
        while not is_last:
            self._wanted.wait(None if self._failing_since is None else RETRY_SECONDS)
            self._wanted.clear()
            is_last = self._is_closing
            if files.is_lock(fault):
                self._put_off()  # No move should wait for a lock that has lasted already.
            try:
                self._catch_up_wherever_it_is(is_last)
                self._failing_since = fault = None
            except Exception as error:  # Whatever it is, the player must not wait for ever.
                self._report(fault := error)
                self._put_off(may_write=not isinstance(error, schema.NewerFileError))

    def _catch_up_wherever_it_is(self, is_last: bool) -> None:
        old = self.disk.folder
        try:
            self._catch_up(is_last)
        except files.FAULTS:
            if not self.disk.find_folder():
                raise
            if self.disk.folder != old:
                self.tell(faults.MOVED(new=self.disk.folder.name, old=old.name))
            self._catch_up(is_last)

    def _catch_up(self, is_last: bool) -> None:
        disk = self.disk
        with files.alone_in(disk.folder):
            self._take_in_file()
            with self._mutex:
                batch, waiters = self._backlog[:], self._unsettled[:]
            if batch:
                disk.commit(batch)
            with self._mutex:
                del self._backlog[: len(batch)], self._unsettled[: len(waiters)]
            for path in disk.folder / disk.waiting_name, *self._inherited:
                with suppress(OSError):
                    path.unlink()
            self._inherited = {}
            if is_last or any(change[0] == "clear" for change in batch):
                with suppress(*files.FAULTS), closing(self._copy()) as db:
                    disk.back_up(db)
        self._settle(waiters)

    def _take_in_file(self) -> None:
        disk = self.disk
        if not disk.file.exists():
            was_there = disk.identity or disk.backup.exists()
            with closing(self._best_known()) as db:
                disk.replace(db)
            if was_there:
                self.tell(faults.VANISHED(folder=disk.folder))
        elif disk.has_changed:
            try:
                self._adopt(files.load(disk.file))
                disk.note_seen()
            except files.FAULTS as error:
                if not files.is_damage(error):
                    raise
                self._repair()

    def _best_known(self) -> Connection:
        """A copy of what the file held when it was last seen whole, in this run or the last."""
        if self.disk.identity is None and not self._salvaged:
            with suppress(*files.FAULTS):
                self._adopt(files.load(self.disk.backup))
        return self._copy()

    def _repair(self) -> None:
        """The damaged file stays where it is until the end, so a kill only means starting again."""
        try:
            if self._salvaged != (stamp := files.stamp(self.disk.file)):
                db = self._best_known()
                with schema.transaction(db):
                    for count, change in enumerate(rescue.salvage(self.disk.file), 1):
                        changes.apply(db, [change])
                        if count % ROWS_BETWEEN_SAVES == 0:
                            self.tell(faults.REPAIRING())
                            self._put_off()
                self._adopt(db)
                self._salvaged = stamp
            with closing(self._copy()) as db:
                aside = self.disk.replace(db)
                (games,) = db.execute("SELECT count(*) FROM history").fetchone()
        except files.FAULTS as error:
            raise _UnrepairedError from error
        self.tell(faults.repaired(games, aside.name))

    def _put_off(self, may_write: bool = True) -> None:
        """The file cannot take the backlog now. Leave it beside it, for the next start at worst."""
        with self._mutex:
            backlog, waiters, self._unsettled = self._backlog[:], self._unsettled, []
        if backlog and waiters and may_write:
            with suppress(OSError, TypeError):
                self.disk.leave_waiting(backlog)
        self._settle(waiters)

    def _settle(self, waiters: list[threading.Event]) -> None:
        for waiter in waiters:
            waiter.set()
        if waiters or self.notices or self.has_news:
            with suppress(Exception):  # A window that has closed must not stop the last writes.
                self._wake()

    def _report(self, error: Exception) -> None:
        is_first = self._failing_since is None
        self._failing_since = since = self._failing_since or time.monotonic()
        if files.is_lock(error):
            if time.monotonic() - since >= LONG_LOCK_SECONDS:
                self.tell(faults.LOCKED())
        elif isinstance(error, schema.NewerFileError):
            self.tell(faults.NEWER())
        elif is_first and isinstance(error, _UnrepairedError):
            self.tell(faults.NOT_REPAIRED(folder=self.disk.folder, cause=_cause(error.__cause__)))
        elif is_first:
            self.tell(faults.NOT_SAVING(folder=self.disk.folder, cause=_cause(error)))


def _cause(error: BaseException | None) -> object:
    return getattr(error, "strerror", None) or error

"""Gets changes to the disk from a thread, and stands in for the disk when it cannot.

Changes wait in a backlog until they are committed. While the disk refuses them,
reads go to a copy in memory that has the backlog applied, so the game cannot tell.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from cardgui.storage import rescue, schema
from cardgui.storage.connections import FAULTS, blank, copy_to_memory, is_lock
from cardgui.storage.disk import Disk

T = TypeVar("T")
Change = Callable[[Connection], None]

# All in seconds.
LOCK_PATIENCE = 0.5
LONG_LOCK = 10.0
CLOSING_LOCK_PATIENCE = 1.0
CLOSING_PATIENCE = 5.0
QUICK_RETRY = 0.005
LOCK_RETRY = 0.1
FAULT_RETRY = 2.0


class _Write(NamedTuple):
    change: Change
    settled: threading.Event
    on_commit: Callable[[], None] | None


class Keeper:
    def __init__(
        self, disk: Disk, on_fault: Callable[[Exception], None], wake: Callable[[], None]
    ) -> None:
        self._disk = disk
        self._on_fault = on_fault
        self._wake = wake
        self._backlog: list[_Write] = []
        self._arrivals: deque[_Write] = deque()  # Takes no lock, so writing never waits.
        self._mutex = threading.Lock()  # Guards the disk, the backlog and the stand-in.
        self._stand_in: Connection | None = None
        self._stand_in_has = 0
        self._fault: Exception | None = None
        self._failing_since = 0.0
        self._put_off = False
        self._work_waits = threading.Event()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_writing, name="saving", daemon=True)
        self._thread.start()

    def write(self, change: Change, on_commit: Callable[[], None] | None = None) -> threading.Event:
        """The event is set once the change is committed, or has been put off."""
        write = _Write(change, threading.Event(), on_commit)
        self._arrivals.append(write)
        self._work_waits.set()
        if self._put_off or self._closing.is_set():
            self._settle([write])
        return write.settled

    def read(self, query: Callable[[Connection], T], patience: float = 0.0) -> T:
        """Answer a query as if every write so far were on the disk."""
        deadline = time.monotonic() + patience
        with self._mutex:
            while not self._closing.is_set():
                if not self._put_off:
                    self._flush()
                fault = self._fault
                if not self._backlog and not self._put_off:
                    try:
                        answer = self._disk.run(query, "DEFERRED")
                    except FAULTS as error:
                        fault = error
                        if not is_lock(error):
                            self._on_fault(error)
                    else:
                        self._drop_stand_in()
                        return answer
                if fault is None or not is_lock(fault) or time.monotonic() >= deadline:
                    break
                time.sleep(QUICK_RETRY)
            return self._ask_stand_in(query)

    def close(self) -> None:
        self._closing.set()
        self._work_waits.set()
        self._thread.join(CLOSING_PATIENCE)

    def _keep_writing(self) -> None:
        while not self._closing.is_set():
            self._work_waits.clear()
            with self._mutex:
                self._flush()
                fault = self._fault
            if fault is None:
                if not self._closing.is_set():
                    self._work_waits.wait()
            elif not is_lock(fault):
                self._closing.wait(FAULT_RETRY)
            else:
                self._closing.wait(LOCK_RETRY if self._put_off else QUICK_RETRY)
        with self._mutex:
            self._finish()

    def _finish(self) -> None:
        deadline = time.monotonic() + CLOSING_LOCK_PATIENCE
        self._flush()
        while self._fault and is_lock(self._fault) and time.monotonic() < deadline:
            time.sleep(QUICK_RETRY)
            self._flush()
        if self._backlog and not isinstance(self._fault, schema.NewerFileError):
            with suppress(*FAULTS), closing(blank()) as db:
                self._apply(db, 0)
                rescue.leave_waiting(db, self._disk.path.parent)
        self._settle(self._backlog)
        self._drop_stand_in()
        self._disk.close()

    def _flush(self) -> None:
        """Try once to commit the whole backlog."""
        self._take_arrivals()
        if not self._backlog:
            return
        try:
            self._disk.run(lambda db: self._apply(db, 0), "IMMEDIATE")
        except Exception as error:  # Whatever it is, the player must not wait for ever.
            self._note_failure(error)
            return
        committed, self._backlog = self._backlog, []
        self._fault, self._put_off = None, False
        self._drop_stand_in()
        for write in committed:
            if write.on_commit:
                write.on_commit()
        self._settle(committed)

    def _note_failure(self, error: Exception) -> None:
        if self._fault is None:
            self._failing_since = time.monotonic()
        self._fault = error
        waited = time.monotonic() - self._failing_since
        if not is_lock(error):
            self._disk.close()  # The next try starts afresh.
        if not is_lock(error) or waited > LONG_LOCK:
            self._on_fault(error)
        if not is_lock(error) or waited > LOCK_PATIENCE:
            self._put_off = True
            self._take_arrivals()
            self._settle(self._backlog)

    def _take_arrivals(self) -> None:
        while self._arrivals:
            self._backlog.append(self._arrivals.popleft())

    def _apply(self, db: Connection, first: int) -> None:
        for write in islice(self._backlog, first, None):
            write.change(db)

    def _settle(self, writes: list[_Write]) -> None:
        waiting = [write.settled for write in writes if not write.settled.is_set()]
        for event in waiting:
            event.set()
        if waiting:
            self._wake()

    def _ask_stand_in(self, query: Callable[[Connection], T]) -> T:
        self._take_arrivals()
        try:
            return query(self._caught_up(self._stand_in or copy_to_memory(self._disk.path)))
        except FAULTS:
            self._drop_stand_in()
            return query(self._caught_up(blank()))

    def _caught_up(self, stand_in: Connection) -> Connection:
        self._stand_in = stand_in
        self._apply(stand_in, self._stand_in_has)
        self._stand_in_has = len(self._backlog)
        return stand_in

    def _drop_stand_in(self) -> None:
        if self._stand_in is not None:
            self._stand_in.close()
        self._stand_in, self._stand_in_has = None, 0

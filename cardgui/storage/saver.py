"""The thread that reads the saved data once, and then carries memory's changes to the disk."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from sqlite3 import Connection

from cardgui.storage import files, sources
from cardgui.storage.changes import Change, Clearing
from cardgui.storage.disk import Disk, StuckBackupError, UnrepairedError
from cardgui.storage.lock import InUseError, Lock
from cardgui.storage.memory import Memory, Unsaved
from cardgui.storage.schema import NewerFileError
from cardgui.storage.waiting import Waiting
from cardgui.words import faults

SLOW_SAVE_SECONDS = 0.1
RETRY_SECONDS = 2.0
LONG_LOCK_SECONDS = 10.0
CLOSING_SECONDS = 5.0


class Saver:
    """Any thread may call it. `wake` is called when there is news, and must not call back.

    It saves only if it `is_owner` of the folder. Once it is not, it never writes there again.
    """

    def __init__(self, lock: Lock, wake: Callable[[], None]) -> None:
        self.is_owner = True
        self.has_history = False
        self.has_news = False
        self.notices: deque[str] = deque()
        self._lock = lock
        self._wake = wake
        self._told: set[str] = set()
        try:
            lock.take()
        except (InUseError, OSError) as error:
            self._stop_saving(error)
        self._waiting = Waiting(lock.folder)
        self.memory = Memory(sources.first_look(lock.folder))
        for change in self._waiting.changes:
            self.memory.make(change)
        self._disk = Disk(lock, self.memory, self.tell)
        self._has_read_disk = False
        self._failing_since: float | None = None
        self._catching_up: deque[threading.Event] = deque()
        self._is_closing = False
        self._wanted = threading.Event()
        self._thread = threading.Thread(target=self._run, name="saving", daemon=True)
        self._thread.start()

    def write(self, change: Change) -> threading.Event:
        """The event is set once the change would outlive the process, or that cannot be had."""
        return self._ask_for(self.memory.make(change))

    def catch_up(self) -> threading.Event:
        """The event is set once the history is read, and all that can be saved so far has been."""
        done = threading.Event()
        self._catching_up.append(done)
        return self._ask_for(done)

    def tell(self, notice: str) -> None:
        """Add a sentence to `notices`, unless the player has had it before."""
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def close(self) -> None:
        """Save what is left and let go of the lock, waiting no more than a few seconds."""
        self._is_closing = True
        self._wanted.set()
        self._thread.join(CLOSING_SECONDS)

    def _ask_for(self, event: threading.Event) -> threading.Event:
        self._wanted.set()
        if self._is_closing:
            event.set()
        return event

    def _run(self) -> None:
        is_last = False
        while not is_last:
            must_retry = self.is_owner and self._failing_since is not None
            self._wanted.wait(RETRY_SECONDS if must_retry else None)
            self._wanted.clear()
            is_last = self._is_closing
            catching_up = [self._catching_up.popleft() for _ in range(len(self._catching_up))]
            self._take_turn()
            self._settle(catching_up)
        self._lock.release()

    def _take_turn(self) -> None:
        if self.is_owner:
            try:
                self._save_wherever_the_folder_is()
                self._failing_since = None
                return
            except (InUseError, NewerFileError) as error:
                self._stop_saving(error)
            except Exception as error:  # Whatever it is, the player must not wait for ever.
                self._report(error)
        self._put_off()
        if not self.has_history:
            self._show(sources.best_to_show(self._lock.folder))
            self._put_off()

    def _save_wherever_the_folder_is(self) -> None:
        try:
            self._save()
        except Exception:
            if self._lock.is_held:
                raise
            self._save()  # The folder was renamed or deleted halfway through.

    def _save(self) -> None:
        self._keep_hold_of_folder()
        for aside in self._waiting.set_spoilt_aside(self._lock.folder):
            self.tell(faults.WAITING_DAMAGED(file=aside.name))
        backlog = self.memory.backlog()
        batch = _changes_in(backlog)
        is_clearing = any(isinstance(change, Clearing) for change in batch)
        if is_clearing:
            self._put_off()  # It has several steps. After a kill the next start does the rest.
        with self._putting_off_if_slow():
            if not self._has_read_disk:
                self._show(self._disk.read())
                self._has_read_disk = True
            self._disk.write_file(batch)
            self._settle([unsaved.settled for unsaved in backlog])
            self._disk.write_backup(batch)
        if is_clearing:
            self._disk.delete_old_copies()
        self.memory.drop_from_backlog(len(backlog))
        if not self.memory.backlog():  # Later changes may be waiting there too.
            self._waiting.hold(self._lock.folder, [])

    def _keep_hold_of_folder(self) -> None:
        old = self._lock.folder
        self._lock.take()
        if self._lock.folder != old:
            self.tell(faults.MOVED(new=self._lock.folder.name, old=old.name))

    def _show(self, db: Connection) -> None:
        self.memory.start_from(db)
        self.has_history = True
        self.has_news = True

    @contextmanager
    def _putting_off_if_slow(self) -> Iterator[None]:
        """A long history, a repair or another program's lock must not hold up the next move."""
        is_over = threading.Event()

        def put_off_meanwhile() -> None:
            while not is_over.wait(SLOW_SAVE_SECONDS):
                if not all(unsaved.settled.is_set() for unsaved in self.memory.backlog()):
                    self._put_off()

        helper = threading.Thread(target=put_off_meanwhile, name="putting off", daemon=True)
        helper.start()
        try:
            yield
        finally:
            is_over.set()
            helper.join()

    def _put_off(self) -> None:
        """Leave the backlog in the waiting file if that can be done, and let play go on."""
        backlog = self.memory.backlog()
        if self.is_owner and self._lock.is_held:
            with suppress(OSError):
                self._waiting.set_spoilt_aside(self._lock.folder)
                self._waiting.hold(self._lock.folder, _changes_in(backlog))
        self._settle([unsaved.settled for unsaved in backlog])

    def _settle(self, events: list[threading.Event]) -> None:
        unset = [event for event in events if not event.is_set()]
        for event in unset:
            event.set()
        if unset or self.notices or self.has_news:
            with suppress(Exception):  # A window that has closed must not stop the last writes.
                self._wake()

    def _stop_saving(self, error: Exception) -> None:
        self.is_owner = False
        self.tell(self._explain(error))

    def _report(self, error: Exception) -> None:
        """A fault is told when it begins, but a lock only if it lasts, since most soon pass."""
        is_new = self._failing_since is None
        if self._failing_since is None:
            self._failing_since = time.monotonic()
        if files.may_be_lock(error):
            if time.monotonic() - self._failing_since >= LONG_LOCK_SECONDS:
                self.tell(faults.LOCKED() if files.is_lock(error) else self._explain(error))
        elif is_new:
            self.tell(self._explain(error))

    def _explain(self, error: Exception) -> str:
        folder = self._lock.folder
        if isinstance(error, InUseError):
            return faults.IN_USE()
        if isinstance(error, NewerFileError):
            return faults.NEWER()
        if isinstance(error, UnrepairedError):
            return faults.NOT_REPAIRED(folder=folder, cause=files.cause_of(error.__cause__))
        if isinstance(error, StuckBackupError):
            return faults.NO_BACKUP(cause=files.cause_of(error.__cause__))
        at_fault = getattr(error, "filename", None) or folder
        return faults.NOT_SAVING(folder=at_fault, cause=files.cause_of(error))


def _changes_in(backlog: list[Unsaved]) -> list[Change]:
    return [unsaved.change for unsaved in backlog]

"""Makes each change to both copies, and rewrites a copy that has fallen behind.

A copy is "in step" while it has every change. If neither is, a stand-in in memory takes the
changes and answers the questions, until a copy can be written from it.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from cardgui.storage import files, old_formats, schema
from cardgui.storage.copies import Copy, choose, copies_in, is_merely_older
from cardgui.storage.lock import InUseError, Lock
from cardgui.words import faults
from cardgui.words.common import listed

_WRITER_BYTES = 8


class Keeper:
    """Raises nothing for any state of the disk. It tells the player by adding to `notices`."""

    def __init__(self, lock: Lock) -> None:
        self.notices: list[Callable[[], str]] = []
        self._lock = lock
        self._writer = os.urandom(_WRITER_BYTES).hex()
        self._copies = copies_in(lock.folder)
        self._in_step: list[Copy] = []
        self._stand_in: Connection | None = None
        self._may_save = True  # Once this is False, it stays so.
        self._has_warned = False
        self._start()

    @property
    def is_saved(self) -> bool:
        """Whether a copy on the disk has every change so far."""
        return bool(self._in_step)

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """The rows that a query gives, with every change so far."""
        while self._in_step:
            copy = self._in_step[0]
            with suppress(*files.FAULTS):
                if copy.db and copy.is_as_left:
                    return copy.db.execute(query, values).fetchall()
            copy.doubt()
            self._leave_behind(copy)
            if not self._in_step:
                self._catch_up()
        assert self._stand_in
        return self._stand_in.execute(query, values).fetchall()

    def write(self, change: schema.Change) -> None:
        """Commit a change to the file and then to the backup, as far as they will take it."""
        is_ours = self._hold_lock() is None
        for copy in list(self._in_step):
            try:
                if is_ours and copy.is_as_left:
                    copy.commit(change, self._writer)
                    continue
            except files.FAULTS as error:
                if not files.is_obstacle(error):
                    copy.doubt()
            self._leave_behind(copy)
        if self._stand_in:
            schema.commit(self._stand_in, change, self._writer)
        self._catch_up()

    def close(self) -> None:
        """Try once more to write what is not saved, and let go of the folder."""
        self._catch_up()
        self._may_save = False
        self._in_step = []
        for copy in self._copies:
            copy.close()
        self._lock.release()

    # Where to read from

    def _start(self) -> None:
        is_ours = self._hold_lock() is None
        chosen = self._choose(is_in_a_hurry=True)
        if chosen and is_ours and not chosen[0].is_old:
            self._in_step = chosen
        else:
            self._stand_in = self._stand_in_for(chosen)
        self._catch_up()
        if len(self._in_step) == len(self._copies):
            for aside in old_formats.clear_away(self._lock.folder, self._source):
                self.notices.append(partial(faults.WAITING_KEPT, file=aside))

    def _choose(self, is_in_a_hurry: bool = False) -> list[Copy]:
        try:
            chosen = choose(self._copies, is_in_a_hurry)
        except files.FAULTS as error:
            self._stop_saving(error)  # Anything written now could bury what is there.
            return []
        damaged = [copy.path for copy in self._copies if not copy.is_missing]
        if damaged and not chosen:
            names = [self._set_aside_if_possible(path).name for path in damaged]
            folder = self._lock.folder
            self.notices.append(lambda: faults.AFRESH(folder=folder, files=listed(names)))
        return chosen

    def _stand_in_for(self, chosen: list[Copy]) -> Connection:
        try:
            if chosen and chosen[0].db:
                return schema.prepared(files.in_memory(chosen[0].db))
            if self._may_save:
                return old_formats.read_what_waits(self._lock.folder)
        except files.FAULTS as error:
            self._stop_saving(error)
        return schema.blank()

    def _leave_behind(self, copy: Copy) -> None:
        self._in_step.remove(copy)
        if self._in_step:
            return
        # What is already open can still be read when its folder has been moved or deleted.
        with suppress(*files.FAULTS):
            assert copy.db
            stand_in = schema.prepared(files.in_memory(copy.db))
            schema.check(stand_in)
            self._stand_in = stand_in
            return
        self._stand_in = self._stand_in_for(self._choose())

    # Bringing a copy back in step

    def _catch_up(self) -> None:
        fault = self._hold_lock()
        if fault is None:
            # The backup first, so that an upgrade touches the player's own file last.
            for copy in reversed(self._copies):
                try:
                    if copy not in self._in_step:
                        self._rewrite(copy)
                except files.FAULTS as error:
                    fault = error
        if self._in_step:
            self._stand_in = None
            self._has_warned = False
        elif fault:
            self._warn(fault)

    def _rewrite(self, copy: Copy) -> None:
        """The old file stays in place until the new one is whole, so a kill loses nothing."""
        if self._in_step and not self._in_step[0].is_as_left:
            raise files.DamagedFileError  # It may be, so it must not be copied.
        files.ensure_not_locked(copy.path)
        beginning = self._reason_to_keep(copy)
        with files.replacing(copy.path) as draft:
            if self._in_step:
                files.write_twin(self._in_step[0].path, draft)
            else:
                files.write(self._source, draft)
            copy.close()
            if beginning:
                aside = files.set_aside(copy.path, beginning)
                notice = faults.KEPT if beginning == files.KEPT else faults.DAMAGED
                self.notices.append(partial(notice, file=aside))
            files.delete_logs(copy.path)
        files.sync_names(self._lock.folder)
        copy.open(checks=False)
        if copy.fault:
            raise copy.fault
        self._in_step = [it for it in self._copies if it is copy or it in self._in_step]

    def _reason_to_keep(self, copy: Copy) -> str | None:
        """DAMAGED or KEPT if writing over this copy could lose something, and otherwise None."""
        if not copy.is_as_left:
            copy.open()
        if copy.db:
            return None if is_merely_older(copy.db, self._source) else files.KEPT
        if copy.fault and copy.is_out_of_reach:
            raise copy.fault
        return None if copy.is_missing else files.DAMAGED

    @property
    def _source(self) -> Connection:
        source = self._in_step[0].db if self._in_step else self._stand_in
        assert source
        return source

    def _set_aside_if_possible(self, path: Path) -> Path:
        with suppress(OSError):
            if self._lock.is_held:
                return files.set_aside(path, files.DAMAGED)
        return path

    # When nothing can be saved

    def _hold_lock(self) -> Exception | None:
        """Returns why this window may not write now, if it may not."""
        if not self._may_save:
            return InUseError()
        try:
            self._lock.take()
        except InUseError as error:
            self._stop_saving(error)
            return error
        except OSError as error:
            return error
        return None

    def _stop_saving(self, error: Exception) -> None:
        if not self._may_save:
            return
        self._may_save = False
        self._has_warned = True
        if isinstance(error, InUseError):
            self.notices.append(faults.IN_USE)
        elif isinstance(error, files.NewerFileError):
            self.notices.append(faults.NEWER)
        else:
            cause = files.cause_of(error)
            self.notices.append(partial(faults.NOT_READ, folder=self._lock.folder, cause=cause))

    def _warn(self, error: Exception) -> None:
        """Once each time that saving stops."""
        if self._has_warned:
            return
        self._has_warned = True
        # Windows gives one error for a file that is held and for one that is forbidden.
        if files.is_lock(error) and not isinstance(error, PermissionError):
            self.notices.append(faults.LOCKED)
        else:
            cause = files.cause_of(error)
            self.notices.append(partial(faults.NOT_SAVING, folder=self._lock.folder, cause=cause))

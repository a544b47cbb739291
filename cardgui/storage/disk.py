"""The two copies on the disk: the file, and a backup that is its twin, byte for byte.

Once the file has been read, memory is the truth. A copy that is as we left it takes each change
as it comes. Any other is written anew, and is first set aside if it holds more than memory does.
"""

import filecmp
import os
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from cardgui.storage import files, schema, sources
from cardgui.storage.changes import Change, make_all
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME
from cardgui.storage.lock import Lock
from cardgui.storage.memory import Memory
from cardgui.words import faults


class UnrepairedError(Exception):
    """The file is damaged, and its replacement cannot be made now."""


class StuckBackupError(Exception):
    """The backup is out of date, and can be neither changed nor removed."""


class Disk:
    """One thread uses it, and only while the lock is held. `tell` takes news for the player."""

    def __init__(self, lock: Lock, memory: Memory, tell: Callable[[str], None]) -> None:
        self._lock = lock
        self._memory = memory
        self._tell = tell
        self._stamps: dict[str, files.Stamp] = {}  # Each copy as we left it, by its name.
        self._backup_was_twin = False

    @property
    def _file(self) -> Path:
        return self._lock.folder / FILE_NAME

    @property
    def _backup(self) -> Path:
        return self._lock.folder / BACKUP_NAME

    def read(self) -> Connection:
        """All that is saved: from the file or, if that is damaged or missing, as recovered."""
        try:
            db = files.load(self._file)
        except FileNotFoundError:
            return sources.recover(self._lock.folder)
        except files.FAULTS as error:
            if not files.is_damage(error):
                raise
            try:
                return sources.recover(self._lock.folder)
            except files.FAULTS as cause:
                raise UnrepairedError from cause
        self._stamps[FILE_NAME] = files.stamp(self._file)
        return db

    def write_file(self, batch: Sequence[Change]) -> None:
        """Bring the file up to date with these changes, which memory has already."""
        if not self._is_as_left(self._file):
            self._renew_file(batch)
        self._backup_was_twin = self._is_as_left(self._backup) or self._have_same_bytes()
        try:
            self._commit(self._file, batch)
        except files.FAULTS as error:
            if not files.is_damage(error):
                raise
            self._renew_file(batch)
            self._backup_was_twin = False

    def write_backup(self, batch: Sequence[Change]) -> None:
        """Make the backup the file's twin again, after `write_file`.

        If that fails there is no backup: an outdated one could bring back what was cleared.
        """
        if self._backup_was_twin:
            with suppress(*files.FAULTS):
                self._commit(self._backup, batch)
                return
        self._stamps.pop(BACKUP_NAME, None)
        try:
            self._remove_backup(batch)
        except files.FAULTS as cause:
            raise StuckBackupError from cause
        try:
            files.copy(self._file, self._backup)
            self._stamps[BACKUP_NAME] = files.stamp(self._backup)
        except OSError as error:
            if not self._lock.is_held:
                raise
            self._tell(faults.NO_BACKUP(cause=files.cause_of(error)))

    def delete_old_copies(self) -> None:
        """Delete every file that was set aside or left half written. They hold old games too."""
        for pattern in f"{files.DAMAGED}-*", f"{files.KEPT}-*", "*.draft":
            for path in filter(Path.is_file, self._lock.folder.glob(pattern)):
                try:
                    path.unlink()
                except OSError as error:
                    self._tell(faults.NOT_DELETED(file=path, cause=files.cause_of(error)))

    def _is_as_left(self, path: Path) -> bool:
        try:
            return files.stamp(path) == self._stamps.get(path.name)
        except OSError:
            return False

    def _have_same_bytes(self) -> bool:
        if os.path.exists(f"{self._backup}-journal"):
            return False  # A kill cut its last change short, and SQLite is going to undo that.
        filecmp.clear_cache()  # It would trust a file's size and time.
        try:
            return filecmp.cmp(self._file, self._backup, shallow=False)
        except OSError:
            return False

    def _commit(self, path: Path, batch: Sequence[Change]) -> None:
        try:
            with closing(files.connect(path)) as db:
                # Version 1 kept a write-ahead log, which does not work on a network drive.
                db.execute("PRAGMA journal_mode = DELETE")
                db.execute("PRAGMA locking_mode = NORMAL")
                with schema.transaction(db):
                    schema.migrate(db, schema.version_of(db))
                    make_all(db, batch)
        except files.FAULTS as error:
            if not files.is_lock(error):  # SQLite has undone the write, which changed the stamp.
                self._stamps[path.name] = files.stamp(path)
            raise
        self._stamps[path.name] = files.stamp(path)

    def _renew_file(self, batch: Sequence[Change]) -> None:
        """The old file stays in place until the new one is whole, so a kill loses nothing."""
        file = self._file
        has_vanished = not file.exists() and (FILE_NAME in self._stamps or self._backup.exists())
        reason = self._reason_to_keep(file, batch)
        aside = files.name_for_aside(file, reason or files.DAMAGED)
        try:
            with closing(self._memory.copy()) as db, files.replacing(file) as draft:
                files.write(db, draft)
                (games,) = db.execute("SELECT count(*) FROM history").fetchone()
                if reason:
                    _give_second_name(file, aside)
                files.move_logs(file, aside)
        except files.FAULTS as cause:
            if reason == files.DAMAGED:
                raise UnrepairedError from cause
            raise
        self._stamps = {FILE_NAME: files.stamp(file)}
        if reason == files.DAMAGED:
            self._tell(faults.repaired(games, aside.name))
        elif reason == files.KEPT:
            self._tell(faults.KEPT(name=file.name, file=aside.name))
        elif has_vanished:
            self._tell(faults.VANISHED(folder=file.parent))

    def _remove_backup(self, batch: Sequence[Change]) -> None:
        backup = self._backup
        try:
            reason = None if self._backup_was_twin else self._reason_to_keep(backup, batch)
        except files.FAULTS as error:
            if files.is_lock(error):
                raise
            reason = files.DAMAGED
        aside = files.name_for_aside(backup, reason or files.DAMAGED)
        if reason:
            backup.rename(aside)
        else:
            backup.unlink(missing_ok=True)
        files.move_logs(backup, aside)
        if reason == files.DAMAGED:
            self._tell(faults.BACKUP_DAMAGED(file=aside.name))
        elif reason == files.KEPT:
            self._tell(faults.KEPT(name=backup.name, file=aside.name))

    def _reason_to_keep(self, path: Path, batch: Sequence[Change]) -> str | None:
        """DAMAGED or KEPT if writing over this copy could lose something, and otherwise None."""
        try:
            theirs = files.load(path)
        except FileNotFoundError:
            return None
        except files.FAULTS as error:
            if files.is_damage(error):
                return files.DAMAGED
            raise
        with closing(theirs), closing(self._memory.copy()) as ours:
            make_all(theirs, batch)  # What the player has just cleared is no loss.
            return files.KEPT if sources.holds_more(theirs, ours) else None


def _give_second_name(path: Path, name: Path) -> None:
    """On a disk that has no links it is renamed, and so is missing for a moment."""
    try:
        os.link(path, name)
    except OSError:
        path.rename(name)

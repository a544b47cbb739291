"""The window's own copy of the saved data.

Every question is answered from here, and every change is made here first. So no frame waits for
the disk, and play goes on whatever state the disk is in.
"""

import threading
from sqlite3 import Connection
from typing import NamedTuple

from cardgui.storage import files
from cardgui.storage.changes import Change, Clearing, ForgetGame, SaveFacts, SaveGame
from cardgui.storage.totals import Totals, find_entry


class Unsaved(NamedTuple):
    """A change that the files do not have yet, and an event for whoever waits on it."""

    change: Change
    settled: threading.Event


class Memory:
    """Any thread may call it. To use `db` or `totals`, hold `mutex`, but never across disk work."""

    def __init__(self, db: Connection) -> None:
        self.mutex = threading.Lock()
        self.db = db
        self.totals = Totals(db)
        self._backlog: list[Unsaved] = []

    def make(self, change: Change) -> threading.Event:
        """Make a change here, and add it to the backlog. Returns its event."""
        unsaved = Unsaved(change, threading.Event())
        with self.mutex:
            self._make(change)
            self._backlog.append(unsaved)
        return unsaved.settled

    def backlog(self) -> list[Unsaved]:
        """The changes that the files do not have yet, oldest first."""
        with self.mutex:
            return list(self._backlog)

    def drop_from_backlog(self, count: int) -> None:
        """The files now have this many of the oldest changes."""
        with self.mutex:
            del self._backlog[:count]

    def start_from(self, db: Connection) -> None:
        """Hold this database instead, with the backlog's changes made in it."""
        totals = Totals(db)  # Slow, so it is done before anybody has to wait.
        with self.mutex:
            outdated = self.db
            self.db = db
            self.totals = totals
            for unsaved in self._backlog:
                self._make(unsaved.change)
        outdated.close()

    def copy(self) -> Connection:
        """A database of the caller's own, with all that is here now."""
        copy = files.connect(None)
        with self.mutex:
            self.db.backup(copy)
        return copy

    def _make(self, change: Change) -> None:
        if isinstance(change, SaveGame | ForgetGame | SaveFacts):
            id = change.row.id if isinstance(change, SaveGame) else change.id
            before = find_entry(self.db, id)
            change.make(self.db)
            self.totals.follow(before, find_entry(self.db, id))
        else:
            change.make(self.db)
        if isinstance(change, Clearing):
            self.totals = Totals(self.db)

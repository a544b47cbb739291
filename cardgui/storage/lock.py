"""The operating system's lock on the data folder. Only the process that holds it writes there."""

import os
import sys
from functools import partial
from pathlib import Path

from cardgui.storage import files

LOCK_NAME = "lock"


class InUseError(Exception):
    """Another window holds the lock."""


class Lock:
    """The system lets go of it when the process ends, even by a kill, so it is never stale.

    What the lock's file holds does not matter: nothing reads it.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._descriptor: int | None = None
        self._identity: os.stat_result | None = None  # Tells our file from another of its name.

    @property
    def is_held(self) -> bool:
        """Whether this process holds it. It does not if the lock's file has been deleted."""
        if self._identity is None:
            return False
        try:
            return os.path.samestat(self._identity, (self.folder / LOCK_NAME).stat())
        except OSError:
            return False

    def take(self) -> None:
        """Hold the lock, or raise InUseError at once, or OSError. Taking it again does no harm."""
        if self.is_held:
            return
        self.release()
        self.folder.mkdir(parents=True, exist_ok=True)
        open_file = partial(os.open, self.folder / LOCK_NAME, os.O_RDWR | os.O_CREAT, 0o666)
        descriptor = files.patiently(open_file)
        try:
            _lock_without_waiting(descriptor)
            self._identity = (self.folder / LOCK_NAME).stat()
        except (InUseError, OSError):
            os.close(descriptor)
            raise
        self._descriptor = descriptor

    def release(self) -> None:
        """Let another window have the folder."""
        if self._descriptor is not None:
            self._identity = None
            os.close(self._descriptor)
            self._descriptor = None


def _lock_without_waiting(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            raise InUseError from error
    else:
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise InUseError from error

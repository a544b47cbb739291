"""Opens and checks the two copies on the disk, and chooses between them."""

import filecmp
import struct
from collections.abc import Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from cardgui.storage import files, old_formats, schema
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME

# Checking takes about 20 ms a megabyte. Beyond this size, a file's twin may vouch for it instead.
LONG_BYTES = 2**20
LAST_IMAGINABLE_VERSION = 100  # A higher one is a spoilt byte.

# From sqlite.org/fileformat.html: the page layout, the user's version and the application's id.
_HEADER = struct.Struct(">16x8s36xI4xI")
_OUR_LAYOUT = struct.pack(">H6B", files.PAGE_BYTES, 1, 1, 0, 64, 32, 32)


class Fingerprint(NamedTuple):
    """It differs once anybody has changed a file, or put another in its place."""

    inode: int
    size: int
    modified: int


class Copy:
    """One of the two files. Once it has been opened, it has either a `db` or a `fault`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.db: Connection | None = None
        self.fault: Exception | None = None
        self.revision = 0  # When it was opened
        self.is_old = False  # Then `db` is in memory, in today's format.
        self._as_left: Fingerprint | None = None

    @property
    def is_as_left(self) -> bool:
        """Whether the file is there, and nobody else has changed it since it was opened."""
        return self._as_left is not None and self._as_left == self._fingerprint()

    @property
    def is_missing(self) -> bool:
        return isinstance(self.fault, FileNotFoundError | NotADirectoryError)

    @property
    def is_out_of_reach(self) -> bool:
        """Whether the file could not be read, so that nobody knows what it holds."""
        return self.fault is not None and files.is_obstacle(self.fault) and not self.is_missing

    def open(self, checks: bool = True) -> None:
        """Read the file afresh. This raises nothing."""
        self.close()
        try:
            self.db = self._connect()
            if checks and not self.is_old:
                schema.check(self.db)
            self.revision = schema.revision_of(self.db)
        except files.FAULTS as error:
            self.close()
            self.fault = error
        if not self.is_out_of_reach:
            self._as_left = self._fingerprint()

    def commit(self, change: schema.Change, writer: str) -> None:
        """Make a change to the file, or raise."""
        assert self.db
        try:
            schema.commit(self.db, change, writer)
        finally:
            self._as_left = self._fingerprint()  # Undoing a write changes it too.

    def doubt(self) -> None:
        """The file must be checked again before it is believed or replaced."""
        self._as_left = None

    def close(self) -> None:
        if self.db:
            self.db.close()
        self.db = None
        self.fault = None
        self.doubt()

    def _connect(self) -> Connection:
        with self.path.open("rb") as file:
            header = file.read(_HEADER.size).ljust(_HEADER.size)
        layout, version, application = _HEADER.unpack(header)
        self.is_old = version < schema.VERSION
        if self.is_old:
            return old_formats.read(self.path)
        if application == schema.APPLICATION_ID and version <= LAST_IMAGINABLE_VERSION:
            if version > schema.VERSION:
                raise files.NewerFileError
            if layout == _OUR_LAYOUT:
                return files.opened(self.path, schema.prepared)
        raise files.DamagedFileError

    def _fingerprint(self) -> Fingerprint | None:
        try:
            facts = self.path.stat()
        except OSError:
            return None
        return Fingerprint(facts.st_ino, facts.st_size, facts.st_mtime_ns)


def copies_in(folder: Path) -> tuple[Copy, Copy]:
    """The file, and its backup. Neither is open yet."""
    return Copy(folder / FILE_NAME), Copy(folder / BACKUP_NAME)


def choose(copies: Sequence[Copy], is_in_a_hurry: bool = False) -> list[Copy]:
    """Open both, and return the whole copy with the higher revision, and its twin if it has one.

    The list is empty if both are missing or damaged. If one may still be good, its fault is raised.
    """
    file, backup = copies
    are_twins = _are_twins(file.path, backup.path)
    is_vouched_for = is_in_a_hurry and are_twins and file.path.stat().st_size > LONG_BYTES
    file.open(checks=not is_vouched_for)
    backup.open(checks=not (are_twins and file.db))
    whole = [copy for copy in copies if copy.db]
    if whole:
        highest = max(copy.revision for copy in whole)
        latest = [copy for copy in whole if copy.revision == highest]
        return latest if are_twins else latest[:1]
    for copy in copies:
        if copy.fault and (copy.is_out_of_reach or isinstance(copy.fault, files.NewerFileError)):
            raise copy.fault
    return []


def is_merely_older(theirs: Connection, ours: Connection) -> bool:
    """Whether nothing would be lost if `ours` were written over `theirs`."""
    if schema.revision_of(theirs):
        return schema.has_gone_on_from(ours, theirs)
    return old_formats.adds_nothing(theirs, ours)


def _are_twins(one: Path, other: Path) -> bool:
    filecmp.clear_cache()  # It would trust a file's size and time.
    try:
        return filecmp.cmp(one, other, shallow=False)
    except OSError:
        return False

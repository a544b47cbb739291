"""--history: the history as JSON lines."""

import json
import sys
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from cardgui.storage import files, sources
from cardgui.storage.changes import make_all
from cardgui.storage.folders import FILE_NAME, data_folder
from cardgui.storage.plays import RECORDS, UNREADABLE, read_record
from cardgui.storage.schema import NewerFileError
from cardgui.storage.waiting import Waiting
from cardgui.words import faults


def print_history() -> int:
    """Print one object for each game, oldest first, and return the exit status.

    It only reads, so it needs no lock and works beside a window.
    """
    path = data_folder() / FILE_NAME
    waiting = Waiting(path.parent)  # First, since a window may be moving these into the file.
    try:
        db = _load(path)
    except files.FAULTS as error:
        print(_explain(error, path), file=sys.stderr)
        return 1
    with closing(db):
        make_all(db, waiting.changes)
        records = list(map(read_record, db.execute(f"{RECORDS} ORDER BY number")))
    readable = [record for record in records if record.result != UNREADABLE]
    if len(readable) < len(records):
        print(faults.LEFT_OUT(count=len(records) - len(readable)), file=sys.stderr)
    for record in readable:
        unpacked = {"decks": record.decks.splitlines(), "options": json.loads(record.options)}
        print(json.dumps(record._asdict() | unpacked))
    return 0


def _load(path: Path) -> Connection:
    try:
        return sources.load_even_if_held(path)
    except FileNotFoundError:
        return sources.recover(path.parent)


def _explain(error: Exception, path: Path) -> str:
    if isinstance(error, NewerFileError):
        return faults.HISTORY_NEWER(file=path)
    if files.is_damage(error):
        return faults.HISTORY_DAMAGED(file=path)
    return faults.HISTORY_NOT_READ(file=path, cause=error)

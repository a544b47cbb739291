"""--history: the history as JSON lines."""

import json
import sys
from pathlib import Path

from cardgui.storage import files, old_formats
from cardgui.storage.copies import choose, copies_in
from cardgui.storage.folders import FILE_NAME, data_folder
from cardgui.storage.plays import RECORDS, UNREADABLE, Record, read_record
from cardgui.words import faults


def print_history() -> int:
    """Print one object for each game, oldest first, and return the exit status.

    It only reads, so it needs no lock and works beside a window.
    """
    folder = data_folder()
    try:
        records = _records_in(folder)
    except files.FAULTS as error:
        print(_explain(error, folder / FILE_NAME), file=sys.stderr)
        return 1
    readable = [record for record in records if record.result != UNREADABLE]
    if len(readable) < len(records):
        print(faults.LEFT_OUT(count=len(records) - len(readable)), file=sys.stderr)
    for record in readable:
        unpacked = {"decks": record.decks.splitlines(), "options": json.loads(record.options)}
        print(json.dumps(record._asdict() | unpacked))
    return 0


def _records_in(folder: Path) -> list[Record]:
    copies = copies_in(folder)
    try:
        chosen = choose(copies)
        if not (chosen or all(copy.is_missing for copy in copies)):
            raise files.DamagedFileError
        db = chosen[0].db if chosen else old_formats.read_what_waits(folder)
        assert db
        return list(map(read_record, db.execute(f"{RECORDS} ORDER BY number").fetchall()))
    finally:
        for copy in copies:
            copy.close()


def _explain(error: Exception, path: Path) -> str:
    if isinstance(error, files.NewerFileError):
        return faults.HISTORY_NEWER(file=path)
    if files.is_obstacle(error):
        return faults.HISTORY_NOT_READ(file=path, cause=files.cause_of(error))
    return faults.HISTORY_DAMAGED(file=path)

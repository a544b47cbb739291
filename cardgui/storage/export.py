"""--history: the history as JSON lines."""

import errno
import json
import os
import sys
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from cardgui import APP_NAME
from cardgui.storage import rescue
from cardgui.storage.connections import FAULTS, blank, copy_to_memory, is_damage
from cardgui.storage.folders import FILE_NAME, data_folder
from cardgui.storage.plays import UNREADABLE, Record, read_record
from cardgui.storage.schema import NewerFileError


def print_history() -> int:
    """Print one object for each game, oldest first, and return the exit status."""
    path = data_folder() / FILE_NAME
    try:
        with closing(_load(path)) as db:
            query = f"SELECT {', '.join(Record._fields)} FROM history ORDER BY number"
            records = [read_record(row) for row in db.execute(query)]
    except FAULTS as error:
        print(f"{path} {_trouble(error)}", file=sys.stderr)
        return 1
    readable = [record for record in records if record.result != UNREADABLE]
    if len(readable) < len(records):
        print(f"Unreadable games left out: {len(records) - len(readable)}.", file=sys.stderr)
    return _print(readable)


def _load(path: Path) -> Connection:
    try:
        path.stat()
    except FileNotFoundError:
        db = blank()
    else:
        db = copy_to_memory(path)
    for waiting in rescue.waiting_files(path.parent):
        with suppress(*FAULTS), closing(copy_to_memory(waiting)) as source:
            rescue.merge(db, source)
    return db


def _trouble(error: Exception) -> str:
    if isinstance(error, NewerFileError):
        return f"is from a newer version of {APP_NAME}. Use that version to read it."
    if is_damage(error):
        return f"is damaged. Open the history in {APP_NAME} to recover what can be read."
    return f"could not be read: {error}."


def _print(records: list[Record]) -> int:
    try:
        for record in records:
            fields = {**record._asdict(), "decks": record.decks.splitlines()}
            print(json.dumps(fields))
        print(end="", flush=True)
    except OSError as error:
        # Python flushes again as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a closed pipe as an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            print(f"The history could not be written: {error.strerror}.", file=sys.stderr)
            return 1
    return 0

"""Games to save, and other processes to save them from."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

from cardgui.model import Court, PickACard, TwentyOne
from cardgui.storage import schema
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME
from cardgui.storage.plays import Play
from cardgui.storage.store import Store

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
PATIENCE = 20
PAGE = 4096

# Imports come first, since a child may go on to give up its right to read them.
PRELUDE = """
import json, os, shutil, signal, sys, tempfile
from saving import *
from cardgui.storage.export import print_history
from cardgui.storage.settings import Settings
if os.name == "posix":
    import fcntl, resource
"""

PLAY_ON = """
store = Store()
play = begun(9)
for play in finished(5), finished(6), play:
    store.save(play)
store.save_settings(Settings(volume=1))
resumed = store.unfinished(PickACard).id == play.id
played = store.statistics(PickACard).played
print(json.dumps([resumed, store.history_count(), played, store.take_notices()]))
store.close()
"""


def no_room_beyond(size):
    """Code for a child, after which it can make no file larger than this."""
    return f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))\n"


def finish(play):
    while play.game.result is None:
        play.game.apply(play.game.legal_moves()[0])
    return play


def finished(deal=1, kind=PickACard, practice=False):
    return finish(Play(kind(deal, recorded=True), practice))


def begun(deal=1):
    return Play(PickACard(deal, ["version A", "pick 2"], recorded=True), False)


def twenty_one(result, practice=False):
    games = (TwentyOne(deal, ["stay"]) for deal in range(100))
    return Play(next(game for game in games if game.result == result), practice)


def opened(folder=None):
    return closing(Store(folder))


def save_all(folder, *plays):
    with opened(folder) as store:
        for play in plays:
            store.save(play)


def ids(store):
    return [record.id for record in reversed(store.history(0, 10**6))]


def fill(folder):
    """Save something of every kind. Returns all that the folder then holds."""
    with opened(folder) as store:
        for play in map(finished, range(3)):
            store.save(play)
            store.save_facts(play.id, play.game.facts())
        store.save(begun(4))
        store.save(Play(Court(5, ["face 1"])))
        settings = store.settings._replace(back="lattice")
        store.save_settings(settings.with_earned(Court, {"beaten": {"JC": 1}}))
        return everything_in(store)


def everything_in(store):
    history = store.history(0, 10**6)
    return [
        store.settings,
        history,
        [store.facts_of(record.id) for record in history],
        [store.statistics(rules) for rules in (PickACard, Court)],
        [store.list_unfinished(rules) for rules in (PickACard, Court)],
    ]


def sql(folder, statement, *values, name=FILE_NAME):
    """As another program would run it, leaving the checksum as it was."""
    with closing(sqlite3.connect(folder / name)) as db, db:
        return db.execute(statement, values).fetchall()


def store_a_bad_value(folder, statement, *values):
    """In both copies and with a good checksum, as an upgrade of a spoilt file would."""
    for name in FILE_NAME, BACKUP_NAME:
        with closing(schema.prepared(sqlite3.connect(folder / name))) as db, db:
            schema.keep_checksum(db)
            db.execute(statement, values)


def set_aside(folder):
    return sorted([*folder.glob("damaged-*"), *folder.glob("kept-*")])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "lock"}


def start(folder, code, **options):
    paths = os.pathsep.join([str(ROOT), str(HERE)])
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(
        [sys.executable, "-c", PRELUDE + code],
        env={**os.environ, "CARDGUI_HOME": str(folder), "PYTHONPATH": paths},
        text=True,
        **{**pipes, **options},
    )


def output_of(child):
    output, errors = child.communicate(timeout=PATIENCE)
    assert (child.returncode, errors) == (0, "")
    return output


def run(folder, code):
    return output_of(start(folder, code))


@contextmanager
def held_by_another_program(folder, *names, mode="EXCLUSIVE"):
    """Yields a function that ends the hold early."""
    code = f"""
held = [sqlite3.connect(Path(os.environ["CARDGUI_HOME"], name)) for name in {names}]
for db in held:
    db.execute("BEGIN {mode}")
print(flush=True)
sys.stdin.read()"""
    with start(folder, code) as holder:
        assert holder.stdout.readline() == "\n"
        yield holder.communicate

"""Time the saved data with a history of 100,000 games.

Run: python3 tools/benchmark_history.py
"""

import json
import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import datetime, timedelta, timezone
from functools import partial
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from cardgui.catalogue import GAMES
from cardgui.model import PickACard
from cardgui.storage import changes, files, schema
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME
from cardgui.storage.plays import Play
from cardgui.storage.store import Store

GAMES_IN_HISTORY = 100_000
DIFFERENT_GAMES = 60
PAGE = 20
RUNS = 15
SAVED_GAMES = 100
FIRST_GAME = datetime(2020, 1, 1, tzinfo=timezone.utc)
BETWEEN_GAMES = timedelta(minutes=20)


def fill(folder: Path, games: int) -> None:
    """Add finished games of every kind: real ones, of which a few dozen recur."""
    rng = random.Random(games)
    kinds = [game.rules() for game in GAMES]
    samples = []
    for number in range(min(games, DIFFERENT_GAMES)):
        game = kinds[number % len(kinds)](number)
        while game.result is None:
            game.apply(rng.choice(game.legal_moves()))
        samples.append(Play(game).row(FIRST_GAME)._replace(facts=json.dumps(game.facts())))
    Store(folder).close()
    with closing(files.connect(folder / FILE_NAME)) as db, schema.transaction(db):
        for number in range(games):
            finished = (FIRST_GAME + number * BETWEEN_GAMES).isoformat()
            row = rng.choice(samples)._replace(id=os.urandom(16).hex(), finished=finished)
            changes.SaveGame(row).make(db)
    files.copy(folder / FILE_NAME, folder / BACKUP_NAME)


def _time_a_start(folder: Path) -> dict[str, float]:
    times: dict[str, list[float]] = {"open": [], "load": [], "statistics": [], "close": []}

    def timed(name: str, work: Callable[[], Any]) -> Any:
        start = time.perf_counter()
        result = work()
        times[name].append(1000 * (time.perf_counter() - start))
        return result

    for _ in range(RUNS):
        store = timed("open", partial(Store, folder))
        timed("load", store.catch_up().wait)
        timed("statistics", partial(_open_statistics, store))
        timed("close", store.close)
    return {f"{name}_{folder.name}_ms": statistics.median(ms) for name, ms in times.items()}


def _open_statistics(store: Store) -> None:
    played = sum(store.statistics(game.rules()).played for game in GAMES)
    if played != store.history_count() or len(store.history(0, PAGE)) != min(played, PAGE):
        raise RuntimeError("the statistics do not match the history")


def _time_saves(folder: Path) -> dict[str, float]:
    calls, writes = [], []
    with closing(Store(folder)) as store:
        store.catch_up().wait()
        for number in range(SAVED_GAMES):
            play = Play(PickACard(number))
            while play.game.result is None:
                play.game.apply(play.game.legal_moves()[0])
                start = time.perf_counter()
                written = store.save(play)
                calls.append(time.perf_counter() - start)
                written.wait()
                writes.append(time.perf_counter() - start)
        if trouble := store.take_notices():
            raise RuntimeError(trouble[0])
    return {
        "save_call_ms": statistics.median(calls) * 1000,
        "save_written_ms": statistics.median(writes) * 1000,
        "save_written_99_ms": statistics.quantiles(writes, n=100)[-1] * 1000,
    }


def measure() -> dict[str, float]:
    """Medians in milliseconds, and the 99th percentile of a save."""
    with tempfile.TemporaryDirectory() as scratch:
        empty, full = Path(scratch, "empty"), Path(scratch, "full")
        fill(empty, 0)
        fill(full, GAMES_IN_HISTORY)
        return _time_a_start(empty) | _time_a_start(full) | _time_saves(full)


if __name__ == "__main__":
    for name, milliseconds in measure().items():
        print(f"{name:20} {milliseconds:8.2f}")

"""Plays through the real window in a forked child, kills it, and checks what it left.

Run by test_killed.py. Forking spares each of the many restarts Python's own start-up.
"""

import json
import os
import random
import signal
import sys
import time
from pathlib import Path

from driver import Driver

from cardgui.catalogue import CATALOGUE, GAMES
from cardgui.storage.store import Store

NAMES = {game.listing.name: game.rules() for game in GAMES}
# A life is counted in moves, so that a slow machine gets as far as a quick one.
MOST_MOVES_IN_A_LIFE = 4
LONGEST_LAST_MOMENT_SECONDS = 0.01


def play(home, rng, report):
    """Writes a line whenever the table on display has caught up with a deal or a move."""
    driver = Driver(home, draws=False)
    driver.session.change(speed="off", volume=0)
    assert driver.store.take_notices() == [] and len(driver.session.scenes) == 1
    os.write(report, b"\n")
    driver.open(rng.choice(list(NAMES)))
    while True:
        if driver.session.scene.play is None:
            driver.press("Esc")  # A lesson or a gallery has opened over the table.
        play = driver.session.play
        assert not driver.session.scene.is_behind
        os.write(report, json.dumps([play.id, play.game.moves, play.game.result]).encode() + b"\n")
        driver.click(rng.choice(driver.moves or ["again"]))


def shown_before_the_kill(home, rng):
    reading, writing = os.pipe()
    seed = rng.random()
    if not (child := os.fork()):
        try:
            play(home, random.Random(seed), writing)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as lines:
        assert lines.readline() == "\n", "a restart did not open"
        first = [lines.readline() for _ in range(rng.randint(0, MOST_MOVES_IN_A_LIFE))]
        time.sleep(rng.uniform(0, LONGEST_LAST_MOMENT_SECONDS))
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL, "the player died by itself"
        return [json.loads(line) for line in (*first, *lines)]


def check(home, shown):
    store = Store(home)
    assert store.take_notices() == []
    history = store.history(0, 10**6)
    finished = {record.id: list(record.moves) for record in history}
    assert len(finished) == len(history), "a game was counted twice"
    plays = filter(None, map(store.unfinished, NAMES.values()))
    unfinished = {play.id: list(play.game.moves) for play in plays}
    store.close()
    assert not finished.keys() & unfinished.keys()
    for id, (moves, result) in shown.items():
        kept = finished[id] if result else (finished | unfinished)[id]
        assert kept[: len(moves)] == moves, "a move that was shown is lost"
    return len(history)


def main(home, seed, kills):
    for entry in CATALOGUE.entries:
        entry.scene()
    rng, shown = random.Random(seed), {}
    for _ in range(kills):
        shown |= {id: (moves, result) for id, moves, result in shown_before_the_kill(home, rng)}
        finished = check(home, shown)
    print(finished)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))

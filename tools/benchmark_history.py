"""Time the saved data, the menu and the History screen with a long history.

Run: python3 tools/benchmark_history.py [GAMES]

GAMES is how many games the history holds, shared among all kinds: 100,000 unless it is given.
The same number is then tried as Blackjack alone, whose facts are the most varied.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date, datetime, timedelta, timezone
from pathlib import Path
from typing import TYPE_CHECKING, Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from cardgui.catalogue import GAMES
from cardgui.model import Blackjack, Deal, PickACard
from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.core.daily import deal_of
from cardgui.model.core.game import Facts, Game
from cardgui.storage import changes, files
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME
from cardgui.storage.keeper import Keeper
from cardgui.storage.lock import Lock
from cardgui.storage.plays import GameRow, Play
from cardgui.storage.store import Store

if TYPE_CHECKING:
    from driver import Driver

GAMES_IN_HISTORY = 100_000
DIFFERENT_GAMES = 60
DAYS_IN_A_ROW = 365
DECKS_IN_A_MEGABYTE = 6500
STARTS = 5
VISITS = 31
SAVED_GAMES = 40
FIRST_GAME = datetime(2020, 1, 1, tzinfo=timezone.utc)
BETWEEN_GAMES = timedelta(minutes=20)

Finished = tuple[GameRow, Facts]
Kinds = Sequence[type[Game[Any]]]


def fill(folder: Path, games: int, kinds: Kinds = ()) -> None:
    """Add finished games, of every kind unless told which: real ones, of which a few dozen recur.

    Each game of Blackjack gets facts of its own, as it would in life.
    """
    rng = random.Random(games)
    kinds = kinds or [game.rules() for game in GAMES]
    count = min(games, DIFFERENT_GAMES)
    samples = [_played(kinds[number % len(kinds)](number), rng) for number in range(count)]
    rows = []
    for number in range(games):
        finished = (FIRST_GAME + number * BETWEEN_GAMES).isoformat()
        row, facts = rng.choice(samples)
        if row.game == Blackjack.name:
            facts = facts | {"chips": rng.randrange(0, 2000, 5), "choices": rng.randrange(20, 40)}
        rows.append((row._replace(id=os.urandom(16).hex(), finished=finished), facts))
    _add(folder, rows)


def _played(game: Game[Any], rng: random.Random) -> Finished:
    while game.result is None:
        game.apply(rng.choice(game.legal_moves()))
    return Play(game).row(FIRST_GAME), game.facts()


def _add(folder: Path, games: Sequence[Finished]) -> None:
    """As one change, since a commit for each would take minutes."""
    change: list[tuple[str, Sequence[object]]] = []
    for row, facts in games:
        change += changes.save_game(row)
        change += changes.save_facts(row.id, facts)
    with closing(Keeper(Lock(folder))) as keeper:
        keeper.write(change)


def _add_daily_games_and_a_huge_deck(folder: Path) -> None:
    """The daily games are one real game under each day's number, since none is replayed."""
    daily, facts = _played(Blackjack(0, ["bet 10"]), random.Random(0))
    days = [date.today() - timedelta(ago) for ago in range(DAYS_IN_A_ROW, 0, -1)]
    rows = [(daily._replace(id=day.isoformat(), deal=deal_of(day)), facts) for day in days]
    stacked = Blackjack(Deal(0, (FRESH_DECK,) * DECKS_IN_A_MEGABYTE), ["bet 10"])
    _add(folder, [*rows, (Play(stacked, practice=True).row(None), {})])


class Timings:
    """Milliseconds, by what was timed."""

    def __init__(self) -> None:
        self.taken: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def of(self, name: str) -> Iterator[None]:
        """Time the block."""
        start = time.perf_counter()
        yield
        self.taken[name].append(1000 * (time.perf_counter() - start))

    def medians(self, ending: str) -> dict[str, float]:
        """Each name is given this ending."""
        return {name + ending: statistics.median(times) for name, times in self.taken.items()}


def _time_a_start(folder: Path, timings: Timings) -> None:
    for _ in range(STARTS):
        with timings.of("open"):
            store = Store(folder)
        _check(store)
        store.close()


def _time_the_screens(folder: Path, timings: Timings) -> None:
    """Each figure is the frame that takes a key: its queries and its layout, but no pixels."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    from driver import Driver

    with closing(Driver(folder, draws=False)) as driver:
        driver.session.change(muted=True, speed="off")
        for _ in range(VISITS):
            driver.press("H")
            for place, game in enumerate(GAMES, 1):
                _time_a_key(driver, str(place), timings, f"tab_{game.listing.name}")
            _time_a_key(driver, "Esc", timings, "menu")
            _time_a_key(driver, "T", timings, "daily")
            driver.press("Esc")
        _check(driver.store)
    tabs = [timings.taken.pop(f"tab_{game.listing.name}") for game in GAMES]
    timings.taken["slowest_history_tab"] = max(tabs, key=statistics.median)


def _time_a_key(driver: "Driver", key: str, timings: Timings, name: str) -> None:
    driver.post_key(key)
    with timings.of(name):
        driver.tick()
    driver.settle()


def _time_saves(folder: Path, timings: Timings) -> None:
    with closing(Store(folder)) as store:
        for number in range(SAVED_GAMES):
            play = Play(PickACard(number))
            while play.game.result is None:
                play.game.apply(play.game.legal_moves()[0])
                with timings.of("save"):
                    store.save(play)
        _check(store)
    timings.taken["save_99"] = [statistics.quantiles(timings.taken["save"], n=100)[-1]]


def _time_a_repair(folder: Path, timings: Timings) -> None:
    """The start after a kill between the two commits, when both copies must be checked."""
    older = (folder / BACKUP_NAME).read_bytes()
    with closing(Store(folder)) as store:
        store.save(Play(PickACard(0)))
    (folder / BACKUP_NAME).write_bytes(older)
    with timings.of("open_after_a_kill"):
        store = Store(folder)
    _check(store)
    store.close()


def _check(store: Store) -> None:
    """A store that had lost its history, or was not saving, would look quick."""
    if trouble := store.take_notices():
        raise RuntimeError(trouble[0])
    played = sum(store.statistics(game.rules()).played for game in GAMES)
    with closing(files.connect(store.folder / FILE_NAME)) as db:
        if (played,) != db.execute("SELECT count(*) FROM history").fetchone():
            raise RuntimeError("the statistics do not match the history")


def measure(games: int = GAMES_IN_HISTORY) -> dict[str, float]:
    """Medians in milliseconds, the menu's time in multiples of its empty time, and slow saves."""
    histories: dict[str, Callable[[Path], None]] = {
        "empty": lambda folder: fill(folder, 0),
        "full": lambda folder: fill(folder, games),
        "blackjack": lambda folder: fill(folder, games, [Blackjack]),
    }
    figures: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as scratch:
        for name, make in histories.items():
            folder = Path(scratch, name)
            make(folder)
            if name != "empty":
                _add_daily_games_and_a_huge_deck(folder)
            timings = Timings()
            _time_the_screens(folder, timings)
            _time_saves(folder, timings)
            _time_a_start(folder, timings)  # After the saves, which must leave the copies twins.
            _time_a_repair(folder, timings)
            figures |= timings.medians(f"_{name}_ms")
        for name in "full", "blackjack":
            figures[f"menu_{name}_ratio"] = figures[f"menu_{name}_ms"] / figures["menu_empty_ms"]
        return figures


if __name__ == "__main__":
    size = int(sys.argv[1]) if len(sys.argv) > 1 else GAMES_IN_HISTORY
    for name, figure in measure(size).items():
        print(f"{name:34} {figure:8.2f}")

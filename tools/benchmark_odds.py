"""Time each coach on its worst hand, against plain memoised recursion. Run by benchmark.py."""

import runpy
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from multiprocessing import get_context
from pathlib import Path

from cardgui.model import Blackjack, Deal, HouseRules, PlayingCard, TwentyOne

TESTS = Path(__file__).resolve().parent.parent / "tests"
COLD_RUNS = 7
AGREEMENT = 1e-12

Solver = Callable[[], dict[str, float]]


def _twenty_one() -> dict[str, float]:
    return TwentyOne(Deal(1, ((PlayingCard(1, "S"), PlayingCard(1, "H")),))).odds()


def _plain_twenty_one() -> dict[str, float]:
    solve = runpy.run_path(str(TESTS / "plain_solver.py"))["solve"]
    return dict(zip(("hit", "stay"), solve((1, 1)), strict=True))


def _twos() -> Blackjack:
    twos = tuple(PlayingCard(2, suit) for suit in "SHD")
    return Blackjack(Deal(1, (twos,)), ["bet 10"], options=HouseRules(decks=6))


def _blackjack() -> dict[str, float]:
    return _twos().odds()


def _plain_blackjack() -> dict[str, float]:
    sys.path.append(str(TESTS))
    solve = runpy.run_path(str(TESTS / "plain_blackjack.py"))["solve"]
    at = _twos().view.position
    assert at
    return dict(solve(at.hand, at.up_card, at.unseen))


HANDS: dict[str, tuple[Solver, Solver]] = {
    "Twenty-One, two Aces": (_twenty_one, _plain_twenty_one),
    "Blackjack, 2, 2 against a 2": (_blackjack, _plain_blackjack),
}


def _timed(solve: Solver) -> tuple[float, dict[str, float]]:
    start = time.perf_counter()
    values = solve()
    return time.perf_counter() - start, values


def _cold(solve: Solver) -> tuple[float, dict[str, float]]:
    """In an interpreter of its own, so that no cache can be warm."""
    with get_context("spawn").Pool(1) as pool:
        return pool.apply(_timed, (solve,))


def measure() -> Iterator[tuple[str, float, float]]:
    """Each hand, with the coach's median seconds and the plain solver's."""
    for hand, (coach, plain) in HANDS.items():
        runs = [_cold(coach) for _ in range(COLD_RUNS)]
        plain_seconds, expected = _cold(plain)
        if any(abs(value - expected[move]) > AGREEMENT for move, value in runs[0][1].items()):
            raise RuntimeError(f"{hand}: the coach and the plain solver disagree")
        yield hand, statistics.median(seconds for seconds, _ in runs), plain_seconds

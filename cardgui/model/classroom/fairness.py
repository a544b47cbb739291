"""Why the shuffles are fair: each beside a classic mistake, by trial and exactly."""

import math
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from typing import Any

from cardgui.model.core.shuffles import (
    Algorithm,
    DealRandom,
    RandomSource,
    shuffled,
    swaps_ahead,
    swaps_behind,
)

Order = tuple[int, ...]
# With fewer, luck alone can make a fair shuffle's bars as uneven as those of swaps_anywhere.
ENOUGH_RUNS = 3_000


def swaps_anywhere(cards: list[Any], rng: RandomSource) -> None:
    """A mistake. Three cards have 27 runs of draws, which six orders cannot share equally."""
    last = len(cards) - 1
    for i in range(len(cards)):
        j = rng.randint(0, last)
        cards[i], cards[j] = cards[j], cards[i]


def swaps_beyond(cards: list[Any], rng: RandomSource) -> None:
    """A mistake. It gives only the orders in which all the cards move round one ring."""
    last = len(cards) - 1
    for i in range(last):
        j = rng.randint(i + 1, last)
        cards[i], cards[j] = cards[j], cards[i]


ALGORITHMS: tuple[Algorithm, ...] = swaps_ahead, swaps_behind, swaps_anywhere, swaps_beyond


class _Script:
    """Gives the draws that it was given, and then the lowest. It notes what was asked."""

    def __init__(self, draws: Order = ()) -> None:
        self._draws = iter(draws)
        self.ranges: list[range] = []

    def randint(self, low: int, high: int, /) -> int:
        self.ranges.append(range(low, high + 1))
        return next(self._draws, low)


def exact_chances(algorithm: Algorithm, size: int) -> dict[Order, Fraction]:
    """The chance of each order, found by running the shuffle on every possible run of draws.

    >>> [str(chance) for chance in exact_chances(swaps_anywhere, 3).values()]
    ['4/27', '5/27', '5/27', '5/27', '4/27', '4/27']
    """
    probe = _Script()
    algorithm(list(range(size)), probe)
    ways = Counter[Order]()
    for draws in product(*probe.ranges):
        order = shuffled(range(size), _Script(draws), algorithm)
        ways[tuple(order)] += 1
    return {order: Fraction(ways[order], ways.total()) for order in permutations(range(size))}


class Trials:
    """The same number of shuffles by each algorithm, counted by the order that came out."""

    def __init__(self, size: int, rng: RandomSource | None = None) -> None:
        self.size = size
        self.runs = 0
        self._rng = rng or DealRandom()
        self.exact = {algorithm: exact_chances(algorithm, size) for algorithm in ALGORITHMS}
        self.counts = {algorithm: Counter[Order]() for algorithm in ALGORITHMS}
        self.even_share = Fraction(1, math.factorial(size))
        # Of any order from any algorithm, whether exactly or in the runs so far
        self.highest_share = self._highest_share()

    def run(self, times: int) -> None:
        """Shuffle this many more times with each algorithm, and add the orders to `counts`."""
        self.runs += times
        for algorithm, counts in self.counts.items():
            orders = (shuffled(range(self.size), self._rng, algorithm) for _ in range(times))
            counts.update(map(tuple, orders))
        self.highest_share = self._highest_share()

    def share(self, algorithm: Algorithm, order: Order) -> Fraction:
        """The share of this algorithm's runs that gave this order."""
        return Fraction(self.counts[algorithm][order], max(self.runs, 1))

    def _highest_share(self) -> Fraction:
        shares: list[Fraction] = []
        for algorithm, exact in self.exact.items():
            shares += exact.values()
            shares += (self.share(algorithm, order) for order in exact)
        return max(shares)

"""Exactly how far a riffled deck is from a perfectly mixed one, by Bayer and Diaconis's formula.

Riffle three cards once. Of the 2³ = 8 equally likely ways to do it, four leave them as they
were, four orders with two runs come one way each, and the reversed order, with three runs,
never comes. A fair shuffle gives each of the six orders 1/6. Only the first order is more
likely than that, by 4/8 − 1/6, so the distance is 1/3.

In general, k riffles of n cards give an order with r runs in C(2ᵏ + n − r, n) of 2ᵏⁿ ways.
"""

from fractions import Fraction
from functools import lru_cache
from math import comb, factorial

from cardgui.model.core.cards import DECK_SIZE


@lru_cache(maxsize=1)
def distance_from_mixed(riffles: int, size: int = DECK_SIZE) -> Fraction:
    """The total variation distance: nearly 1 for a new deck, and 0 for a perfectly mixed one.

    >>> distance_from_mixed(1, size=3)
    Fraction(1, 3)
    """
    fair = Fraction(1, factorial(size))
    distance = Fraction(0)
    for runs, orders in enumerate(_orders_by_runs(size), 1):
        chance = Fraction(comb(2**riffles + size - runs, size), 2 ** (riffles * size))
        if chance > fair:
            distance += orders * (chance - fair)
    return distance


def _orders_by_runs(size: int) -> list[int]:
    """How many orders have one run, two runs, and so on: the Eulerian numbers."""
    row = [1]
    for cards in range(2, size + 1):
        # One more card either joins a run or starts a new one.
        padded = [0, *row, 0]
        row = [
            runs * padded[runs] + (cards - runs + 1) * padded[runs - 1]
            for runs in range(1, cards + 1)
        ]
    return row

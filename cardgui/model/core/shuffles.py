"""The two shuffle algorithms, and the random numbers behind numbered deals."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol, TypeVar

Item = TypeVar("Item")

_RANGE = 2**64
_LOW_BITS = _RANGE - 1


class RandomSource(Protocol):
    """What a shuffle needs. `random.Random` will do."""

    def randint(self, low: int, high: int, /) -> int:
        """A whole number from low to high, both included."""


class DealRandom:
    """The SplitMix64 generator.

    Python may change how `random` turns a seed into integers. A deal number must
    give the same cards for ever, so the arithmetic is spelled out here. Never alter it.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._state = int.from_bytes(os.urandom(8), "big") if seed is None else seed

    def next_word(self) -> int:
        """The next random number, from 0 up to but not including 2**64."""
        word = (self._state + 0x9E3779B97F4A7C15) & _LOW_BITS
        self._state = word
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _LOW_BITS
        word = (word ^ word >> 27) * 0x94D049BB133111EB & _LOW_BITS
        return word ^ word >> 31

    def randint(self, low: int, high: int, /) -> int:
        """A whole number from low to high, each as likely as the others."""
        span = high - low + 1
        # Words past the last whole multiple of span would favour small results.
        fair_limit = _RANGE - _RANGE % span
        word = self.next_word()
        while word >= fair_limit:
            word = self.next_word()
        return low + word % span

    def choice(self, items: Sequence[Item]) -> Item:
        """One of the items, each as likely as the others."""
        return items[self.randint(0, len(items) - 1)]


Algorithm = Callable[[list[Any], RandomSource], None]


def swaps_ahead(cards: list[Any], rng: RandomSource) -> None:
    """Twenty-One's shuffle: swap each card but the last with one from there to the end."""
    last = len(cards) - 1
    for i in range(last):
        j = rng.randint(i, last)
        cards[i], cards[j] = cards[j], cards[i]


def swaps_behind(cards: list[Any], rng: RandomSource) -> None:
    """The trick's shuffle: swap each card with one from the start to there."""
    for i in range(len(cards)):
        j = rng.randint(0, i)
        cards[i], cards[j] = cards[j], cards[i]


def shuffled(
    items: Iterable[Item], rng: RandomSource, algorithm: Algorithm = swaps_ahead
) -> list[Item]:
    """A new list of the items, in a random order."""
    cards = list(items)
    algorithm(cards, rng)
    return cards

"""The ways to shuffle by hand. Each says where the cards go, and needs no cards to say it.

A place is counted from the top of the deck, from 0.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.core.shuffles import RandomSource, shuffled

SMALLEST_CHOP = 5
LARGEST_CHOP = 11


class Mix(NamedTuple):
    """What one shuffle did. `order` is the new deck from the top, as each card's old place.

    `parts` are the packets that the deck was first split into, from the top.
    """

    order: tuple[int, ...]
    parts: tuple[range, ...] = ()


UNMIXED = Mix(tuple(range(DECK_SIZE)))


def riffle(rng: RandomSource, size: int = DECK_SIZE) -> Mix:
    """Cut near the middle and let the halves fall together, by the Gilbert–Shannon–Reeds model.

    The cut is the number of heads in one coin toss for each card. Cards then drop from the
    bottom of either half, and a half with twice as many left is twice as likely to drop the next.
    """
    cut = sum(rng.randint(0, 1) for _ in range(size))
    parts = (range(cut), range(cut, size))
    upper, lower = map(list, parts)
    fallen = []
    while upper or lower:
        is_from_upper = rng.randint(1, len(upper) + len(lower)) <= len(upper)
        fallen.append(upper.pop() if is_from_upper else lower.pop())
    return Mix(tuple(reversed(fallen)), parts)


def overhand(rng: RandomSource) -> Mix:
    """Slide small packets off the top, each on to the last, so that their order is reversed."""
    parts = []
    start = 0
    while start < DECK_SIZE:
        end = min(start + rng.randint(SMALLEST_CHOP, LARGEST_CHOP), DECK_SIZE)
        parts.append(range(start, end))
        start = end
    return Mix(tuple(place for part in reversed(parts) for place in part), tuple(parts))


def faro() -> Mix:
    """The perfect out-shuffle: equal halves, woven card by card, with the top card kept on top."""
    upper = range(DECK_SIZE // 2)
    lower = range(DECK_SIZE // 2, DECK_SIZE)
    pairs = zip(upper, lower, strict=True)
    return Mix(tuple(place for pair in pairs for place in pair), (upper, lower))


def wash(rng: RandomSource) -> Mix:
    """Swirl the cards on the table. This one is thorough: any order is as likely as any other."""
    return Mix(tuple(shuffled(range(DECK_SIZE), rng)))


def runs(order: Sequence[int]) -> list[int]:
    """For each card, the number of the run of the old order that it belongs to.

    A run goes on for as long as the next card of the old order lies further down the deck.
    Here 0 1 2 is one run, and 3 4 is another:

    >>> runs([0, 3, 1, 4, 2])
    [0, 1, 0, 1, 0]
    """
    run_of = [0]
    for card in range(1, len(order)):
        goes_on = order.index(card) > order.index(card - 1)
        run_of.append(run_of[-1] if goes_on else run_of[-1] + 1)
    return [run_of[card] for card in order]

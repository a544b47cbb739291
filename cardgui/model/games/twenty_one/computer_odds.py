"""Where the computer will finish, exactly, given the cards still unseen.

The computer has no choices, so every hand that it can stop on can be listed in advance.
Call each an *ending*. Suits and order do not affect a total, so an ending is only the
points of its cards, and the many orders of drawing them merge into one. A bust is not
listed: it is whatever chance is left over.

Playing the computer's turn out afresh for each hand that the player might reach is slow.
Instead it is played out once, and Bayes' rule does the rest. Say the player is dealt a 5,
when 4 of the 50 unseen cards are 5s. Had the computer's ending been set aside first, and
were it 3 cards with one 5 among them, the chance of that deal would have been 3/47, not
4/50. So that ending's chance is multiplied by (3/47) / (4/50). One multiplication for each
ending replaces the whole search.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import reduce
from operator import mul
from typing import NamedTuple

from cardgui.model.core.cards import ACE, FRESH_DECK, PlayingCard
from cardgui.model.games.twenty_one.hands import COMPUTER_STOPS_AT, COURT_POINTS, HIGH_ACE, LIMIT

Points = tuple[int, ...]
"""A hand as its cards' points in rising order, with each Ace as 1."""

Unseen = tuple[int, ...]
"""How many Aces are unseen, how many 2s, and so on to the ten-point cards."""

POINT_VALUES = range(ACE, COURT_POINTS + 1)
FINAL_TOTALS = range(COMPUTER_STOPS_AT, LIMIT + 1)


def points_of(cards: Iterable[PlayingCard]) -> Points:
    """The cards as `Points`: a King, an Ace and a 5 are (1, 5, 10)."""
    return tuple(sorted(min(card.rank, COURT_POINTS) for card in cards))


FULL_DECK: Unseen = tuple(map(points_of(FRESH_DECK).count, POINT_VALUES))


def total(hand: Points) -> int:
    """The hand's score.

    >>> total((1, 5)), total((1, 5, 7))
    (16, 13)
    """
    low = sum(hand)
    high = low - ACE + HIGH_ACE
    return high if high <= LIMIT and ACE in hand else low


def with_card(hand: Points, value: int) -> Points:
    """The hand with one more card of this value."""
    return tuple(sorted((*hand, value)))


def one_fewer(unseen: Unseen, value: int) -> Unseen:
    """The unseen cards, less one of this value."""
    return (*unseen[: value - 1], unseen[value - 1] - 1, *unseen[value:])


class Endings:
    """The computer's turn, played one card at a time down every path.

    `stops_on` is given the cards drawn. It returns the total that they stop on, or None to draw
    again. A total of 0 leaves the ending out. The highest totals come first, so the first
    `reaching[t]` endings are those that score t or more.
    """

    def __init__(self, unseen: Unseen, stops_on: Callable[[Points], int | None]) -> None:
        stopped: dict[int, dict[Points, float]] = defaultdict(dict)
        drawing: dict[Points, float] = {(): 1.0}
        while drawing:
            drawn: dict[Points, float] = defaultdict(float)
            for hand, chance in drawing.items():
                per_card = chance / (sum(unseen) - len(hand))
                for value, copies in zip(POINT_VALUES, unseen, strict=True):
                    left = copies - hand.count(value)
                    if left:
                        drawn[with_card(hand, value)] += per_card * left
            drawing = {}
            for hand, chance in drawn.items():
                score = stops_on(hand)
                if score is None:
                    drawing[hand] = chance
                else:
                    stopped[score][hand] = chance

        self.chances: dict[Points, float] = {}
        self.reaching = [0] * (LIMIT + 2)
        for score in range(LIMIT, 0, -1):
            self.chances |= stopped[score]
            self.reaching[score] = len(self.chances)
        self._shapes = {value: self._find_shapes(value) for value in POINT_VALUES}
        self._factors: dict[tuple[int, int, int], list[float]] = {}

    def _find_shapes(self, value: int) -> tuple[list[tuple[int, int]], list[int]]:
        """All that Bayes' rule asks of an ending: its cards of this value, and its cards in all.

        Only a few dozen such pairs occur. Returns them, and which of them each ending has.
        """
        numbers: dict[tuple[int, int], int] = {}
        pairs = ((hand.count(value), len(hand)) for hand in self.chances)
        which = [numbers.setdefault(pair, len(numbers)) for pair in pairs]
        return list(numbers), which

    def factors(self, value: int, copies: int, cards: int) -> list[float]:
        """What each ending's chance is multiplied by when one of these copies is dealt."""
        key = (value, copies, cards)
        if key not in self._factors:
            shapes, which = self._shapes[value]
            factors = [
                (copies - used) / (cards - size) / (copies / cards) if cards > size else 0
                for used, size in shapes
            ]
            self._factors[key] = list(map(factors.__getitem__, which))
        return self._factors[key]


class Outlook(NamedTuple):
    """Each ending's chance, while these cards are unseen."""

    endings: Endings
    unseen: Unseen
    chances: list[float]

    @staticmethod
    def of(unseen: Unseen, stops_on: Callable[[Points], int | None]) -> "Outlook":
        """Play the computer's turn out from these unseen cards. `stops_on` is as for `Endings`."""
        endings = Endings(unseen, stops_on)
        return Outlook(endings, unseen, list(endings.chances.values()))

    def without(self, value: int, lowest_total: int = 1) -> "Outlook":
        """The outlook once the player holds one more card of this value.

        Endings below `lowest_total` are dropped, for a caller who will not ask about them.
        """
        factors = self.endings.factors(value, self.unseen[value - 1], sum(self.unseen))
        chances = map(mul, self.chances[: self.endings.reaching[lowest_total]], factors)
        return Outlook(self.endings, one_fewer(self.unseen, value), list(chances))

    def holding(self, hand: Points) -> "Outlook":
        """The outlook once the player holds all of these cards as well."""
        return reduce(Outlook.without, hand, self)

    def chance_of(self, lowest: int, highest: int = LIMIT) -> float:
        """The chance that the computer stops on a total from `lowest` to `highest`."""
        reaching = self.endings.reaching
        return sum(self.chances[reaching[highest + 1] : reaching[lowest]])

    def finishes(self) -> tuple[float, ...]:
        """The chances that the computer ends on 17, 18, 19, 20 and 21, and that it busts."""
        stops = [self.chance_of(end, end) for end in FINAL_TOTALS]
        return (*stops, 1 - sum(stops))

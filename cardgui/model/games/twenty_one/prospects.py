"""What a hand is worth, and every hand that it can grow into.

A hand is worth the better of its two moves. The game says what staying is worth. Hitting is
worth the average, over the unseen cards, of what the new hand is worth, and a bust is worth 0.

The work is done in two passes. The first values staying. The order of the cards does not
matter, so it adds them in rising order and meets each hand once. The second values hitting,
longest hands first, so that all it needs is known.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property

from cardgui.model.core.cards import ACE
from cardgui.model.games.twenty_one.computer_odds import (
    POINT_VALUES,
    Outlook,
    Points,
    Unseen,
    total,
    with_card,
)
from cardgui.model.games.twenty_one.hands import LIMIT

Staying = Callable[[int, Outlook], float]


class Prospects:
    """The worth of many hands. `stay` holds each one's worth if the player stays on it.
    `staying_on` works that out from a total and the computer's outlook.
    """

    def __init__(self, staying_on: Staying) -> None:
        self._staying_on = staying_on
        self.stay: dict[Points, float] = {}
        self.unseen: dict[Points, Unseen] = {}

    @staticmethod
    def of(start: Points, outlook: Outlook, staying_on: Staying) -> "Prospects":
        """The prospects of this hand, and of every hand that it can grow into without a bust."""
        prospects = Prospects(staying_on)
        for hand, then in grown(start, outlook):
            prospects.add(hand, then)
        return prospects

    def add(self, hand: Points, outlook: Outlook) -> None:
        """Work out and keep what staying on this hand is worth."""
        self.stay[hand] = self._staying_on(max(total(hand), 1), outlook)
        self.unseen[hand] = outlook.unseen

    @cached_property
    def best(self) -> dict[Points, float]:
        """Each hand's worth with best play. Ask only once every hand has been added."""
        best: dict[Points, float] = {}
        for hand in sorted(self.stay, key=len, reverse=True):
            best[hand] = max(self.stay[hand], self.after_a_card(hand, best))
        return best

    def after_a_card(self, hand: Points, worth: Mapping[Points, float]) -> float:
        """The average of `worth` over the hands that one more card makes."""
        unseen = self.unseen[hand]
        found = 0.0
        for value in POINT_VALUES[: LIMIT - sum(hand)]:
            copies = unseen[value - 1]
            if copies:
                found += copies * worth[with_card(hand, value)]
        return found / sum(unseen)


def grown(hand: Points, outlook: Outlook, lowest: int = ACE) -> Iterator[tuple[Points, Outlook]]:
    """Yield this hand and each that it can grow into without a bust, once each, with its
    outlook.
    """
    yield hand, outlook
    for value in POINT_VALUES[lowest - 1 : LIMIT - sum(hand)]:
        if outlook.unseen[value - 1]:
            longer = with_card(hand, value)
            yield from grown(longer, outlook.without(value, sum(longer)), value)


def chance_to_bust(hand: Points, unseen: Unseen) -> float:
    """The chance that one more card takes the hand over 21."""
    return sum(unseen[LIMIT - sum(hand) :]) / sum(unseen)

"""A hand of Twenty-One, and what it counts."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgui.model.core.cards import ACE, PlayingCard
from cardgui.model.core.steps import TaggedCard

HIT = "hit"
STAY = "stay"
LIMIT = 21
COMPUTER_STOPS_AT = 17
COURT_POINTS = 10
HIGH_ACE = 11
OPENING_CARDS = 2


def card_points(cards: Sequence[PlayingCard]) -> tuple[int, ...]:
    """What each card counts in this hand. Two high Aces would bust, so one at most is 11.

    >>> card_points([PlayingCard(5, "D"), PlayingCard(1, "H"), PlayingCard(1, "S")])
    (5, 11, 1)
    """
    points = [min(card.rank, COURT_POINTS) for card in cards]
    if ACE in points and sum(points) - ACE + HIGH_ACE <= LIMIT:
        points[points.index(ACE)] = HIGH_ACE
    return tuple(points)


class Hand(NamedTuple):
    """Face-up cards in the order dealt, and what they count together."""

    cards: tuple[TaggedCard, ...] = ()

    @property
    def faces(self) -> tuple[PlayingCard, ...]:
        """The cards without their tags."""
        return tuple([card.known for card in self.cards])

    @property
    def points(self) -> tuple[int, ...]:
        """What each card counts, in the order dealt."""
        return card_points(self.faces)

    @property
    def total(self) -> int:
        """The hand's score. An Ace counts 11 unless that would bust it."""
        return sum(self.points)

    @property
    def is_soft(self) -> bool:
        """Whether an Ace is counting 11."""
        return HIGH_ACE in self.points

    @property
    def is_bust(self) -> bool:
        """Whether the total is over 21."""
        return self.total > LIMIT

    @property
    def ace_just_dropped(self) -> bool:
        """Whether the last card turned an Ace from 11 into 1."""
        return HIGH_ACE in card_points(self.faces[:-1]) and not self.is_soft

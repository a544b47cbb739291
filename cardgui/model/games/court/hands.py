"""A hand at court. It counts as in Twenty-One, unless a twist or a sleight says otherwise."""

from typing import NamedTuple

from cardgui.model.core.cards import ACE, PlayingCard
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.twenty_one.hands import COURT_POINTS, HIGH_ACE, LIMIT

HIGH_ACE_ADDS = HIGH_ACE - ACE


class Counting(NamedTuple):
    """How one side's cards are counted."""

    limit: int = LIMIT
    low_cards: frozenset[str] = frozenset()  # The codes of cards that count only 1
    forgives_one_over: bool = False
    one_high_ace: bool = False
    weightless: frozenset[int] = frozenset()  # The tags of marked cards that count nothing

    def is_low(self, card: PlayingCard) -> bool:
        """Whether a twist makes this card count only 1."""
        return bool(self.low_cards) and card.code in self.low_cards

    def least_value(self, card: PlayingCard) -> int:
        """What a card counts, taking an Ace as 1."""
        if self.is_low(card):
            return 1
        return min(card.rank, COURT_POINTS)

    def can_be_high(self, card: PlayingCard) -> bool:
        """Whether this is an Ace that may count 11."""
        return card.rank == ACE and not self.is_low(card)

    def high_aces(self, least: int, aces: int) -> int:
        """How many of the Aces count 11, among cards whose least values add up to `least`.

        As many as fit is always best: even a forgiven 22 is 20, and beats the 12 below it.
        """
        highest = self.limit + 1 if self.forgives_one_over else self.limit
        if not aces or least > highest:
            return 0
        fit = (highest - least) // HIGH_ACE_ADDS
        allowed = 1 if self.one_high_ace else aces
        return min(fit, allowed)

    def total(self, least: int, aces: int) -> int:
        """The best total of such cards.

        >>> Counting().total(least=2, aces=2), Counting(limit=25).total(least=2, aces=2)
        (12, 22)
        """
        total = least + HIGH_ACE_ADDS * self.high_aces(least, aces)
        if self.forgives_one_over and total == self.limit + 1:
            return self.limit - 1
        return total

    def hand(self, cards: tuple[TaggedCard, ...] = ()) -> "CourtHand":
        """These cards, counted."""
        least = 0
        aces = 0
        for card in cards:
            if card.tag not in self.weightless:
                face = card.known
                least += self.least_value(face)
                aces += self.can_be_high(face)
        return CourtHand(cards, self.total(least, aces), self, self.high_aces(least, aces))


class CourtHand(NamedTuple):
    """Face-up cards in the order that they came, and what they count together."""

    cards: tuple[TaggedCard, ...] = ()
    total: int = 0
    counting: Counting = Counting()
    high_aces: int = 0  # How many Aces count 11

    @property
    def faces(self) -> tuple[PlayingCard, ...]:
        """The cards without their tags."""
        return tuple([card.known for card in self.cards])

    @property
    def points(self) -> tuple[int, ...]:
        """What each card counts. They add up to the total, unless one over has been forgiven."""
        points = [self.counting.least_value(face) for face in self.faces]
        aces = [place for place, face in enumerate(self.faces) if self.counting.can_be_high(face)]
        for place in aces[: self.high_aces]:
            points[place] = HIGH_ACE
        for place, card in enumerate(self.cards):
            if card.tag in self.counting.weightless:
                points[place] = 0
        return tuple(points)

    @property
    def is_soft(self) -> bool:
        """Whether an Ace is counting 11."""
        return self.high_aces > 0

    @property
    def is_exact(self) -> bool:
        """Whether the total is the limit."""
        return self.total == self.counting.limit

    @property
    def short_by(self) -> int:
        """How far the total is below the limit."""
        return self.counting.limit - self.total

    @property
    def is_bust(self) -> bool:
        """Whether the total is over the limit."""
        return self.total > self.counting.limit

    @property
    def is_forgiven(self) -> bool:
        """Whether the cards come to one over the limit, and count as one under it."""
        return sum(self.points) > self.total

    def shows_a_twist(self, new_card: TaggedCard) -> bool:
        """Whether the new card counts only 1 by a twist, or has passed 21 without a bust."""
        has_weight = new_card.tag not in self.counting.weightless
        counts_one = has_weight and self.counting.is_low(new_card.known)
        return counts_one or LIMIT < self.total <= self.counting.limit

    def plus(self, card: TaggedCard) -> "CourtHand":
        """This hand with one more card."""
        return self.counting.hand((*self.cards, card))

    def minus(self, card: TaggedCard) -> "CourtHand":
        """This hand without one of its cards."""
        return self.counting.hand(without(card, self.cards))


class FinalHand(NamedTuple):
    """The player's hand as it ended, and how it came about. The hooks that end a hand read it."""

    hand: CourtHand
    played: tuple[TaggedCard, ...]  # In the hand, from the sleeve
    palmed: tuple[TaggedCard, ...]
    kept: tuple[TaggedCard, ...] = ()  # Still up the sleeve
    boldest_hit: int = 0  # The highest total on which the player hit


def without(card: TaggedCard, cards: tuple[TaggedCard, ...]) -> tuple[TaggedCard, ...]:
    """The other cards, in their order."""
    return tuple([other for other in cards if other.tag != card.tag])

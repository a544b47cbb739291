"""A hand at court. It counts as in Twenty-One, unless a twist or a sleight says otherwise."""

from typing import NamedTuple

from cardgui.model.core.cards import ACE, PlayingCard
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.twenty_one.hands import COURT_POINTS, HIGH_ACE, LIMIT


class Counting(NamedTuple):
    """How one side's cards are counted."""

    limit: int = LIMIT
    has_low_hearts: bool = False
    has_low_aces: bool = False
    forgives_one_over: bool = False

    def least_value(self, card: PlayingCard) -> int:
        """What a card counts, taking an Ace as 1."""
        if self.has_low_hearts and card.suit == "H":
            return 1
        return min(card.rank, COURT_POINTS)

    def can_be_high(self, card: PlayingCard) -> bool:
        """Whether this is an Ace that may count 11."""
        if card.rank != ACE or self.has_low_aces:
            return False
        return not (self.has_low_hearts and card.suit == "H")

    def total(self, least: int, has_ace: bool) -> int:
        """The best total of cards whose least values add up to this."""
        highest = self.limit + 1 if self.forgives_one_over else self.limit
        total = least
        if has_ace and least - ACE + HIGH_ACE <= highest:
            total = least - ACE + HIGH_ACE
        if self.limit < total <= highest:
            return self.limit - 1
        return total

    def hand(self, cards: tuple[TaggedCard, ...] = ()) -> "CourtHand":
        """These cards, counted."""
        least = 0
        has_ace = False
        for card in cards:
            face = card.known
            least += self.least_value(face)
            has_ace = has_ace or self.can_be_high(face)
        return CourtHand(cards, self.total(least, has_ace), self)


class CourtHand(NamedTuple):
    """Face-up cards in the order that they came, and what they count together."""

    cards: tuple[TaggedCard, ...] = ()
    total: int = 0
    counting: Counting = Counting()

    @property
    def faces(self) -> tuple[PlayingCard, ...]:
        """The cards without their tags."""
        return tuple([card.known for card in self.cards])

    @property
    def points(self) -> tuple[int, ...]:
        """What each card counts. They add up to the total, unless one over has been forgiven."""
        points = [self.counting.least_value(face) for face in self.faces]
        if self.total > sum(points):
            aces = [self.counting.can_be_high(face) for face in self.faces]
            points[aces.index(True)] = HIGH_ACE
        return tuple(points)

    @property
    def is_soft(self) -> bool:
        """Whether an Ace is counting 11."""
        return HIGH_ACE in self.points

    @property
    def is_bust(self) -> bool:
        """Whether the total is over the limit."""
        return self.total > self.counting.limit

    @property
    def is_forgiven(self) -> bool:
        """Whether the cards come to one over the limit, and count as one under it."""
        return sum(self.points) > self.total

    def plus(self, card: TaggedCard) -> "CourtHand":
        """This hand with one more card."""
        return self.counting.hand((*self.cards, card))

    def minus(self, card: TaggedCard) -> "CourtHand":
        """This hand without one of its cards."""
        return self.counting.hand(without(card, self.cards))


def without(card: TaggedCard, cards: tuple[TaggedCard, ...]) -> tuple[TaggedCard, ...]:
    """The other cards, in their order."""
    return tuple([other for other in cards if other.tag != card.tag])

"""A hand with chips on it, and what it is paid."""

from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.games.twenty_one.hands import LIMIT, OPENING_CARDS, Hand

INSURANCE_PAYS = 2


class Verdict(Enum):
    """Why a hand won, lost or drew against the dealer."""

    BLACKJACK = auto()
    HIGHER = auto()
    DEALER_BUST = auto()
    PUSH = auto()
    BOTH_BLACKJACK = auto()
    SURRENDERED = auto()
    LOWER = auto()
    BUST = auto()
    DEALER_BLACKJACK = auto()


# The gain for each two chips staked.
PAYS = {
    Verdict.BLACKJACK: 3,
    Verdict.HIGHER: 2,
    Verdict.DEALER_BUST: 2,
    Verdict.PUSH: 0,
    Verdict.BOTH_BLACKJACK: 0,
    Verdict.SURRENDERED: -1,
    Verdict.LOWER: -2,
    Verdict.BUST: -2,
    Verdict.DEALER_BLACKJACK: -2,
}


def is_blackjack(hand: Hand) -> bool:
    """Whether the hand is 21 in two cards."""
    return len(hand.cards) == OPENING_CARDS and hand.total == LIMIT


class Bet(NamedTuple):
    """One of the player's hands and the chips staked on it. It has a `verdict` once it is
    judged.
    """

    stake: int
    hand: Hand = Hand()
    is_split: bool = False
    is_surrendered: bool = False
    verdict: Verdict | None = None

    @property
    def has_blackjack(self) -> bool:
        """Whether it is paid as a blackjack. A 21 made after a split is not."""
        return is_blackjack(self.hand) and not self.is_split

    @property
    def is_live(self) -> bool:
        """Whether the dealer's draw could change what it is paid."""
        return not (self.is_surrendered or self.hand.is_bust or self.has_blackjack)

    @property
    def gain(self) -> int:
        """The chips won, or below 0 the chips lost. It is 0 until the hand is judged."""
        return self.stake * PAYS[self.verdict] // 2 if self.verdict else 0

    def judged_against(self, dealer: Hand) -> Verdict:
        """How this hand fares against the dealer's finished hand."""
        if is_blackjack(dealer):
            return Verdict.BOTH_BLACKJACK if self.has_blackjack else Verdict.DEALER_BLACKJACK
        if self.has_blackjack:
            return Verdict.BLACKJACK
        if not self.is_live:
            return Verdict.SURRENDERED if self.is_surrendered else Verdict.BUST
        if dealer.is_bust:
            return Verdict.DEALER_BUST
        if self.hand.total == dealer.total:
            return Verdict.PUSH
        return Verdict.HIGHER if self.hand.total > dealer.total else Verdict.LOWER

"""The wagers that multiply a win. Some bend a rule as well."""

from cardgui.model.core.cards import ACE, KING, SUIT_NAMES
from cardgui.model.games.court.hands import FinalHand
from cardgui.model.games.court.stakes.wagers import ShownHand, Wager


class Multiplier(Wager):
    """It is met or it is not."""

    multiplies = True

    def is_met(self, hand: ShownHand) -> bool:
        """Whether it multiplies a win with this hand."""
        raise NotImplementedError

    def times_met(self, hand: ShownHand) -> int:
        return int(self.is_met(hand))


class PairWager(Multiplier):
    """Two cards of one rank."""

    id = "pair"
    amount = 3

    def is_met(self, hand: ShownHand) -> bool:
        return len({card.rank for card in hand.cards}) < len(hand.cards)


class Flush(Multiplier):
    """Three cards of one suit."""

    id = "flush"
    amount = 4
    raise_step = 2

    def is_met(self, hand: ShownHand) -> bool:
        suits = "".join([card.suits for card in hand.cards])
        return any(suits.count(suit) >= 3 for suit in SUIT_NAMES)


class Straight(Multiplier):
    """Three ranks in a row. An Ace comes before the 2, and also after the King."""

    id = "straight"
    amount = 6
    raise_step = 2

    def is_met(self, hand: ShownHand) -> bool:
        ranks = {card.rank for card in hand.cards}
        if ACE in ranks:
            ranks.add(KING + 1)
        return any(rank + 1 in ranks and rank + 2 in ranks for rank in ranks)


class Rainbow(Multiplier):
    """All four suits. A wild card stands for one that is missing."""

    id = "rainbow"
    amount = 5
    raise_step = 2

    def is_met(self, hand: ShownHand) -> bool:
        plain = [card.suits for card in hand.cards if len(card.suits) == 1]
        wild_cards = len(hand.cards) - len(plain)
        return len(set(plain)) + wild_cards >= len(SUIT_NAMES)


class FiveCards(Multiplier):
    """Five cards or more, and they beat any total."""

    id = "five cards"
    amount = 3

    def is_met(self, hand: ShownHand) -> bool:
        return self.wins_outright(hand.final)

    def wins_outright(self, final: FinalHand) -> bool:
        return len(final.hand.cards) >= 5


class Commoners(Multiplier):
    """Only cards from Ace to 8."""

    id = "commoners"
    amount = 3

    def is_met(self, hand: ShownHand) -> bool:
        return all(card.rank <= 8 for card in hand.cards)


class Bullseye(Multiplier):
    """Exactly the limit, with three cards."""

    id = "bullseye"
    amount = 3

    def is_met(self, hand: ShownHand) -> bool:
        return hand.final.hand.is_exact and len(hand.cards) == 3


class BothCuffs(Multiplier):
    """Two sleeve cards or more."""

    id = "both cuffs"
    amount = 2

    def is_met(self, hand: ShownHand) -> bool:
        return len(hand.final.played) >= 2


class Daredevil(Multiplier):
    """You hit on 15 or more."""

    id = "daredevil"
    amount = 3

    def is_met(self, hand: ShownHand) -> bool:
        return hand.final.boldest_hit >= 15


class CoolHead(Multiplier):
    """A total of 17 or less, and to lose with that costs no life."""

    id = "cool head"
    amount = 4

    def is_met(self, hand: ShownHand) -> bool:
        return self.spares_lives(hand.final)

    def spares_lives(self, final: FinalHand) -> bool:
        return final.hand.total <= 17


class Chorus(Multiplier):
    """The hand meets three other wagers."""

    id = "chorus"
    amount = 3

    def is_met(self, hand: ShownHand) -> bool:
        return hand.wagers_met >= 3


class DoubleDare(Multiplier):
    """Any win, but a loss costs a life more."""

    id = "double dare"
    amount = 2
    raise_step = 0
    extra_lives_lost = 1

    def is_met(self, hand: ShownHand) -> bool:
        return True


# A numbered deal draws from this list, so a change to it changes every deal.
MULTIPLYING = (
    PairWager(),
    Flush(),
    Straight(),
    Rainbow(),
    FiveCards(),
    Commoners(),
    Bullseye(),
    BothCuffs(),
    Daredevil(),
    CoolHead(),
    Chorus(),
    DoubleDare(),
)

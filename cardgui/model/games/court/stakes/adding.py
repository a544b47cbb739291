"""The wagers that add to a win."""

from cardgui.model.core.cards import ACE, JACK
from cardgui.model.games.court.stakes.wagers import ShownHand, Wager
from cardgui.model.games.twenty_one.hands import OPENING_CARDS


class RedCards(Wager):
    """For each heart and diamond."""

    id = "reds"
    amount = 4

    def times_met(self, hand: ShownHand) -> int:
        return sum(card.weight for card in hand.cards if "H" in card.suits or "D" in card.suits)


class BlackCards(Wager):
    """For each spade and club."""

    id = "blacks"
    amount = 4

    def times_met(self, hand: ShownHand) -> int:
        return sum(card.weight for card in hand.cards if "S" in card.suits or "C" in card.suits)


class SmallFry(Wager):
    """For each 2 to 5."""

    id = "small fry"
    amount = 5

    def times_met(self, hand: ShownHand) -> int:
        return sum(card.weight for card in hand.cards if 2 <= card.rank <= 5)


class Royalty(Wager):
    """For each Jack, Queen and King."""

    id = "royalty"
    amount = 10

    def times_met(self, hand: ShownHand) -> int:
        return sum(card.weight for card in hand.cards if card.rank >= JACK)


class Aces(Wager):
    """For each Ace."""

    id = "aces"
    amount = 18

    def times_met(self, hand: ShownHand) -> int:
        return sum(card.weight for card in hand.cards if card.rank == ACE)


class LongHandWager(Wager):
    """For each card beyond two."""

    id = "long hand"
    amount = 5

    def times_met(self, hand: ShownHand) -> int:
        return max(0, sum(card.weight for card in hand.cards) - OPENING_CARDS)


class FlourishWager(Wager):
    """For each sleeve card, if you did not palm."""

    id = "flourish"
    amount = 10

    def times_met(self, hand: ShownHand) -> int:
        if hand.final.palmed:
            return 0
        return sum(card.weight for card in hand.cards if card.is_from_sleeve)


class Nerve(Wager):
    """For each point short of the limit, up to six."""

    id = "nerve"
    amount = 6
    most_points = 6

    def times_met(self, hand: ShownHand) -> int:
        return min(hand.final.hand.short_by, self.most_points)


class Hoard(Wager):
    """For each card that is still up your sleeve. Marked cards are not in it."""

    id = "hoard"
    amount = 4

    def times_met(self, hand: ShownHand) -> int:
        return len(hand.final.kept)


class NestEgg(Wager):
    """For any win, and it grows with each win on exactly the limit."""

    id = "nest egg"
    amount = 3
    growth_on_exact = 2

    def times_met(self, hand: ShownHand) -> int:
        return 1


class Patience(Wager):
    """For any win, and it grows each time that you pass a draft."""

    id = "patience"
    amount = 4
    growth_on_pass = 8

    def times_met(self, hand: ShownHand) -> int:
        return 1


# A numbered deal draws from this list, so a change to it changes every deal.
ADDING = (
    RedCards(),
    BlackCards(),
    SmallFry(),
    Royalty(),
    Aces(),
    LongHandWager(),
    FlourishWager(),
    Nerve(),
    Hoard(),
    NestEgg(),
    Patience(),
)

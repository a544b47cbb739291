"""What a wager is, and the hand as it sees it. The wagers are in adding.py and multiplying.py."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from cardgui.model.games.court.hands import FinalHand


class ShownCard(NamedTuple):
    """A card of the hand. A wild one has several `suits`, and Twice over doubles a `weight`."""

    rank: int
    suits: str
    is_from_sleeve: bool
    weight: int


class ShownHand(NamedTuple):
    """All that a wager may ask about a hand."""

    cards: tuple[ShownCard, ...]
    final: FinalHand
    wagers_met: int = 0  # Of those that do not ask this


@dataclass(frozen=True)
class Wager:
    """A wager overrides `times_met` and perhaps a few more hooks, and keeps no state."""

    id: ClassVar[str]  # What the saved data knows it by
    amount: ClassVar[int]
    multiplies: ClassVar[bool] = False
    raise_step: ClassVar[int] = 1  # For one that multiplies. With 0 it cannot be raised.
    growth_on_exact: ClassVar[int] = 0  # With each win on exactly the limit
    growth_on_pass: ClassVar[int] = 0
    extra_lives_lost: ClassVar[int] = 0

    def times_met(self, hand: ShownHand) -> int:
        """How often the hand meets it. One that multiplies is met once at most."""
        raise NotImplementedError

    def wins_outright(self, final: FinalHand) -> bool:
        """Whether this hand, which is not bust, beats any total."""
        return False

    def spares_lives(self, final: FinalHand) -> bool:
        """Whether losing with this hand costs nothing."""
        return False


class HeldWager(NamedTuple):
    """A wager as it is offered or held: how often it has been raised, and what it has grown by."""

    wager: Wager
    raises: int = 0
    growth: int = 0

    @property
    def amount(self) -> int:
        """What it multiplies by, or else what it adds each time that it is met."""
        wager = self.wager
        step = wager.raise_step if wager.multiplies else wager.amount
        return wager.amount + step * self.raises + self.growth

    def pays(self, hand: ShownHand) -> int:
        """What it adds to this hand or multiplies it by, or 0 if the hand does not meet it."""
        return self.amount * self.wager.times_met(hand)

    def grown(self, by: int) -> "HeldWager":
        """The same wager, paying so much more."""
        return self._replace(growth=self.growth + by)

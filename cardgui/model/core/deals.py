"""A deal fixes every shuffle of one game."""

from dataclasses import dataclass

from cardgui.model.core.cards import PlayingCard, check_stack
from cardgui.model.core.shuffles import DealRandom

DEAL_DIGITS = 9
LARGEST_DEAL = 10**DEAL_DIGITS - 1

StackedDeck = tuple[PlayingCard, ...]


@dataclass(frozen=True)
class Deal:
    """Each shuffle takes the next stacked deck; once they run out, `number` decides."""

    number: int
    stacks: tuple[StackedDeck, ...] = ()

    def __post_init__(self) -> None:
        if type(self.number) is not int or not 0 <= self.number <= LARGEST_DEAL:
            raise ValueError(f"a deal number is from 0 to {LARGEST_DEAL}, not {self.number!r}")
        object.__setattr__(self, "stacks", tuple(map(tuple, self.stacks)))
        for stack in self.stacks:
            check_stack(stack)  # Refuse a bad stack now, not in the middle of a game.


def random_deal_number() -> int:
    """It has all nine digits, so it is never taken for a date's."""
    return DealRandom().randint(10 ** (DEAL_DIGITS - 1), LARGEST_DEAL)

"""The house's rules: those that are chosen before a sitting, and those that never change."""

from dataclasses import dataclass, replace
from typing import ClassVar

from cardgui.model.core.game import Options
from cardgui.model.games.twenty_one.hands import COMPUTER_STOPS_AT

DOUBLE = "double"
SPLIT = "split"
SURRENDER = "surrender"
INSURE = "insure"
NO_INSURANCE = "no insurance"
LEAVE = "leave"

STARTING_CHIPS = 500
BETS = range(10, 201, 10)
ROUNDS = range(1, 101)
# By the number of decks. With fewer cards than this the shoe is shuffled before a round.
FEWEST_CARDS = {1: 26, 2: 30, 6: 78}


def bet_move(stake: int) -> str:
    """The move that bets this many chips, such as 'bet 50'."""
    return f"bet {stake}"


@dataclass(frozen=True)
class HouseRules(Options):
    """The rules that a player may choose before a game. A bad value raises ValueError.

    >>> HouseRules(decks=4)
    Traceback (most recent call last):
    ValueError: decks is 1, 2 or 6, not 4
    """

    most_decks: ClassVar[int] = max(FEWEST_CARDS)

    decks: int = 2
    hits_soft_17: bool = False
    surrender: bool = True
    rounds: int = 20

    def __post_init__(self) -> None:
        if type(self.decks) is not int or self.decks not in FEWEST_CARDS:
            raise ValueError(f"decks is 1, 2 or 6, not {self.decks!r}")
        if type(self.rounds) is not int or self.rounds not in ROUNDS:
            raise ValueError(f"rounds is a whole number from 1 to 100, not {self.rounds!r}")
        for name in "hits_soft_17", "surrender":
            value = getattr(self, name)
            if type(value) is not bool:
                raise ValueError(f"{name} is True or False, not {value!r}")

    @property
    def deck_count(self) -> int:
        return self.decks

    def with_enough_decks(self, needed: int) -> "HouseRules":
        enough = [decks for decks in FEWEST_CARDS if decks >= max(needed, self.decks)]
        return replace(self, decks=min(enough, default=self.decks))

    def dealer_draws_on(self, total: int, is_soft: bool) -> bool:
        """Whether the dealer must take another card on this total."""
        if total == COMPUTER_STOPS_AT:
            return is_soft and self.hits_soft_17
        return total < COMPUTER_STOPS_AT

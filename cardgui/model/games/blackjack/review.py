"""Skill apart from luck: what a game's choices cost, what the cards gave, and its medal."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.games.blackjack.house import STARTING_CHIPS
from cardgui.model.games.blackjack.odds import Advice, Choice, advise
from cardgui.model.games.blackjack.rules import BlackjackView


class Medal(Enum):
    """Medals go by the share of best moves, so the luck of the cards has no part in them."""

    GOLD = auto()
    SILVER = auto()
    BRONZE = auto()


# The least share for each, the best first.
MEDAL_SHARES = {Medal.GOLD: 0.95, Medal.SILVER: 0.85, Medal.BRONZE: 0.7}


def medal_for(best_share: float, is_complete: bool) -> Medal | None:
    """Only a game played to its end has one, or a single good move would be gold."""
    for medal, share in MEDAL_SHARES.items():
        if is_complete and best_share >= share:
            return medal
    return None


def count_best_moves(choices: Iterable[Choice]) -> int:
    """How many of these choices the coach would have made too."""
    return sum(not choice.cost for choice in choices)


class Slip(NamedTuple):
    """A choice that was not the best, the coach's advice, and the chips that it cost on average."""

    choice: Choice
    advice: Advice
    cost: float


class Review(NamedTuple):
    """How well a finished game was played."""

    result: int  # The chips won or lost
    choices: int
    slips: list[Slip]  # The costliest first
    is_complete: bool  # Whether every round was played

    @property
    def best_share(self) -> float:
        """The share of the choices that were the best move."""
        return (self.choices - len(self.slips)) / self.choices if self.choices else 0

    @property
    def medal(self) -> Medal | None:
        """The medal that the game earned, if any."""
        return medal_for(self.best_share, self.is_complete)

    @property
    def cost(self) -> float:
        """The chips that all the slips together cost on average."""
        return sum(slip.cost for slip in self.slips)

    @property
    def luck(self) -> float:
        """The chips won or lost that the slips do not explain, the house's own edge included."""
        return self.result + self.cost


def review(end: BlackjackView) -> Review:
    """Judge every choice of a finished game against the coach's advice."""
    slips = [Slip(each, advise(each.position), each.cost) for each in end.choices if each.cost]
    slips.sort(key=lambda slip: -slip.cost)
    is_complete = end.round == end.house.rounds
    return Review(end.chips - STARTING_CHIPS, len(end.choices), slips, is_complete)

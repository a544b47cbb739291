"""Skill apart from luck: what a sitting's choices cost, and what the cards gave."""

from typing import NamedTuple

from cardgui.model.games.blackjack.house import STARTING_CHIPS
from cardgui.model.games.blackjack.odds import Advice, Choice, advise
from cardgui.model.games.blackjack.rules import BlackjackView


class Slip(NamedTuple):
    choice: Choice
    advice: Advice
    cost: float


class Review(NamedTuple):
    """`slips` are the weaker choices, the costliest first. All amounts are in chips."""

    result: int
    choices: int
    slips: list[Slip]

    @property
    def cost(self) -> float:
        return sum(slip.cost for slip in self.slips)

    @property
    def luck(self) -> float:
        """The rest of the result, the house's own edge included."""
        return self.result + self.cost


def review(end: BlackjackView) -> Review:
    slips = [Slip(each, advise(each.position), each.cost) for each in end.choices if each.cost]
    slips.sort(key=lambda slip: -slip.cost)
    return Review(end.chips - STARTING_CHIPS, len(end.choices), slips)

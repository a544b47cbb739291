"""Skill apart from luck: what a sitting's choices cost, and what the cards gave."""

from typing import NamedTuple

from cardgui.model.games.blackjack.house import STARTING_CHIPS
from cardgui.model.games.blackjack.odds import Advice, Choice, advise
from cardgui.model.games.blackjack.rules import BlackjackView


class Slip(NamedTuple):
    """A choice that was not the best, with the coach's advice and the chips that it cost on
    average.
    """

    choice: Choice
    advice: Advice
    cost: float


class Review(NamedTuple):
    """How well a finished game was played. `result` is the chips won or lost, `choices` counts the
    choices made, and `slips` are the weaker ones, the costliest first.
    """

    result: int
    choices: int
    slips: list[Slip]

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
    return Review(end.chips - STARTING_CHIPS, len(end.choices), slips)

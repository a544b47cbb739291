"""Hands out the deals for a run of games."""

from collections.abc import Sequence
from typing import Any, TypeVar

from cardgui.model.core.deals import Deal, StackedDeck, random_deal_number
from cardgui.model.core.game import Game, Options

AnyGame = TypeVar("AnyGame", bound=Game[Any])


class Dealer:
    """Deals a chosen number and options once, stacked decks while they last, then at random."""

    def __init__(
        self,
        number: int | None = None,
        stacks: Sequence[StackedDeck] = (),
        options: Options | None = None,
    ) -> None:
        self._number, self._options = number, options
        self._stacks = tuple(stacks)
        self._last_game: Game[Any] | None = None

    @property
    def has_chosen_deal(self) -> bool:
        """Whether the next game's cards were chosen, not left to chance."""
        return self._number is not None or bool(self._stacks_left())

    def start(self, rules: type[AnyGame], options: Options | None = None) -> AnyGame:
        self._stacks = self._stacks_left()
        number = random_deal_number() if self._number is None else self._number
        deal = Deal(number, self._stacks[: rules.most_shuffles])
        self._last_game = game = rules(deal, options=self._options or options, recorded=True)
        self._number = self._options = None
        return game

    def _stacks_left(self) -> tuple[StackedDeck, ...]:
        return self._stacks[self._last_game.shuffles if self._last_game else 0 :]

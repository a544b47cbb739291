"""Hands out the deals for a run of games."""

from collections.abc import Sequence
from typing import Any, TypeVar

from cardgui.model.core.deals import Deal, StackedDeck, decks_needed, random_deal_number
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
        self._number = number
        self._options = options
        self._stacks = tuple(stacks)
        self._last_game: Game[Any] | None = None

    @property
    def has_chosen_deal(self) -> bool:
        """Whether the next game's cards were chosen, not left to chance."""
        return self._number is not None or bool(self.stacks_left())

    def choose_options(self, options: Options) -> None:
        """For the next game alone."""
        self._options = options

    def stacks_left(self) -> tuple[StackedDeck, ...]:
        """The stacked decks that no game has used yet."""
        used = self._last_game.shuffles if self._last_game else 0
        return self._stacks[used:]

    def start(self, rules: type[AnyGame], options: Options | None = None) -> AnyGame:
        """Begin the next game, with its steps kept. A stacked shoe gets the decks that it needs."""
        self._stacks = self.stacks_left()
        number = random_deal_number() if self._number is None else self._number
        deal = Deal(number, self._stacks[: rules.most_shuffles])
        options = self._options or options or rules.default_options
        options = options.with_enough_decks(decks_needed(deal.stacks))
        game = rules(deal, options=options, recorded=True)
        self._last_game = game
        self._number = None
        self._options = None
        return game

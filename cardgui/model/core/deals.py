"""A deal fixes every shuffle of one game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardgui.model.core.cards import PlayingCard, check_stack
from cardgui.model.core.shuffles import DealRandom

DEAL_DIGITS = 9
LARGEST_DEAL = 10**DEAL_DIGITS - 1

StackedDeck = tuple[PlayingCard, ...]


class StackedShoe(StackedDeck):
    """The top cards of a shoe of several decks. Unlike a stacked deck, it may repeat a card."""


def stack_of(cards: Sequence[PlayingCard]) -> StackedDeck:
    """These cards as a stacked deck or, if one of them comes twice, as a stacked shoe."""
    if len(set(cards)) < len(cards):
        return StackedShoe(cards)
    return tuple(cards)


class TooFewDecksError(ValueError):
    """A stacked shoe lists `card` so many `times`, which is more than there are `decks`."""

    def __init__(self, card: PlayingCard, times: int, decks: int) -> None:
        super().__init__(f"{card.code} is stacked {times} times, but the decks number {decks}")
        self.card = card
        self.times = times
        self.decks = decks


def decks_needed(stacks: Iterable[StackedDeck]) -> int:
    """The fewest decks that all of these stacks can be dealt from."""
    shoes = (stack for stack in stacks if isinstance(stack, StackedShoe))
    return max((max(Counter(shoe).values()) for shoe in shoes), default=1)


def check_decks(stacks: Iterable[StackedDeck], decks: int) -> None:
    """Raise TooFewDecksError unless each of the stacks can be dealt from so many decks."""
    for stack in stacks:
        if isinstance(stack, StackedShoe):
            card, times = Counter(stack).most_common(1)[0]
            if times > decks:
                raise TooFewDecksError(card, times, decks)


@dataclass(frozen=True)
class Deal:
    """The cards of one game. Each shuffle takes the next stack; after those, `number` decides.

    >>> from cardgui.model import TwentyOne
    >>> on_top = [PlayingCard(1, "S"), PlayingCard(13, "H")]
    >>> TwentyOne(Deal(1, stacks=[on_top])).view.player.cards
    (<Ace of Spades>, <King of Hearts>)
    """

    number: int
    stacks: tuple[StackedDeck, ...] = ()

    def __post_init__(self) -> None:
        if type(self.number) is not int or not 0 <= self.number <= LARGEST_DEAL:
            raise ValueError(f"a deal number is from 0 to {LARGEST_DEAL}, not {self.number!r}")
        # Refuse a bad stack now, not in the middle of a game.
        object.__setattr__(self, "stacks", tuple(map(_checked, self.stacks)))


def _checked(cards: Iterable[PlayingCard]) -> StackedDeck:
    if isinstance(cards, StackedShoe):
        return cards  # Only the game knows how many decks it has, so it does the checking.
    stack = tuple(cards)
    check_stack(stack)
    return stack


def random_deal_number() -> int:
    """A deal number left to chance. It has all nine digits, so it is never taken for a date."""
    return DealRandom().randint(10 ** (DEAL_DIGITS - 1), LARGEST_DEAL)

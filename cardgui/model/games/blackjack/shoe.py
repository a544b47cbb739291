"""Several decks dealt as one, and the count of what has not been seen of them."""

from collections import Counter

from cardgui.model.core.cards import DECK_SIZE, FRESH_DECK, PlayingCard
from cardgui.model.core.deals import StackedDeck
from cardgui.model.core.shuffles import RandomSource, shuffled
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.twenty_one.computer_odds import FULL_DECK, one_fewer, points_of


class Shoe:
    """The cards of several decks, shuffled together beneath any that were stacked.

    `tags` are those of the cards not yet dealt, and run on from the last shoe's.
    `unseen` is how many cards of each value the player has yet to see.
    """

    def __init__(
        self, decks: int, number: int, stack: StackedDeck | None, rng: RandomSource
    ) -> None:
        on_top = [] if stack is None else _whole_decks(stack)
        other_decks = decks - len(on_top) // DECK_SIZE
        self.cards = on_top + shuffled(FRESH_DECK * other_decks, rng)
        self.tags = range((number - 1) * len(self.cards) + 1, number * len(self.cards) + 1)
        self.unseen = tuple(copies * decks for copies in FULL_DECK)

    def deal(self) -> TaggedCard:
        """Take the top card. It counts as unseen until it is shown."""
        card = TaggedCard(self.tags[0], self.cards[-len(self.tags)])
        self.tags = self.tags[1:]
        return card

    def show(self, card: TaggedCard) -> TaggedCard:
        """Count a dealt card as seen, and return it."""
        self.unseen = one_fewer(self.unseen, *points_of([card.known]))
        return card


def _whole_decks(stack: StackedDeck) -> list[PlayingCard]:
    """The stacked cards, and then in fresh-deck order the rest of the decks that they come from."""
    listed = Counter(stack)
    cards = list(stack)
    for deck in range(1, max(listed.values(), default=1) + 1):
        cards += [card for card in FRESH_DECK if listed[card] < deck]
    return cards

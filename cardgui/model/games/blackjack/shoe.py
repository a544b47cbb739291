"""Several decks dealt as one, and the count of what has not been seen of them."""

from cardgui.model.core.cards import FRESH_DECK, DeckOfPlayingCards, PlayingCard
from cardgui.model.core.deals import StackedDeck
from cardgui.model.core.shuffles import RandomSource, shuffled
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.twenty_one.computer_odds import FULL_DECK, one_fewer, points_of


class Shoe:
    """`tags` are those of the cards not yet dealt. They run on from the last shoe's."""

    def __init__(
        self, decks: int, number: int, stack: StackedDeck | None, rng: RandomSource
    ) -> None:
        on_top = [] if stack is None else list(DeckOfPlayingCards(stack))
        self.cards: list[PlayingCard] = on_top + shuffled(FRESH_DECK * (decks - bool(on_top)), rng)
        self.tags = range((number - 1) * len(self.cards) + 1, number * len(self.cards) + 1)
        self.unseen = tuple(copies * decks for copies in FULL_DECK)

    def deal(self) -> TaggedCard:
        card = TaggedCard(self.tags[0], self.cards[-len(self.tags)])
        self.tags = self.tags[1:]
        return card

    def show(self, card: TaggedCard) -> TaggedCard:
        self.unseen = one_fewer(self.unseen, *points_of([card.known]))
        return card

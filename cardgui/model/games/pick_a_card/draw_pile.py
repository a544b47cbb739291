"""Pick A Card's deck in its two versions: the same cards in a Stack or in a Queue."""

from collections.abc import Sequence

from cardgui.model.core.steps import TaggedCard
from cardgui.model.structures import Queue, Stack

STACK = "A"
QUEUE = "B"


class DrawPile:
    """The cards still to be drawn. `cards` iterates in the order that they would come out. Each
    change returns its operation, such as ("pop", 7): the method called and the card's tag.
    """

    def __init__(self, version: str) -> None:
        self.cards: Stack[TaggedCard] | Queue[TaggedCard] = Stack() if version == STACK else Queue()

    def take(self) -> tuple[TaggedCard, tuple[str, int]]:
        """Remove the next card. Returns it, and the operation that removed it."""
        if isinstance(self.cards, Stack):
            card = self.cards.pop()
            return card, ("pop", card.tag)
        card = self.cards.dequeue()
        return card, ("dequeue", card.tag)

    def put(self, card: TaggedCard) -> tuple[str, int]:
        """Add a card, on top of a stack or at the rear of a queue. Returns the operation."""
        if isinstance(self.cards, Stack):
            self.cards.push(card)
            return "push", card.tag
        self.cards.enqueue(card)
        return "enqueue", card.tag

    def poured_into(self, version: str) -> "tuple[DrawPile, list[tuple[str, int]]]":
        """Move the cards one by one into a new pile. Returns it, and all the operations."""
        pile = DrawPile(version)
        operations = list[tuple[str, int]]()
        while self.cards:
            card, taken = self.take()
            operations.append(taken)
            operations.append(pile.put(card))
        return pile, operations

    def putting_order(self, cards: Sequence[TaggedCard]) -> Sequence[TaggedCard]:
        """The order in which to put cards in, so that they come out in the order given."""
        return cards[::-1] if isinstance(self.cards, Stack) else cards

"""The player's sleeve, and the marked cards that lie beside it in High Stakes."""

from typing import NamedTuple

from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.hands import without


class Sleeve(NamedTuple):
    """Each method returns a new sleeve. It may be overfull, since no card is ever pushed out."""

    size: int = 0
    cards: tuple[TaggedCard, ...] = ()  # Oldest first
    marked_plays: tuple[TaggedCard, ...] = ()  # A marked card is here once for each play left.
    waiting: tuple[TaggedCard, ...] = ()  # Palmed in this hand, so not yet to be played
    played: tuple[TaggedCard, ...] = ()  # Now in the hand

    @property
    def has_room(self) -> bool:
        """Whether another card would fit."""
        return len(self.cards) < self.size

    @property
    def marked(self) -> tuple[TaggedCard, ...]:
        """The marked cards that can still be played."""
        return tuple(sorted(set(self.marked_plays) - set(self.played)))

    @property
    def all_cards(self) -> tuple[TaggedCard, ...]:
        """The cards as 'play N' counts them: the marked ones come last."""
        return self.cards + self.marked if self.marked_plays else self.cards

    def plus(self, card: TaggedCard) -> "Sleeve":
        """With one more card, ready to be played."""
        return self._replace(cards=(*self.cards, card))

    def minus(self, card: TaggedCard) -> "Sleeve":
        """Without one of its cards."""
        return self._replace(cards=without(card, self.cards))

    def after_palming(self, card: TaggedCard) -> "Sleeve":
        """With a card that must wait for the next hand."""
        return self._replace(cards=(*self.cards, card), waiting=(*self.waiting, card))

    def after_playing(self, card: TaggedCard) -> "Sleeve":
        """With this card gone into the hand."""
        return self._replace(cards=without(card, self.cards), played=(*self.played, card))

    def after_taking_back(self, card: TaggedCard) -> "Sleeve":
        """As if this card had not been played."""
        sleeve = self if card in self.marked_plays else self.plus(card)
        return sleeve._replace(played=without(card, self.played))

    def for_the_next_hand(self) -> "Sleeve":
        """Nothing waits any longer, and each marked card that was played has a play fewer."""
        plays = list(self.marked_plays)
        for card in self.played:
            if card in plays:
                plays.remove(card)
        return Sleeve(self.size, self.cards, tuple(plays))

"""Open Cards: Pick A Card in which the four cards left behind are seen before they go back."""

from cardgui.model.core.game import Facts
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.pick_a_card.rules import PickACard, PickACardView, RoundKind
from cardgui.model.games.pick_a_card.values import card_value, tree_order


class OpenCards(PickACard):
    """The moves and results are PickACard's. The computer takes two cards, and plays the higher.

    >>> game = OpenCards(2024, ["version B", "pick 3"])
    >>> game.view.left
    (<7 of Clubs>, <10 of Spades>, <Jack of Diamonds>, <5 of Diamonds>)
    """

    name = "open-cards"
    computer_takes = 2

    @property
    def view(self) -> PickACardView:
        return super().view._replace(
            passed_over=self._passed_over,
            left=self._left,
            seen=self._seen,
            recalls=self._recalls,
            best_recalls=self._best_recalls,
        )

    def facts(self) -> Facts:
        return super().facts() | {"recalls": self._recalls, "best_recalls": self._best_recalls}

    def _begin(self) -> None:
        self._passed_over: TaggedCard | None = None
        self._recalls = 0
        self._best_recalls = 0
        self._left: tuple[TaggedCard, ...] = ()
        super()._begin()

    def _bring_new_deck(self) -> None:
        super()._bring_new_deck()
        self._seen: frozenset[int] = frozenset()

    def _play(self, move: str) -> None:
        self._left = ()
        super()._play(move)

    def _play_round(self, place: int) -> None:
        row = [self._turned_up(card) for card in self._row]
        values = {card: card_value(card.known) for card in row if card.tag in self._seen}
        if values:
            self._recalls += 1
            if values.get(row[place - 1]) == max(values.values()):
                self._best_recalls += 1
        self._passed_over = None
        super()._play_round(place)

    def _draw_for_computer(self) -> list[TaggedCard]:
        [first] = super()._draw_for_computer()
        card, operation = self._pile.take()
        second = self._turned_up(card)
        self._passed_over = second
        self._record(RoundKind.COMPUTER_DRAWS, second, operations=[operation])
        both = sorted((first, second), key=lambda card: tree_order(card.known), reverse=True)
        self._computer_card, self._passed_over = both
        self._record(RoundKind.COMPUTER_CHOOSES, self._computer_card)
        return both

    def _put_row_back(self) -> None:
        self._row = [self._turned_up(card) if card else None for card in self._row]
        self._left = tuple(filter(None, self._row))
        self._seen |= {card.tag for card in self._left}
        self._record(RoundKind.LEFT_SHOWN)
        super()._put_row_back()

"""The 21 Card Trick: three answers put the player's card in the middle."""

from typing import ClassVar, NamedTuple

from cardgui.model.core.game import LOSS, WIN
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.trick.columns import (
    COLUMNS,
    MIDDLE_PLACE,
    PACKET_SIZE,
    ROUNDS,
    ColumnGame,
    ColumnKind,
    Spread,
)

FOUND = "found"
NO_CARD = "no card"


def gathering_order(named: int, above: int) -> list[int]:
    """The order in which to pick the columns up, so that `above` of them precede the named one.

    Of the other two, the higher-numbered is first.

    >>> [gathering_order(named, above=1) for named in (1, 2, 3)]
    [[3, 1, 2], [3, 2, 1], [2, 3, 1]]
    """
    order = [column for column in reversed(COLUMNS) if column != named]
    order.insert(above, named)
    return order


class CardTrickView(NamedTuple):
    """What the player may know. `deck` is the cards that the trick does not use."""

    deck: tuple[TaggedCard, ...]
    spread: Spread
    revealed: TaggedCard | None

    @property
    def is_dealt(self) -> bool:
        """Whether all the cards lie in columns, and no column has been named yet."""
        return not (self.spread.packet or self.spread.named)

    @property
    def awaits_answer(self) -> bool:
        """Whether the player must now say which column holds their card."""
        return self.is_dealt and self.spread.target > 0


class CardTrick(ColumnGame[CardTrickView]):
    """The player thinks of a card and names its column three times, and the computer finds it.
    Moves: 'column 1' to 'column 3'. Results: 'found' and 'no card'.

    >>> trick = CardTrick(2024)
    >>> mine = trick.view.spread.columns[0][0]
    >>> while trick.result is None:
    ...     holds_mine = [mine in column for column in trick.view.spread.columns]
    ...     trick.apply(f"column {holds_mine.index(True) + 1}")
    >>> trick.view.revealed == mine
    True
    """

    name = "trick"
    size = PACKET_SIZE
    first_target = MIDDLE_PLACE
    outcomes: ClassVar = {FOUND: WIN, NO_CARD: LOSS}

    @property
    def view(self) -> CardTrickView:
        return CardTrickView(self._undealt(self._deck), self._spread(), self._revealed)

    def legal_moves(self) -> tuple[str, ...]:
        return () if self.result else tuple(f"column {column}" for column in COLUMNS)

    def _begin(self) -> None:
        self._revealed: TaggedCard | None = None
        self._take_packet(self.size, self.first_target)
        self._record_shuffle()
        self._deal_columns()

    def _play(self, move: str) -> None:
        named = int(move.split()[1])
        self._name_column(named)
        for column in gathering_order(named, self._spread().above):
            self._gather_column(column)
        if self._round < ROUNDS:
            self._deal_columns()
            return
        self._packet_face_up = False
        self._record(ColumnKind.PACKET_TURNED)
        self._reveal()

    def _reveal(self) -> None:
        found = self._packet[self._target - 1]
        self._revealed = found if found.tag in self._possible else None
        self._end(FOUND if self._revealed else NO_CARD, self._revealed)

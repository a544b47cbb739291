"""Dealing and gathering three columns: the handling behind the trick and its lesson."""

from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.core.game import Game
from cardgui.model.core.shuffles import swaps_behind
from cardgui.model.core.steps import TaggedCard, View
from cardgui.model.structures import Queue

COLUMNS = (1, 2, 3)
ROUNDS = 3
PACKET_SIZE = 21
MIDDLE_PLACE = 11
# Three answers can tell this many cards apart, and can then send one of them to any position.
FULL_PACKET = len(COLUMNS) ** ROUNDS


class ColumnKind(Enum):
    """What can happen in a trick with three columns."""

    DEALT = auto()
    COLUMN_NAMED = auto()
    GATHERED = auto()
    MISGATHERED = auto()
    PACKET_TURNED = auto()
    UNDONE = auto()
    NUMBER_NAMED = auto()
    COUNTED = auto()


class Spread(NamedTuple):
    """Where the cards lie.

    `named` is the column named in this round, or 0, and `gathered` those picked up so far.
    `possible` holds the tags of the cards that have been in every column named. `target` is the
    place in the packet that the card is bound for, or 0 until that is known.
    """

    columns: tuple[tuple[TaggedCard, ...], ...]
    packet: tuple[TaggedCard, ...]
    round: int
    named: int
    gathered: tuple[int, ...]
    possible: frozenset[int]
    target: int

    @property
    def size(self) -> int:
        """How many cards the trick uses, wherever they lie now."""
        return len(self.packet) + sum(map(len, self.columns))

    @property
    def column_length(self) -> int:
        """How many cards a fully dealt column has."""
        return self.size // len(COLUMNS)

    @property
    def is_gathered(self) -> bool:
        """Whether all three columns have been picked up in this round."""
        return len(self.gathered) == len(COLUMNS)

    @property
    def steering(self) -> tuple[int, ...]:
        """For each round, how many columns must go above the named one.

        With 27 cards these are the digits, in base 3, of the number of cards above the target.
        """
        if self.size == PACKET_SIZE:
            return (1,) * ROUNDS
        return tuple((self.target - 1) // 3**power % 3 for power in range(ROUNDS))

    @property
    def above(self) -> int:
        """How many columns must go above the named one in this round."""
        return self.steering[self.round - 1]

    def is_on_course(self, tag: int) -> bool:
        """Whether this card of a gathered packet reaches the target, if all else goes right."""
        depth = [card.tag for card in self.packet].index(tag)
        for above in self.steering[self.round :]:
            depth = above * self.column_length + depth // len(COLUMNS)
        return depth + 1 == self.target

    @property
    def possible_places(self) -> tuple[int, ...]:
        """Where in the packet the possible cards are, counted from 1."""
        places = enumerate(self.packet, 1)
        return tuple(place for place, card in places if card.tag in self.possible)


class ColumnGame(Game[View]):
    """A game that deals a packet into three columns and gathers it again. Subclasses say when."""

    def _take_packet(self, size: int, target: int) -> None:
        self._deck = self._shuffled_deck(swaps_behind)
        self._packet = [self._deal_from(self._deck) for _ in range(size)]
        self._target = target
        self._gathered: tuple[int, ...] = ()
        self._columns: dict[int, Queue[TaggedCard]] = {column: Queue() for column in COLUMNS}
        self._round = 0
        self._named = 0
        self._possible = frozenset(card.tag for card in self._packet)
        self._packet_face_up = False

    def _deal_columns(self) -> None:
        self._round += 1
        self._named = 0
        self._gathered = ()
        for dealt in range(len(self._packet)):
            card = self._packet.pop(0)
            column = COLUMNS[dealt % len(COLUMNS)]
            self._columns[column].enqueue(card)
            self._record(ColumnKind.DEALT, card, column, [("enqueue", card.tag)])
        self._packet_face_up = True

    def _name_column(self, column: int) -> None:
        self._named = column
        self._possible &= {card.tag for card in self._columns[column]}
        self._record(ColumnKind.COLUMN_NAMED, place=column)

    def _gather_column(self, column: int) -> None:
        queue = self._columns[column]
        cards = [queue.dequeue() for _ in range(len(queue))]
        self._packet += cards
        self._gathered += (column,)
        operations = [("dequeue", card.tag) for card in cards]
        self._record(ColumnKind.GATHERED, place=column, operations=operations)

    def _spread(self) -> Spread:
        packet = self._packet
        if not self._packet_face_up:
            packet = [card.face_down() for card in packet]
        return Spread(
            columns=tuple(tuple(queue) for queue in self._columns.values()),
            packet=tuple(packet),
            round=self._round,
            named=self._named,
            gathered=self._gathered,
            possible=self._possible,
            target=self._target,
        )

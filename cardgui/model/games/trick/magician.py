"""The trick with the parts exchanged: the computer thinks of a card, the player finds it."""

from typing import NamedTuple

from cardgui.model.core.game import LOSS, WIN
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.trick.columns import (
    COLUMNS,
    PACKET_SIZE,
    ROUNDS,
    ColumnGame,
    ColumnKind,
    Spread,
)
from cardgui.model.structures import Queue, Stack

UNDO, GO_ON = "undo", "go on"


class MagicianView(NamedTuple):
    """`picked_up` is this round's columns in the order gathered.

    `wrong_rounds` are those in which the named column was not put in the middle.
    `secret`, the computer's card, stays None until the player has counted to a card.
    """

    deck: tuple[TaggedCard, ...]
    spread: Spread
    picked_up: tuple[int, ...]
    wrong_rounds: tuple[int, ...]
    is_counting: bool
    counted: TaggedCard | None
    secret: TaggedCard | None
    can_undo: bool

    @property
    def just_went_wrong(self) -> bool:
        spread = self.spread
        return spread.round in self.wrong_rounds and not self.is_counting and bool(spread.named)


class Magician(ColumnGame[MagicianView]):
    """Moves: 'column N' picks one up, 'card N' counts to a place, 'go on' and 'undo'."""

    name = "magician"

    @property
    def view(self) -> MagicianView:
        return MagicianView(
            deck=self._undealt(self._deck),
            spread=self._spread(),
            picked_up=tuple(self._picked_up),
            wrong_rounds=tuple(self._wrong_rounds),
            is_counting=self._is_counting,
            counted=self._counted,
            secret=self._secret if self._counted else None,
            can_undo=bool(self._round_starts),
        )

    def legal_moves(self) -> tuple[str, ...]:
        if self._counted:
            moves = []
        elif self._is_counting:
            moves = [f"card {place}" for place in range(1, PACKET_SIZE + 1)]
        else:
            left = [column for column in COLUMNS if column not in self._picked_up]
            moves = [f"column {column}" for column in left] or [GO_ON]
        return (*moves, UNDO) if self._round_starts else tuple(moves)

    def _begin(self) -> None:
        self._take_packet()
        self._secret = self._rng.choice(self._packet)
        self._picked_up: list[int] = []
        self._wrong_rounds: list[int] = []
        self._is_counting = False
        self._counted: TaggedCard | None = None
        self._round_starts: Stack[Spread] = Stack()
        self._record_shuffle()
        self._go_on()

    def _play(self, move: str) -> None:
        if move == UNDO:
            self._undo()
        elif move == GO_ON:
            self._go_on()
        elif self._is_counting:
            self._counted = self._packet[int(move.split()[1]) - 1]
            self._end(WIN if self._counted == self._secret else LOSS, self._counted)
        else:
            self._pick_up(int(move.split()[1]))

    def _pick_up(self, column: int) -> None:
        if not self._picked_up:
            self._round_starts.push(self._spread())
        self._picked_up.append(column)
        self._gather_column(column)
        if len(self._picked_up) < len(COLUMNS):
            return
        if self._picked_up[1] == self._named:
            self._go_on()
        else:
            self._wrong_rounds.append(self._round)
            self._record(ColumnKind.MISGATHERED)

    def _go_on(self) -> None:
        self._picked_up = []
        if self._round == ROUNDS:
            self._is_counting = True
            self._packet_face_up = False
            self._record(ColumnKind.PACKET_TURNED)
            return
        self._deal_columns()
        self._name_column(next(n for n in COLUMNS if self._secret in self._columns[n]))

    def _undo(self) -> None:
        """Lay the columns out again as they were before the latest gathering."""
        start = self._round_starts.pop()
        self._columns = {n: Queue(cards) for n, cards in zip(COLUMNS, start.columns, strict=True)}
        self._round, self._named, self._possible = start.round, start.named, start.possible
        self._packet, self._picked_up, self._packet_face_up = [], [], True
        self._wrong_rounds = [wrong for wrong in self._wrong_rounds if wrong < start.round]
        self._is_counting, self._counted, self.result = False, None, None
        self._record(ColumnKind.UNDONE)

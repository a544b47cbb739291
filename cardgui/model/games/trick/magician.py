"""The trick with the parts exchanged: the computer thinks of a card, the player finds it."""

from dataclasses import dataclass
from typing import NamedTuple

from cardgui.model.core.game import LOSS, WIN, Options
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
from cardgui.model.structures import Queue, Stack

UNDO = "undo"
GO_ON = "go on"


@dataclass(frozen=True)
class MagicianOptions(Options):
    """The options for playing the magician. With a `size` of 27 cards the computer also names a
    number. A test has no warnings and no undo.
    """

    size: int = PACKET_SIZE
    is_test: bool = False


class MagicianView(NamedTuple):
    """What the player may know. `mistakes` are the wrongly gathered packets, as they lay then.

    In a test those are kept back until the player has counted to a card. So is `secret`, the
    computer's card, in any lesson.
    """

    is_test: bool
    deck: tuple[TaggedCard, ...]
    spread: Spread
    mistakes: tuple[Spread, ...]
    is_counting: bool
    counted: TaggedCard | None
    secret: TaggedCard | None
    can_undo: bool

    @property
    def just_went_wrong(self) -> bool:
        """Whether the cards now lie as a wrong gathering left them."""
        return self.spread in self.mistakes

    @property
    def lost_at(self) -> Spread | None:
        """The first mistake that could not be made good. It is known only at the end."""
        if self.secret is None:
            return None
        for mistake in self.mistakes:
            if not mistake.is_on_course(self.secret.tag):
                return mistake
        return None


class Magician(ColumnGame[MagicianView]):
    """The player gathers the columns, and then counts to the card that the computer thought of.

    Moves: 'column N' picks one up, 'card N' counts to a place, 'go on' and 'undo'.

    A test is won only if every gathering was right, since a wrong one can be lucky.
    """

    name = "magician"
    default_options = MagicianOptions()
    options: MagicianOptions

    @property
    def view(self) -> MagicianView:
        is_test = self.options.is_test
        return MagicianView(
            is_test=is_test,
            deck=self._undealt(self._deck),
            spread=self._spread(),
            mistakes=tuple(self._mistakes) if self._counted or not is_test else (),
            is_counting=self._is_counting,
            counted=self._counted,
            secret=self._secret if self._counted else None,
            can_undo=bool(self._round_starts),
        )

    def legal_moves(self) -> tuple[str, ...]:
        if self._counted:
            moves = []
        elif self._is_counting:
            moves = [f"card {place}" for place in range(1, len(self._packet) + 1)]
        else:
            left = [column for column in COLUMNS if column not in self._gathered]
            moves = [f"column {column}" for column in left] or [GO_ON]
        return (*moves, UNDO) if self._round_starts else tuple(moves)

    def _begin(self) -> None:
        size = self.options.size
        self._take_packet(size, MIDDLE_PLACE)
        self._secret = self._rng.choice(self._packet)
        if size != PACKET_SIZE:
            self._target = self._rng.randint(1, size)
        self._mistakes: list[Spread] = []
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
            is_lucky = self.options.is_test and self._mistakes
            is_won = self._counted == self._secret and not is_lucky
            self._end(WIN if is_won else LOSS, self._counted)
        else:
            self._pick_up(int(move.split()[1]))

    def _pick_up(self, column: int) -> None:
        if not (self._gathered or self.options.is_test):
            self._round_starts.push(self._spread())
        self._gather_column(column)
        spread = self._spread()
        if not spread.is_gathered:
            return
        is_right = self._gathered[spread.above] == self._named
        if not is_right:
            self._mistakes.append(spread)
        if is_right or self.options.is_test:
            self._go_on()
        else:
            self._record(ColumnKind.MISGATHERED)

    def _go_on(self) -> None:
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
        self._round = start.round
        self._named = start.named
        self._possible = start.possible
        self._packet = []
        self._gathered = ()
        self._packet_face_up = True
        self._mistakes = [wrong for wrong in self._mistakes if wrong.round < start.round]
        self._is_counting = False
        self._counted = None
        self.result = None
        self._record(ColumnKind.UNDONE)

"""What all games share: a deal, options, a list of moves, and the steps they led to."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import ClassVar, Generic

from cardgui.model.core.cards import DECK_SIZE, DeckOfPlayingCards
from cardgui.model.core.deals import Deal, StackedDeck, check_decks, random_deal_number
from cardgui.model.core.shuffles import Algorithm, DealRandom
from cardgui.model.core.steps import Event, Kind, Operation, Step, TaggedCard, View

WIN = "win"
LOSS = "loss"
DRAW = "draw"

Facts = dict[str, int | str]


class IllegalMoveError(ValueError):
    """The move is not among the legal ones. The game is unchanged."""


@dataclass(frozen=True)
class Options:
    """A game that has options adds them as fields, with defaults, and refuses bad values."""

    # A game that deals from a shoe of several decks answers these three differently.

    most_decks: ClassVar[int] = 1

    @property
    def deck_count(self) -> int:
        """How many decks are dealt as one, and so how often a stack may list a card."""
        return 1

    def with_enough_decks(self, needed: int) -> "Options":
        """These options with at least so many decks, if the game allows that."""
        return self

    def for_a_new_game(self) -> "Options":
        """These options, without any that only lets an old game replay as it was played."""
        return self


class Game(ABC, Generic[View]):
    """A game is its deal, its options and its moves: the same three always give the same steps.

    Only a `recorded` game keeps `steps`, and `moved_at`: the step that each move was made on.
    They are for showing it, and cost several times as much as playing it.
    """

    name: ClassVar[str]
    most_shuffles: ClassVar[int | None] = 1
    default_options: ClassVar[Options] = Options()
    has_daily_game: ClassVar[bool] = False
    # Each result that the game can have, and whether that is won, lost or drawn.
    outcomes: ClassVar[Mapping[str, str]] = {WIN: WIN, LOSS: LOSS, DRAW: DRAW}

    # A game with options of its own declares this again, with their type.
    options: Options

    def __init__(
        self,
        deal: Deal | int | None = None,
        moves: Iterable[str] = (),
        *,
        options: Options | None = None,
        recorded: bool = False,
    ) -> None:
        if not isinstance(deal, Deal):
            deal = Deal(random_deal_number() if deal is None else deal)
        if not isinstance(options, type(self.default_options) | None):
            kind = type(self.default_options).__name__
            raise ValueError(f"the options of {self.name} are a {kind}, not {options!r}")
        self.deal = deal
        self.options = options or self.default_options
        if deal.stacks:
            check_decks(deal.stacks, self.options.deck_count)
        self.result: str | None = None
        self.shuffles = 0
        self.steps: list[Step[View]] = []
        self.moved_at: list[int] = []
        self._is_recorded = recorded
        self._rng = DealRandom(deal.number)
        self._moves: list[str] = []
        self._begin()
        for move in moves:
            self.apply(move)

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves made so far, in order."""
        return tuple(self._moves)

    @property
    @abstractmethod
    def view(self) -> View:
        """What the player may know now."""

    @abstractmethod
    def legal_moves(self) -> tuple[str, ...]:
        """The moves that `apply` accepts now. There are none once the game is over."""

    def apply(self, move: str) -> None:
        """Make a move, and resolve all that follows from it.

        >>> from cardgui.model import TwentyOne
        >>> game = TwentyOne(2024)
        >>> game.legal_moves()
        ('hit', 'stay')
        >>> game.apply("stay")
        >>> game.moves, game.legal_moves()
        (('stay',), ())
        >>> TwentyOne(game.deal, game.moves).result == game.result
        True
        """
        legal = self.legal_moves()
        if move not in legal:
            choices = "legal moves: " + ", ".join(legal) if legal else "the game is over"
            raise IllegalMoveError(f"{move!r} cannot be played now ({choices})")
        before = len(self.steps)
        self._moves.append(move)
        self._play(move)
        if self._is_recorded:
            self.moved_at.append(before - 1)
            if len(self.steps) == before:
                self._record(Kind.MOVED)

    def __repr__(self) -> str:
        """The call that would make this game again."""
        deal = self.deal if self.deal.stacks else self.deal.number
        options = "" if self.options == self.default_options else f", options={self.options}"
        return f"{type(self).__name__}({deal}, {self._moves}{options})"

    def epilogue(self) -> None:
        """Show whatever more there is to see in a finished game. This is no move."""

    def facts(self) -> Facts:
        """What the statistics should know of a finished game. It may be slow to work out."""
        return {}

    def facts_so_far(self) -> Facts:
        """What the history should know of practice, or of a game that was given up."""
        return {}

    @classmethod
    def shows_cards(cls, moves: Sequence[str]) -> bool:
        """Whether a game with these moves has shown the cards that a daily game would deal."""
        return True

    @abstractmethod
    def _begin(self) -> None:
        """Set the table, and play on to the first choice. The first step is a NEW_DECK."""

    @abstractmethod
    def _play(self, move: str) -> None:
        """Carry out a move that is known to be legal."""

    def _record(
        self,
        kind: Enum,
        card: TaggedCard | None = None,
        place: int = 0,
        operations: Iterable[tuple[str, int]] = (),
    ) -> None:
        if self._is_recorded:
            event = Event(kind, card, place, tuple(map(Operation._make, operations)))
            self.steps.append(Step(event, self.view, self.result))

    def _record_shuffle(self) -> None:
        self._record_deck(Kind.NEW_DECK)
        self._record_deck(Kind.SHUFFLED)

    def _record_deck(self, kind: Kind) -> None:
        is_stacked = self.shuffles <= len(self.deal.stacks)
        self._record(kind, place=self.shuffles if is_stacked else 0)

    def _end(self, result: str, card: TaggedCard | None = None) -> None:
        self.result = result
        self._record(Kind.GAME_OVER, card)

    def _next_stack(self) -> StackedDeck | None:
        """Count one more shuffle, and return the stacked deck that takes its place, if any."""
        self.shuffles += 1
        stacks = self.deal.stacks
        return stacks[self.shuffles - 1] if self.shuffles <= len(stacks) else None

    def _shuffled_deck(self, algorithm: Algorithm) -> DeckOfPlayingCards:
        """The next stacked deck if there is one, else a fresh deck, shuffled."""
        stack = self._next_stack()
        if stack is not None:
            return DeckOfPlayingCards(stack)
        deck = DeckOfPlayingCards()
        deck.shuffle(self._rng, algorithm)
        return deck

    def _deal_from(self, deck: DeckOfPlayingCards) -> TaggedCard:
        return TaggedCard(_face_down_deck(self.shuffles)[deck.top].tag, deck.deal())

    def _undealt(self, deck: DeckOfPlayingCards) -> tuple[TaggedCard, ...]:
        return _face_down_deck(self.shuffles)[deck.top :]


@lru_cache(maxsize=2)
def _face_down_deck(number: int) -> tuple[TaggedCard, ...]:
    """A game's second deck has tags that run on from its first's: both can be on the table."""
    first_tag = (number - 1) * DECK_SIZE + 1
    return tuple(map(TaggedCard, range(first_tag, first_tag + DECK_SIZE)))

"""A game in play, a game in the history, and the text that both are stored as."""

import json
import os
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.deals import Deal, StackedDeck, StackedShoe
from cardgui.model.core.game import Game

Kind = TypeVar("Kind")

# The results that a record can have besides its game's own.
ABANDONED = "abandoned"
UNREADABLE = "unreadable"
EMPTY = "{}"

_ID_BYTES = 16
_LONGEST_WORD = 100
_UNKNOWN_TIME = "1970-01-01T00:00:00+00:00"
_RECORD_TYPES = [str, str, str, int, str, str, int, str, str]


class UnreadableGameError(ValueError):
    """What is stored is not a game that the rules allow."""


class GameRow(NamedTuple):
    """A game as it is stored. One with no `result` is unfinished."""

    id: str
    game: str
    deal: int
    moves: str
    practice: bool
    decks: str
    options: str
    finished: str | None = None
    result: str | None = None


class Play:
    """One playing of a game, with the id that it is saved under.

    A `practice` play is listed in the history, but left out of the statistics.
    """

    def __init__(self, game: Game[Any], practice: bool = False, id: str | None = None) -> None:
        self.game = game
        self.practice = practice
        self.id = os.urandom(_ID_BYTES).hex() if id is None else id

    def row(self, ended: datetime | None) -> GameRow:
        """The play as it is stored now: as unfinished, or with a time for the history."""
        game = self.game
        row = GameRow(
            id=self.id,
            game=game.name,
            deal=game.deal.number,
            moves=json.dumps(game.moves),
            practice=self.practice,
            decks=self._all_decks,
            options=json.dumps(asdict(game.options)),
        )
        if ended is None:
            return row
        return row._replace(
            decks="".join(map(write_deck, game.deal.stacks[: game.shuffles])),
            finished=ended.isoformat(timespec="seconds"),
            result=game.result or ABANDONED,
        )

    @cached_property
    def _all_decks(self) -> str:
        """There may be thousands, so they are written out once and not at every move."""
        return "".join(map(write_deck, self.game.deal.stacks))


class Unfinished(NamedTuple):
    """What can be told of an unfinished game without the work of playing it again."""

    id: str
    deal: int
    moves: tuple[str, ...]
    practice: bool
    is_stacked: bool

    def resume(self, rules: type[Game[Any]], decks: str, options: str) -> Play:
        """Play it again as far as it had got. Raises UnreadableGameError if the rules refuse."""
        game = _rebuild(rules, self.deal, decks, options, self.moves, recorded=True)
        if game.result is not None:
            raise UnreadableGameError("it is already over")
        return Play(game, self.practice, self.id)


class Record(NamedTuple):
    """A game in the history. `result` is the game's own, 'abandoned' or 'unreadable'."""

    id: str
    game: str
    finished: str
    deal: int
    moves: tuple[str, ...]
    result: str
    practice: bool
    decks: str = ""
    options: str = EMPTY

    @property
    def counts(self) -> bool:
        """Whether the statistics go by it."""
        return not self.practice and self.result != ABANDONED

    def rebuild(self, rules: type[Game[Any]], recorded: bool = True) -> Game[Any]:
        """Play it again through the rules. Raises UnreadableGameError if they disagree."""
        game = _rebuild(rules, self.deal, self.decks, self.options, self.moves, recorded)
        if (game.result or ABANDONED) != self.result:
            raise UnreadableGameError("its moves do not lead to its result")
        return game


RECORDS = f"SELECT {', '.join(Record._fields)} FROM history"


def read_record(row: tuple[Any, ...]) -> Record:
    """The columns are Record's. A bad row still gives a Record that is safe to list."""
    record = Record(*row)
    try:
        if [type(value) for value in row] != _RECORD_TYPES:
            raise UnreadableGameError("a value is of the wrong type")
        if datetime.fromisoformat(record.finished).tzinfo is None:
            raise UnreadableGameError("its time has no offset")
        read_json(record.options, dict)
        return record._replace(moves=read_moves(record.moves), practice=bool(record.practice))
    except ValueError:
        return Record(str(record.id), str(record.game), _UNKNOWN_TIME, 0, (), UNREADABLE, False)


def read_unfinished(
    id: str, deal: object, moves: object, practice: object, stacked: object
) -> Unfinished:
    """From the columns of those names. Raises UnreadableGameError if one is spoilt."""
    if not (type(deal) is int and practice in (0, 1)):
        raise UnreadableGameError("a value is of the wrong type")
    return Unfinished(id, deal, read_moves(moves), bool(practice), bool(stacked))


def _rebuild(
    rules: type[Game[Any]],
    number: int,
    decks: str,
    options: str,
    moves: Sequence[str],
    recorded: bool,
) -> Game[Any]:
    """Play stored moves through the rules. Raises UnreadableGameError if anything is refused."""
    try:
        deal = Deal(number, read_decks(decks))
        chosen = replace(rules.default_options, **read_json(options, dict))
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise UnreadableGameError(f"its deal or its options are bad: {error!r}") from error
    try:
        return rules(deal, moves, options=chosen, recorded=recorded)
    except ValueError as error:
        raise UnreadableGameError(str(error)) from error


def write_deck(stack: StackedDeck) -> str:
    """A stacked deck as one whole line, such as 'QS 10H 2C'."""
    return " ".join(card.code for card in stack) + "\n"


def read_decks(text: str) -> tuple[StackedDeck, ...]:
    """The stacked decks that `write_deck` wrote, one a line. Raises KeyError for a bad card."""
    stacks: list[StackedDeck] = []
    for line in text.splitlines():
        codes = line.split()
        cards = tuple(CARDS_BY_CODE[code] for code in codes)
        has_repeats = len(set(codes)) < len(codes)
        stacks.append(StackedShoe(cards) if has_repeats else cards)
    return tuple(stacks)


def read_json(text: object, kind: type[Kind]) -> Kind:
    """The value that the text holds. Raises UnreadableGameError unless it is of this kind."""
    if not isinstance(text, str):
        raise UnreadableGameError("a value is not text")
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UnreadableGameError("a value is not JSON") from error
    if not isinstance(value, kind):
        raise UnreadableGameError(f"a value is not a {kind.__name__}")
    return value


def read_moves(text: object) -> tuple[str, ...]:
    """A game's stored moves. Raises UnreadableGameError unless they are a list of short words."""
    moves = read_json(text, list)
    if not all(map(is_word, moves)):
        raise UnreadableGameError("its moves are not a list of words")
    return tuple(moves)


def is_word(value: object) -> bool:
    """JSON can hold text that nothing can show or store, such as half of a character."""
    return isinstance(value, str) and len(value) <= _LONGEST_WORD and value.isprintable()

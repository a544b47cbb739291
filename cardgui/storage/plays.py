"""A game in play, a game in the history, and the text that both are stored as."""

import json
import os
from dataclasses import asdict, replace
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.deals import Deal
from cardgui.model.core.game import Facts, Game

ABANDONED = "abandoned"
UNREADABLE = "unreadable"
EMPTY = "{}"

_ID_BYTES = 16
_LONGEST_MOVE = 100
_LARGEST_FACT = 1_000_000
_UNKNOWN_TIME = "1970-01-01T00:00:00+00:00"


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
    facts: str | None = None


class Play:
    """One playing of a game. Its id is how two windows know that they hold the same one.

    If they then make different moves, the later goes on under its `spare_id`.
    """

    def __init__(self, game: Game[Any], practice: bool = False, id: str | None = None) -> None:
        self.game = game
        self.practice = practice
        self.spare_id = os.urandom(_ID_BYTES).hex()
        self.id = self.spare_id if id is None else id

    @cached_property
    def decks(self) -> list[str]:
        """One line for each stacked deck, such as 'QS 10H 2C'. There may be thousands."""
        return [" ".join(card.code for card in stack) + "\n" for stack in self.game.deal.stacks]

    def row(self, ended: datetime | None) -> GameRow:
        game = self.game
        decks = "".join(self.decks[: game.shuffles if ended else None])
        moves, options = json.dumps(game.moves), json.dumps(asdict(game.options))
        row = GameRow(self.id, game.name, game.deal.number, moves, self.practice, decks, options)
        if ended is None:
            return row
        return row._replace(
            finished=ended.isoformat(timespec="seconds"),
            result=game.result or ABANDONED,
            facts=None if game.result and not self.practice else EMPTY,
        )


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

    def rebuild(self, rules: type[Game[Any]], recorded: bool = True) -> Game[Any]:
        """Play it again through the rules. Raises UnreadableGameError if they disagree."""
        game = rebuild(rules, self.deal, self.decks, self.options, self.moves, recorded)
        if (game.result or ABANDONED) != self.result:
            raise UnreadableGameError("its moves do not lead to its result")
        return game


RECORDS = f"SELECT {', '.join(Record._fields)} FROM history"


def read_record(row: tuple[Any, ...]) -> Record:
    """The columns are Record's. A bad row still gives a Record that is safe to list."""
    record = Record(*row)
    try:
        if [type(value) for value in row] != [str, str, str, int, str, str, int, str, str]:
            raise UnreadableGameError("a value is of the wrong type")
        if datetime.fromisoformat(record.finished).tzinfo is None:
            raise UnreadableGameError("its time has no offset")
        read_json(record.options, dict)
        return record._replace(moves=read_moves(record.moves), practice=bool(record.practice))
    except ValueError:
        return Record(str(record.id), str(record.game), _UNKNOWN_TIME, 0, (), UNREADABLE, False)


def rebuild(
    rules: type[Game[Any]], number: Any, decks: Any, options: Any, moves: Any, recorded: bool
) -> Game[Any]:
    try:
        stacks = [
            tuple(CARDS_BY_CODE[code] for code in line.split()) for line in decks.splitlines()
        ]
        chosen = replace(rules.default_options, **read_json(options, dict))
        deal = Deal(number, tuple(stacks))
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise UnreadableGameError(f"its deal or its options are bad: {error!r}") from error
    try:
        return rules(deal, moves, options=chosen, recorded=recorded)
    except ValueError as error:
        raise UnreadableGameError(str(error)) from error


def read_json(text: Any, kind: type) -> Any:
    try:
        value = json.loads(text)
    except (TypeError, ValueError, RecursionError) as error:
        raise UnreadableGameError("a value is not JSON") from error
    if not isinstance(value, kind):
        raise UnreadableGameError(f"a value is not a {kind.__name__}")
    return value


def read_facts(text: Any) -> Facts:
    """Any that are missing or spoilt are left out."""
    try:
        facts = read_json(text, dict).items()
    except UnreadableGameError:
        return {}
    return {
        name: value
        for name, value in facts
        if type(value) is str or (type(value) is int and abs(value) <= _LARGEST_FACT)
    }


def read_moves(text: Any) -> tuple[str, ...]:
    moves = read_json(text, list)
    if not all(isinstance(move, str) and len(move) <= _LONGEST_MOVE for move in moves):
        raise UnreadableGameError("its moves are not a list of words")
    return tuple(moves)

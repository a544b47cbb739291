"""A deck file: from its text to the cards of each deal, or to one message that says why not."""

import csv
import json
import os
import re

from cardgui.deal_input.asides import without_fences
from cardgui.deal_input.json_objects import JsonObjects
from cardgui.deal_input.lines import Lines, with_cells_joined
from cardgui.deal_input.spellings import FIGURES
from cardgui.deal_input.text import DealInputError, quoted, read_text
from cardgui.model.core.cards import PlayingCard
from cardgui.model.core.deals import StackedDeck, stack_of
from cardgui.words import deal_input as say

LONGEST_NAME_SHOWN = 60

_JSON_OBJECTS = re.compile(r'[\s\[]*\{\s*"[^"#＃]*"\s*:')


def read_deck_file(path: str | os.PathLike[str], decks: int = 1) -> tuple[StackedDeck, ...]:
    """The cards that the file lists for each of its deals, from the top.

    A deal may list a card as often as there are `decks`. Any fault raises DealInputError.
    """
    name = quoted(os.fspath(path), LONGEST_NAME_SHOWN, keep_end=True)
    text = without_fences(read_text(path, name))
    if _JSON_OBJECTS.match(text):
        return _deals(JsonObjects(text), name, decks)
    try:
        return _deals(Lines(text), name, decks)
    except DealInputError:
        # Only now, so that two stray quotes in a good file cannot swallow the cards between them.
        joined = with_cells_joined(text)
        if joined == text:
            raise
    return _deals(Lines(joined), name, decks)


def _deals(layout: JsonObjects | Lines, name: str, decks: int) -> tuple[StackedDeck, ...]:
    try:
        deals = _collect(layout, decks)
    except DealInputError as fault:
        raise DealInputError(layout.place(file=name, number=layout.number, fault=fault)) from fault
    except json.JSONDecodeError as error:
        raise DealInputError(say.BAD_JSON(file=name, number=error.lineno)) from error
    except (RecursionError, csv.Error) as error:
        raise DealInputError(say.TOO_INTRICATE(file=name)) from error
    if not any(deals):
        raise DealInputError(say.EMPTY(file=name))
    return tuple(stack_of(deal) for deal in deals if deal)


def _collect(layout: JsonObjects | Lines, decks: int) -> list[list[PlayingCard]]:
    deals: list[list[PlayingCard]] = [[]]
    places: dict[PlayingCard, list[int]] = {}  # The lines or entries that have each card so far.
    ranks: set[str] = set()  # As the file spells them.
    for written in layout.cards():
        if written is None:
            deals.append([])
            places = {}
            continue
        ranks.add(written.rank)
        _check_counting(ranks)
        card = written.card
        earlier = places.setdefault(card, [])
        if len(earlier) < decks:
            earlier.append(layout.number)
            deals[-1].append(card)
        elif decks == 1:
            raise DealInputError(layout.twice(card=card.code, number=earlier[0]))
        else:
            raise DealInputError(say.too_few_decks(card.code, decks + 1, decks))
    return deals


def _check_counting(ranks: set[str]) -> None:
    """A file counts its ranks in one way. A 0 is short for 10 only where no rank is counted."""
    if {"1", "14"} <= ranks:
        raise DealInputError(say.TWO_ACES())
    if "0" in ranks and ranks & FIGURES.keys():
        raise DealInputError(say.FROM_ZERO())

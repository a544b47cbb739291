"""The count that begins each row of a numbered list, as in "1. King of Spades".

A list is numbered if it counts from 1 and has a card after each count. So "1 Hearts" with
"2 Hearts" beneath it is two cards.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import cardgui.deal_input.spellings as spell
from cardgui.deal_input.text import DealInputError
from cardgui.words import deal_input as say

# It is matched against a row's words, from which commas, colons and brackets have gone.
_COUNTED_ROW = re.compile(
    r"((no|nr|card|pos|position)\.? ?)?"
    r"(?P<count>[0-9]{1,6})(st|nd|rd|th|[oa°]|\.0+(?= ))?"
    r"( ?[-–—=./] ?| )"
    r"(?P<rest>.+)",
    re.IGNORECASE,
)


class CountedRow(NamedTuple):
    """A row's count, and the words after it."""

    position: int
    words: list[str]


def split_count(words: list[str]) -> CountedRow | None:
    """None if the row does not begin with a count."""
    match = _COUNTED_ROW.fullmatch(" ".join(words))
    if match is None:
        return None
    return CountedRow(int(match["count"]), match["rest"].split(" "))


class Numbering:
    """Takes the counts off the rows of a numbered list, and refuses a count that is out of step."""

    def __init__(self, first: int) -> None:
        self._first = first
        self._next = first
        self._may_restart = False

    @classmethod
    def of(cls, rows: Sequence[list[str]]) -> "Numbering | None":
        """None unless these rows begin by counting cards from 1, or from 0 as programs do."""
        counted = []
        for words in rows[:2]:
            if (row := split_count(words)) is None:
                break
            counted.append(row)
        if not any(spell.begins_with_card(row.words) for row in counted):
            return None
        if spell.are_all_cards(rows[0]):  # As in 1 H 5 S.
            return None
        positions = [row.position for row in counted]
        if positions[0] != 1 and positions != [0, 1]:
            return None
        if all(map(_is_suit_between_numbers, rows)):  # As in 1,Spades,5, which may be an Ace.
            raise DealInputError(say.TWO_RANKS())
        return cls(positions[0])

    def begin_deal(self) -> None:
        """After a divider the count may start again, or go on."""
        self._may_restart = True

    def without_count(self, words: list[str]) -> list[str]:
        """The next row's other words."""
        row = split_count(words)
        if row and self._may_restart and row.position == self._first:
            self._next = self._first
        if row is None or row.position != self._next or _has_more_than_a_card(row.words):
            raise DealInputError(say.OUT_OF_STEP(expected=self._next))
        self._next += 1
        self._may_restart = False
        return row.words


def _has_more_than_a_card(words: list[str]) -> bool:
    """Such rows may be columns or hands, whose order is not the deck's. Points are allowed."""
    has_points = spell.NUMBER.fullmatch(words[-1]) and spell.card_named(words[:-1])
    return spell.begins_with_card(words) and not (spell.card_named(words) or has_points)


def _is_suit_between_numbers(words: list[str]) -> bool:
    return len(words) == 3 and words[1].lower() in spell.SUITS and words[2].isdecimal()

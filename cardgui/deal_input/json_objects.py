"""A deck file of JSON objects, each of which is one card."""

import json
import re
from collections.abc import Iterator

import cardgui.deal_input.spellings as spell
from cardgui.deal_input.text import DealInputError
from cardgui.model.core.cards import PlayingCard
from cardgui.words import deal_input as say


class JsonObjects:
    """Reads the cards. `number` is the entry that it has reached, and `place` says so in words."""

    def __init__(self, text: str) -> None:
        self.number = 1
        self.place = say.IN_ENTRY
        self.twice = say.TWICE_IN_ENTRIES
        self._text = text

    def cards(self) -> Iterator[PlayingCard]:
        """Each card in turn. They are all one deal."""
        items = re.sub(r"\}(?=[ \r]*\n\s*\{)", "},", self._text)  # JSON Lines has no commas.
        return self._within(json.loads(f"[{items}]", parse_int=str, parse_float=str))

    def _within(self, items: list[object]) -> Iterator[PlayingCard]:
        for item in items:
            fields = item if isinstance(item, dict) else {"card": item}
            texts = {
                spell.field_name(key): value
                for key, value in fields.items()
                if isinstance(value, str)
            }
            lists = [value for value in fields.values() if isinstance(value, list)]
            if not lists or "suit" in texts or "code" in texts:
                yield spell.card_in_fields(texts)
                self.number += 1
            elif len([each for each in lists if each]) > 1:
                raise DealInputError(say.TWO_LISTS())
            else:  # A wrapper, as in {"deck_id": 7, "cards": [...]}.
                yield from self._within(max(lists, key=len))

"""A deck file of JSON objects, each of which is one card."""

import json
import re
from collections.abc import Iterator

import cardgui.deal_input.spellings as spell
from cardgui.deal_input.fields import card_in_fields, field_name
from cardgui.deal_input.spellings import Written
from cardgui.deal_input.text import DealInputError, quoted
from cardgui.words import deal_input as say


class JsonObjects:
    """Reads the cards. `number` is the entry that it has reached, and `place` says so in words."""

    def __init__(self, text: str) -> None:
        self.number = 1
        self.place = say.IN_ENTRY
        self.twice = say.TWICE_IN_ENTRIES
        self._text = text

    def cards(self) -> Iterator[Written]:
        """Each card in turn. They are all one deal."""
        items = re.sub(r"\}(?=[ \r]*\n\s*\{)", "},", self._text)  # JSON Lines has no commas.
        return self._within(json.loads(f"[{items}]", parse_int=str, parse_float=str))

    def _within(self, items: list[object]) -> Iterator[Written]:
        for item in items:
            fields = item if isinstance(item, dict) else {"card": item}
            texts = {
                field_name(key): value for key, value in fields.items() if isinstance(value, str)
            }
            lists = [value for value in fields.values() if isinstance(value, list)]
            if not lists or "suit" in texts or "code" in texts:
                yield _card_in(fields, texts)
                self.number += 1
            elif len([each for each in lists if each]) > 1:
                _refuse_cards_as_keys(fields)
                raise DealInputError(say.TWO_LISTS())
            else:  # A wrapper, as in {"deck_id": 7, "cards": [...]}.
                yield from self._within(max(lists, key=len))


def _card_in(fields: dict[str, object], texts: dict[str, str]) -> Written:
    try:
        return card_in_fields(texts)
    except DealInputError:
        _refuse_cards_as_keys(fields)
        raise


def _refuse_cards_as_keys(fields: dict[str, object]) -> None:
    """JSON promises no order for keys, so {"KS": 1, "QH": 2} is no deck, bare or in a wrapper."""
    for each in fields, *fields.values():
        keys = list(each) if isinstance(each, dict) else []
        if keys and all(spell.card_named(spell.words_in(key.replace("_", " "))) for key in keys):
            raise DealInputError(say.CARDS_AS_KEYS(text=quoted(keys[0])))

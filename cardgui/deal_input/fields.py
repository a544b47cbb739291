"""A card in named fields: a row under a header, or a JSON object."""

import re

import cardgui.deal_input.spellings as spell
from cardgui.deal_input.asides import check_colour, is_colour, words_without_remarks
from cardgui.deal_input.spellings import Written
from cardgui.deal_input.text import DealInputError
from cardgui.words import deal_input as say

_CARD_FIELDS = {"rank", "face", "card", "cards", "code", "name"}
_COLOUR_FIELDS = ("colour", "color")


def field_name(text: str) -> str:
    """A column's or a key's name in plain form: "Card Suit" and "card_suit" are both "suit"."""
    return re.sub(r"^card[ _]?(?=\w\w)", "", " ".join(spell.words_in(text)).lower())


def is_header(words: list[str]) -> bool:
    """Whether these words name columns, such as "rank" and "suit", and no card."""
    names = set(map(field_name, words))
    return bool(names & {*_CARD_FIELDS, "suit"}) and not any(map(_is_of_cards, names))


def _is_of_cards(name: str) -> bool:
    """A heading may have a figure in it, as "My 13 cards" does."""
    written = spell.card_named([name])
    if written:
        return not written.is_in_figures
    return name in spell.RANKS or name in spell.SUITS


def card_in_fields(fields: dict[str, str]) -> Written:
    """The one card of a row or an object. Any field may name it, and all that do must agree."""
    found = _plainly_named(fields) or _in_rank_fields(fields)
    if not found:
        raise spell.not_a_card(" ".join(fields.values()).strip())
    written = found[0]
    codes = {each.card.code for each in found}
    suit = spell.words_in(fields.get("suit", ""))
    if of_that_suit := spell.card_named([written.card.index, *suit]):
        codes.add(of_that_suit.card.code)
    if len(codes) > 1:
        one, other, *_ = sorted(codes)
        raise DealInputError(say.TWO_CARDS(one=one, other=other))
    for name in _COLOUR_FIELDS:
        colour = fields.get(name, "").strip()
        if is_colour(colour):
            check_colour(written.card, colour)
    return written


def _plainly_named(fields: dict[str, str]) -> list[Written]:
    """The cards that fields name beyond doubt. Beside "King", a 12 may be points or a position."""
    suit = spell.words_in(fields.get("suit", ""))
    rank_fields = _CARD_FIELDS & fields.keys() or {"value"}
    found = []
    for name, text in fields.items():
        if name in rank_fields or not spell.NUMBER.fullmatch(text.strip()):
            written = _card_with(spell.words_in(text), suit)
            if written and not written.is_in_figures:
                found.append(written)
    return found


def _in_rank_fields(fields: dict[str, str]) -> list[Written]:
    """The cards in the fields that are meant for the rank, however they are written."""
    suit = words_without_remarks(fields.get("suit", ""))
    rank_fields = _CARD_FIELDS & fields.keys() or {"value"} & fields.keys() or {"number"}
    found = []
    for name, text in fields.items():
        if name in rank_fields and (written := _card_with(words_without_remarks(text), suit)):
            found.append(written)
    return found


def _card_with(words: list[str], suit: list[str]) -> Written | None:
    return spell.card_named(words) or spell.card_named(words + suit)

"""What people put around their cards: a Markdown fence, a remark in brackets, or a colour."""

import re

import cardgui.deal_input.spellings as spell
from cardgui.deal_input.text import DealInputError, quoted
from cardgui.model.core.cards import PlayingCard
from cardgui.words import deal_input as say

COLOURS = {"red": ("H", "D"), "black": ("S", "C")}

_FENCE = re.compile(r"(?<![^\r\n])\ufeff?[ \t]*(```+|~~~+) ?(?P<language>\w*)[ \t]*(?![^\r\n])")
_IN_BRACKETS = re.compile(r"(\([^()]*\)|\[[^\[\]]*\])")


def without_fences(text: str) -> str:
    """The text with lines such as ```csv left empty, so that the others keep their numbers."""

    def emptied(fence: re.Match[str]) -> str:
        names_a_card = spell.has_card(spell.words_in(fence["language"]))
        return fence[0] if names_a_card else " "

    return _FENCE.sub(emptied, text)


def words_without_remarks(text: str) -> list[str]:
    """The text's words, but for remarks in brackets after a card, as in "KS (the top one)"."""
    first, *pieces = _IN_BRACKETS.split(text)
    words = spell.words_in(first)
    may_have_remarks = pieces and any(map(spell.is_card_word, words))
    for piece in pieces:
        more = spell.words_in(piece)
        is_remark = may_have_remarks and _IN_BRACKETS.fullmatch(piece) and _is_prose(more)
        if not is_remark:
            words += more
    return words


def _is_prose(words: list[str]) -> bool:
    """Brackets may also hold cards, a suit, a colour or points, none of which may be lost."""
    if spell.begins_with_card(words):
        return False
    others = [word for word in words if not (spell.is_card_word(word) or is_colour(word))]
    return any(word.lower() != "of" and not spell.NUMBER.fullmatch(word) for word in others)


def is_colour(word: str) -> bool:
    """Whether the word is "red" or "black"."""
    return word.lower() in COLOURS


def check_colour(card: PlayingCard, colour: str) -> None:
    """Raise DealInputError if the card is not of this colour."""
    if card.suit not in COLOURS[colour.lower()]:
        raise DealInputError(say.WRONG_COLOUR(card=card.code, colour=quoted(colour)))

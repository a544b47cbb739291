"""The ways of writing a card."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from cardgui.deal_input.text import INVISIBLE, DealInputError, quoted
from cardgui.model.core.cards import ACE, FRESH_DECK, JACK, KING, QUEEN, SUIT_NAMES, PlayingCard
from cardgui.words import deal_input as say

DIVIDER = re.compile("-{3,}|-*[–—][-–—]*")  # Word processors turn --- into a long dash.
NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_SHORT_RANKS = {card.index.lower(): card.rank for card in FRESH_DECK} | {"t": 10, "0": 10}
_LONG_RANKS = {word: rank for rank, word in enumerate(_RANK_WORDS.split(), 1)}
RANKS = _SHORT_RANKS | _LONG_RANKS
# No card shows these, so they are ranks only where they cannot be points or positions.
FIGURES = {"1": ACE, "11": JACK, "12": QUEEN, "13": KING, "14": ACE}
ANY_RANKS = RANKS | FIGURES
_SIGNS = {"S": "♠♤", "H": "♥♡❤", "D": "♦♢", "C": "♣♧"}
SUITS = {
    spelling.lower(): suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (suit, name, name.removesuffix("s"), *_SIGNS[suit])
}
_ALONE = "".join(_SIGNS.values()) + "\U0001f0a0-\U0001f0ff"  # Unicode's playing cards.
_SEPARATORS = r"\s,;:|()\[\]{}<>" + "\"'`“”„‘’‚«»‹›" + INVISIBLE
_WORD = re.compile(f"[{_ALONE}]|[^{_SEPARATORS}{_ALONE}]+")
_PIECE = 100  # Normalising a run of accents takes quadratic time, so it is done in pieces.
_MOST_WORDS_IN_A_CARD = 3


class Written(NamedTuple):
    """A card, and how the file spells its rank."""

    card: PlayingCard
    rank: str

    @property
    def is_in_figures(self) -> bool:
        """Whether it is an Ace or a court card written as a number."""
        return self.rank in FIGURES


def _spellings() -> Iterator[tuple[str, Written]]:
    for rank in ANY_RANKS:
        for suit in SUITS:
            card = PlayingCard(ANY_RANKS[rank], SUITS[suit])
            forms = [f"{rank} {suit}", f"{rank} of {suit}", f"{suit} {rank}"]
            if rank not in _LONG_RANKS:  # Or the title "Kings" would be the King of Spades.
                forms += [rank + suit, suit + rank]
            elif suit == card.suit_name.lower():
                forms.append(unicodedata.lookup(f"playing card {rank} of {suit}"))
            yield from ((form, Written(card, rank)) for form in forms)


_CARDS = dict(_spellings())


def words_in(text: str) -> list[str]:
    """The text's words, without separators. A suit sign or a card character is a word by itself."""
    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    plain = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)
    return [word[0].removesuffix(".") for word in _WORD.finditer(plain) if word[0] != "."]


def card_named(words: list[str]) -> Written | None:
    """The card that these words name, if together they name one."""
    return _CARDS.get(" ".join(words).lower())


def is_card_word(word: str) -> bool:
    """Whether the word is a card, a rank or a suit."""
    word = word.lower()
    return word in _CARDS or word in ANY_RANKS or word in SUITS


def begins_with_card(words: list[str]) -> bool:
    """Whether the first few words name a card."""
    return any(card_named(words[:length]) for length in range(1, _MOST_WORDS_IN_A_CARD + 1))


def has_card(words: list[str]) -> bool:
    """Whether a card is named anywhere among the words."""
    starts = (start for start, word in enumerate(words) if is_card_word(word))
    return any(begins_with_card(words[start : start + _MOST_WORDS_IN_A_CARD]) for start in starts)


def are_all_cards(words: list[str]) -> bool:
    """Whether the words name cards and nothing else."""
    return all(map(card_named, _card_by_card(words)))


def cards_in(words: list[str]) -> Iterator[Written]:
    """The cards that a line's words name, in order. Any other word raises DealInputError."""
    for spelling in _card_by_card(words):
        if not (written := card_named(spelling)):
            raise not_a_card(" ".join(spelling).strip())
        yield written


def _card_by_card(line: list[str]) -> Iterator[list[str]]:
    """The words in groups, each of which should be one card."""
    words = iter(line)
    for word in words:
        spelling = [word]
        if word.lower() in ANY_RANKS or word.lower() in SUITS:
            spelling.append(next(words, ""))
            if spelling[-1].lower() == "of":
                spelling.append(next(words, ""))
        yield spelling


def not_a_card(text: str) -> DealInputError:
    """The refusal of text that stands where a card should, with the likeliest cause."""
    if DIVIDER.fullmatch(text):
        return DealInputError(say.STRAY_DIVIDER(text=quoted(text)))
    if "\N{REPLACEMENT CHARACTER}" in text:
        return DealInputError(say.NOT_UTF_8(text=quoted(text)))
    if "?" in text and text.strip("? ").lower() in ANY_RANKS:
        return DealInputError(say.LOST_SIGN(text=quoted(text)))
    return DealInputError(say.NOT_A_CARD(text=quoted(text)))

"""The ways of writing a card: in words, or in the named fields of a row or a JSON object."""

import re
import unicodedata
from collections.abc import Iterator

from cardgui.deal_input.text import INVISIBLE, DealInputError, quoted
from cardgui.model.core.cards import FRESH_DECK, SUIT_NAMES, PlayingCard
from cardgui.words import deal_input as say

DIVIDER = re.compile("-{3,}|-*[–—][-–—]*")  # Word processors turn --- into a long dash.
NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")

_CARD_FIELDS = {"rank", "face", "card", "cards", "code", "name"}
_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_SHORT_RANKS = {card.index.lower(): card.rank for card in FRESH_DECK} | {"t": 10, "0": 10}
_LONG_RANKS = {word: rank for rank, word in enumerate(_RANK_WORDS.split(), 1)}
RANKS = _SHORT_RANKS | _LONG_RANKS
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


def _spellings() -> Iterator[tuple[str, PlayingCard]]:
    for rank in RANKS:
        for suit in SUITS:
            card = PlayingCard(RANKS[rank], SUITS[suit])
            forms = [f"{rank} {suit}", f"{rank} of {suit}", f"{suit} {rank}"]
            if rank in _SHORT_RANKS:  # Or the title "Kings" would be the King of Spades.
                forms += [rank + suit, suit + rank]
            elif suit == card.suit_name.lower():
                forms.append(unicodedata.lookup(f"playing card {rank} of {suit}"))
            yield from ((form, card) for form in forms)


_CARDS = dict(_spellings())


def words_in(text: str) -> list[str]:
    """The text's words, without separators. A suit sign or a card character is a word by itself."""
    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    plain = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)
    return [word[0].removesuffix(".") for word in _WORD.finditer(plain) if word[0] != "."]


def card_named(words: list[str]) -> PlayingCard | None:
    """The card that these words name, if together they name one."""
    return _CARDS.get(" ".join(words).lower())


def cards_in(line: list[str]) -> Iterator[PlayingCard]:
    """The cards that a line's words name, in order. Any other word raises DealInputError."""
    words = iter(line)
    for word in words:
        spelling = [word]
        if word.lower() in RANKS or word.lower() in SUITS:
            spelling.append(next(words, ""))
            if spelling[-1].lower() == "of":
                spelling.append(next(words, ""))
        if not (card := card_named(spelling)):
            raise _not_a_card(" ".join(spelling).strip())
        yield card


def field_name(text: str) -> str:
    """A column's or a key's name in plain form: "Card Suit" and "card_suit" are both "suit"."""
    return re.sub(r"^card[ _]?(?=\w\w)", "", " ".join(words_in(text)).lower())


def is_header(words: list[str]) -> bool:
    """Whether these words name columns, such as "rank" and "suit", and no card."""
    names = set(map(field_name, words))
    is_of_cards = any(name in _CARDS or name in RANKS or name in SUITS for name in names)
    return bool(names & {*_CARD_FIELDS, "suit"}) and not is_of_cards


def card_in_fields(fields: dict[str, str]) -> PlayingCard:
    """The one card of a row or an object. Any field may name it, and all that do must agree."""
    suit = words_in(fields.get("suit", ""))
    # Any other number is points or a position. So is "value", if something else is the rank.
    ranks = _CARD_FIELDS & fields.keys() or {"value"}
    cards = set()
    for name, text in fields.items():
        is_ignored = name not in ranks and NUMBER.fullmatch(text.strip())
        words = [] if is_ignored else words_in(text)
        if card := card_named(words) or card_named(words + suit):
            cards |= {card, card_named([card.index, *suit]) or card}
    if not cards:
        raise _not_a_card(" ".join(fields.values()).strip())
    if len(cards) > 1:
        codes = sorted(card.code for card in cards)
        raise DealInputError(say.TWO_CARDS(one=codes[0], other=codes[1]))
    return cards.pop()


def _not_a_card(text: str) -> DealInputError:
    if DIVIDER.fullmatch(text):
        return DealInputError(say.STRAY_DIVIDER(text=quoted(text)))
    if "?" in text and text.strip("? ").lower() in RANKS:
        return DealInputError(say.LOST_SIGN(text=quoted(text)))
    return DealInputError(say.NOT_A_CARD(text=quoted(text)))

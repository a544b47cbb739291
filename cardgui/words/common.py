"""Wording that all the games share."""

from collections.abc import Iterable
from datetime import date

from cardgui.model.core.cards import ACE, JACK, KING, QUEEN, PlayingCard
from cardgui.model.core.game import DRAW, LOSS, WIN
from cardgui.model.core.steps import TaggedCard
from cardgui.words.phrases import _, phrase

RANKS = {ACE: phrase("Ace"), JACK: phrase("Jack"), QUEEN: phrase("Queen"), KING: phrase("King")}
SUITS = {
    "S": phrase("Spades"),
    "H": phrase("Hearts"),
    "D": phrase("Diamonds"),
    "C": phrase("Clubs"),
}
HEADLINES = {WIN: phrase("You win!"), LOSS: phrase("You lose"), DRAW: phrase("A draw")}
YOU, COMPUTER = phrase("You"), phrase("Computer")
SHUFFLING = phrase("Shuffling…")
DEALING = phrase("Dealing…")
SHUFFLED = phrase("The cards are shuffled.")
STACKED = phrase("The deck is stacked.")
PLAY_AGAIN = phrase("Play again?")
EMPTY = phrase("Empty")
NAMED_VALUE = phrase("{name}: {value}")
PERCENT, WHOLE_PERCENT = phrase("{share:.1%}"), phrase("{share:.0%}")
MONTHS = (
    phrase("Jan"),
    phrase("Feb"),
    phrase("Mar"),
    phrase("Apr"),
    phrase("May"),
    phrase("Jun"),
    phrase("Jul"),
    phrase("Aug"),
    phrase("Sep"),
    phrase("Oct"),
    phrase("Nov"),
    phrase("Dec"),
)
WEEKDAYS = (
    phrase("Mon"),
    phrase("Tue"),
    phrase("Wed"),
    phrase("Thu"),
    phrase("Fri"),
    phrase("Sat"),
    phrase("Sun"),
)
NOTHING = "–"


def tag(number: int) -> str:
    return f"#{number}"


def name(card: PlayingCard) -> str:
    rank = RANKS[card.rank]() if card.rank in RANKS else card.rank
    return _("{rank} of {suit}", rank=rank, suit=SUITS[card.suit]())


def card_names(cards: Iterable[TaggedCard]) -> tuple[str, ...]:
    return tuple(name(face) if face else _("face-down card {tag}", tag=tag) for tag, face in cards)


def deal_name(number: int, is_stacked: bool) -> str:
    return _("Stacked deck") if is_stacked else _("Deal {number}", number=number)


def listed(things: Iterable[object]) -> str:
    *others, last = map(str, things)
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…")) else text + "."


def printable(text: str) -> str:
    """A file's name or a paste may hold what no font can draw."""
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in text)


def day(when: date) -> str:
    return _("{day} {month} {year}", day=when.day, month=MONTHS[when.month - 1](), year=when.year)

"""Wording that all the games share."""

from collections.abc import Iterable
from datetime import date
from functools import partial

from cardgui.model.core.cards import PlayingCard
from cardgui.model.core.game import DRAW, LOSS, WIN
from cardgui.model.core.steps import TaggedCard
from cardgui.words.phrases import Noun, _, formatted, phrase, phrase_for

# A translation gives each of these all the forms that its sentences need.
RANKS = (
    phrase_for("card", "Ace of {suit}"),
    phrase_for("card", "2 of {suit}"),
    phrase_for("card", "3 of {suit}"),
    phrase_for("card", "4 of {suit}"),
    phrase_for("card", "5 of {suit}"),
    phrase_for("card", "6 of {suit}"),
    phrase_for("card", "7 of {suit}"),
    phrase_for("card", "8 of {suit}"),
    phrase_for("card", "9 of {suit}"),
    phrase_for("card", "10 of {suit}"),
    phrase_for("card", "Jack of {suit}"),
    phrase_for("card", "Queen of {suit}"),
    phrase_for("card", "King of {suit}"),
)
SUITS = {
    "S": phrase_for("suit", "Spades"),
    "H": phrase_for("suit", "Hearts"),
    "D": phrase_for("suit", "Diamonds"),
    "C": phrase_for("suit", "Clubs"),
}
HEADLINES = {WIN: phrase("You win!"), LOSS: phrase("You lose"), DRAW: phrase("A draw")}
YOU = phrase("You")
COMPUTER = phrase("Computer")
SHUFFLING = phrase("Shuffling…")
DEALING = phrase("Dealing…")
SHUFFLED = phrase("The cards are shuffled.")
STACKED = phrase("The cards are in the order of your deck file.")
PLAY_AGAIN = phrase("Play again?")
HOLE_CARD = phrase("One card face down")
EMPTY = phrase("Empty")
NAMED_VALUE = phrase("{name}: {value}")
PERCENT = partial(formatted, "{share:.1%}")
WHOLE_PERCENT = partial(formatted, "{share:.0%}")
MONTHS = (
    phrase("Jan"),
    phrase("Feb"),
    phrase("Mar"),
    phrase("Apr"),
    phrase_for("month", "May"),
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
    """How a face-down card is labelled, such as '#7'."""
    return f"#{number}"


def suit_name(suit: str) -> Noun:
    """Such as 'Hearts' for 'H', in the player's language."""
    return Noun.of(SUITS[suit]())


def name(card: PlayingCard) -> Noun:
    """Such as 'Queen of Hearts', in the player's language."""
    return Noun.of(RANKS[card.rank - 1](suit=suit_name(card.suit)))


def number(value: int) -> str:
    """A whole number with the language's mark between thousands."""
    return formatted("{:,}", value)


def card_names(cards: Iterable[TaggedCard]) -> tuple[str, ...]:
    """Each card's name, or its tag if it is face down."""
    return tuple(
        name(card.face) if card.face else _("face-down card {tag}", tag=card.tag) for card in cards
    )


def deal_name(number: int, is_stacked: bool) -> str:
    """Such as 'Deal no. 2024', or 'Prepared deck'."""
    return _("Prepared deck") if is_stacked else _("Deal no. {number}", number=number)


def listed(things: Iterable[object]) -> str:
    """Such as '1, 2 and 3'. There must be at least one thing."""
    *others, last = map(str, things)
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def sentence(text: str) -> str:
    """The text with a full stop added, unless it already ends a sentence or leads to a list."""
    return text if text.endswith((".", "!", "?", "…", ":")) else text + "."


def printable(text: str) -> str:
    """The text with '?' for each character that no font can draw, as a file's name may have."""
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in text)


def day(when: date) -> str:
    """Such as '3 May 2025'."""
    return _("{day} {month} {year}", day=when.day, month=MONTHS[when.month - 1](), year=when.year)

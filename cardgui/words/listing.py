"""What the menu says of a game or a room, before any more of it has been loaded."""

from typing import NamedTuple

from cardgui.words.phrases import Phrase, phrase


class Rule(NamedTuple):
    """A part of a help page. `cards` are codes such as 'QS', with '?' for a face-down card."""

    cards: str
    heading: Phrase
    text: Phrase


class Listing(NamedTuple):
    """A game or a room on the menu, pictured by the cards in `emblem`.

    One with a `summary`, for the menu's help, has a large tile, and any other a smaller one, unless
    it is reached from the tile that it is `under`. A room has a `key`; a game goes by its number.
    A game that is `beside` another is a variant of it, and may use its code.
    """

    name: str
    title: Phrase
    blurb: Phrase
    emblem: str = ""
    summary: Phrase | None = None
    beside: str = ""
    key: str = ""
    under: str = ""
    is_featured: bool = False  # It leads the lower row.


MORE = Listing(
    "more",
    phrase("More"),
    phrase("Two more games, magic lessons and a classroom."),
    emblem="2C 5H 9S",
    key="E",
)

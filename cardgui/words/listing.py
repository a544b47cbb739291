"""What the menu says of a game or a room, before any more of it has been loaded."""

from typing import NamedTuple

from cardgui.words.phrases import Phrase


class Rule(NamedTuple):
    """A part of a help page. `cards` are codes such as 'QS', with '?' for a face-down card."""

    cards: str
    heading: Phrase
    text: Phrase


class Listing(NamedTuple):
    """One with a `summary` has a tile, pictured by its `emblem`. Any other is a button: on the
    tile that it is `beside`, or else in the bar. Games go by their numbers, and a room has a `key`.
    """

    name: str
    title: Phrase
    blurb: Phrase
    emblem: str = ""
    summary: Phrase | None = None
    beside: str = ""
    key: str = ""

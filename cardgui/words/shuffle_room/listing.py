"""The shuffle room on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

SHUFFLE_ROOM = Listing(
    "shuffle",
    phrase("Shuffles"),
    phrase("Watch a deck being shuffled."),
    emblem="? ? ?",
    key="S",
)

"""The shuffle room on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

SHUFFLE_ROOM = Listing(
    "shuffle",
    phrase("Shuffles"),
    phrase("Riffle, wash and spread a deck, and see how well it mixes."),
    key="S",
)

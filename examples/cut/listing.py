"""Cut on the menu. This is all that is loaded of it before the menu shows."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

GAME = Listing(
    "cut",
    phrase("Cut"),
    phrase("Will the next card be higher or lower?"),
    emblem="7S ?",
    summary=phrase("Guess the next card. An Ace is the lowest."),
)

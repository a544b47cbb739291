"""The 21 Card Trick on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

GAME = Listing(
    "trick",
    phrase("The 21 Card Trick"),
    phrase("Think of a card, and the computer will find it."),
    emblem="4D 9C QS",
    summary=phrase("Have your mind read, then see how it was done and learn to do it."),
)

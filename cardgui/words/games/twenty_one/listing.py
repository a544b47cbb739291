"""Twenty-One on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

GAME = Listing(
    "twenty-one",
    phrase("Twenty-One"),
    phrase("Get closer to 21 than the computer, without going over."),
    emblem="AS KH",
    summary=phrase("Take cards to get close to 21. If you go over, you lose."),
)

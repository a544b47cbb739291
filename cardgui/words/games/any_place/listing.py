"""Any Place, and the lessons in both tricks, on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

GAME = Listing(
    "any-place",
    phrase("Any Place"),
    phrase("Name a number, and your card turns up at that very place."),
    beside="trick",
)
LESSONS = Listing(
    "learn", phrase("Learn"), phrase("Learn to perform both tricks."), beside="trick", key="L"
)

"""Any Place, and the lessons in both tricks, on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

GAME = Listing(
    "any-place",
    phrase("Any Place"),
    phrase("A card trick: name a number, and your card turns up there."),
    emblem="? ? 7H",
    beside="trick",
    under="more",
)
LESSONS = Listing(
    "learn",
    phrase("Learn the tricks"),
    phrase("Lessons in doing both card tricks yourself."),
    emblem="? QS ?",
    key="L",
    under="more",
)

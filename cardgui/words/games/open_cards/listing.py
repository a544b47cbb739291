"""Open Cards on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

GAME = Listing(
    "open-cards",
    phrase("Open Cards"),
    phrase("Pick A Card as a memory game: see the cards that you leave."),
    emblem="QD 4S 9H",
    beside="pick-a-card",
    under="more",
)

"""Open Cards on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

GAME = Listing(
    "open-cards",
    phrase("Open Cards"),
    phrase("See the cards that you leave, remember them, and choose where they go."),
    beside="pick-a-card",
)

"""Pick A Card on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

GAME = Listing(
    "pick-a-card",
    phrase("Pick A Card"),
    phrase("One of five against the deck. The first to 5 points wins."),
    emblem="? JD ?",
    summary=phrase("A race to 5 that shows a stack, a queue, a linked list and a tree at work."),
)

"""Pick A Card on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

GAME = Listing(
    "pick-a-card",
    phrase("Pick A Card"),
    phrase("Pick one of five cards. The higher value wins."),
    emblem="? JD ?",
    summary=phrase(
        "Pick a face-down card and hope that it beats the computer's. The first to 5 points wins."
    ),
)

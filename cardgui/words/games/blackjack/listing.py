"""Blackjack and its daily table on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

GAME = Listing(
    "blackjack",
    phrase("Blackjack"),
    phrase("Play for chips, with doubles, splits and an exact coach."),
    beside="twenty-one",
)
DAILY = Listing(
    "daily",
    phrase("Daily table"),
    phrase("One sitting of Blackjack a day, with the same cards for everybody."),
    key="T",
)

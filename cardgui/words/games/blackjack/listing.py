"""Blackjack and its daily game on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

GAME = Listing(
    "blackjack",
    phrase("Blackjack"),
    phrase("Bet your chips and beat the dealer."),
    emblem="10S AD",
    beside="twenty-one",
)
DAILY = Listing(
    "daily",
    phrase("Today's Blackjack"),
    phrase("One game of Blackjack a day, with the same cards for everybody."),
    key="T",
    under="blackjack",
)

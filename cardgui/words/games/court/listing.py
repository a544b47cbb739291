"""Beat the Court and its daily run on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

GAME = Listing(
    "court",
    phrase("Beat the Court"),
    phrase("Win duels with a card up your sleeve."),
    emblem="JC QH KS",
    beside="twenty-one",
    is_featured=True,
)
DAILY = Listing(
    "daily-run",
    phrase("Today's High Stakes"),
    phrase("One run of High Stakes a day, the same for everybody."),
    key="R",
    under="court",
)

"""The classroom on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

CLASSROOM = Listing(
    "classroom",
    phrase("Classroom"),
    phrase("For students: watch stacks, queues, lists and trees at work."),
    emblem="AC 2C 3C",
    key="C",
    under="more",
)

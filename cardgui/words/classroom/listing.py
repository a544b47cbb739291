"""The classroom on the menu."""

from cardgui.words.listing import Listing
from cardgui.words.phrases import phrase

CLASSROOM = Listing(
    "classroom",
    phrase("Classroom"),
    phrase("Drive a stack, a queue, a list and a tree, and watch their real code run."),
    key="C",
)

"""What the lesson says before each of its moves."""

from cardgui.words.phrases import phrase

TITLE = phrase("Lesson")
SKIP = phrase("Skip the lesson")
BEGIN = phrase("Face the court")
# One for each move of the script after the first, and one for the end.
ADVICE = (
    phrase("You have 20, but that Ace is worth more later. Click it to palm it."),
    phrase("The Ace waits up your sleeve until the next hand. Now HIT."),
    phrase("19 is a good total. STAY."),
    phrase("14 is a poor total. Palm the 4 to get rid of it."),
    phrase("Now click the Ace in your sleeve to play it."),
    phrase("A win on exactly 21 scores double. STAY."),
    phrase("That is the trick: palm good cards now, and make 21 later in the same duel."),
)

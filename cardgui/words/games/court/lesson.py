"""What the lesson says before each of its moves."""

from cardgui.words.phrases import phrase

TITLE = phrase("Lesson")
SKIP = phrase("Skip the lesson")
BEGIN = phrase("Face the court")
HOW_TO_MOVE_IT = phrase("Click or drag the card with the ring, or press {key}.")
PRESS = phrase("Press {key}.")
# One for each move of the script after the first, and one for the end.
ADVICE = (
    phrase("That Ace is worth more later. Palm it, to keep it up your sleeve."),
    phrase("The Ace waits up your sleeve until the next hand. Now HIT."),
    phrase("STAY. Over 21 is a bust, which loses at once: it is too late to palm then."),
    phrase("This is a poor total. Palm the 4 to get rid of it."),
    phrase("Now play the Ace from your sleeve."),
    phrase("A win on exactly 21 scores double. STAY."),
    phrase("That is the trick: palm good cards now, and make 21 in a later hand."),
)

"""Help, the settings, choosing a deal, and notices."""

from cardgui.words.phrases import phrase, phrase_for

HOW_TO_PLAY = phrase("How to play")
KEYS = phrase("Keys")
NUMBERED_MOVES = phrase("{first} to {last}")
KEYS_EVERYWHERE = {
    "Tab": phrase("Move the focus"),
    "Enter": phrase("Press what has focus"),
    "F6": phrase("Screen reader: lists"),
    "M": phrase("Mute"),
    "F11": phrase("Full screen"),
}
# By a button's id, where its label would not say what its key does.
KEY_MEANINGS = {
    "deal": phrase("Choose a deal"),
    "speed": phrase("Change the speed"),
    "pause": phrase("Pause or play"),
}
SKIPPING = phrase("Any click or key skips an animation. The arrow keys also move the focus.")

DONE = phrase("Done")
FULL_SCREEN = phrase("Full screen")
DESKTOP_LANGUAGE = phrase_for("the desktop's language", "Auto")
ROWS = {
    "language": phrase("Language"),
    "felt": phrase("Table"),
    "back": phrase("Card back"),
    "faces": phrase("Card faces"),
    "speed": phrase("Animation"),
    "volume": phrase("Volume"),
    "window": phrase("Window"),
}
CHOICES = {
    "green": phrase("Green"),
    "blue": phrase("Blue"),
    "wine": phrase("Wine"),
    "slate": phrase("Slate"),
    "light": phrase("Light"),
    "sunburst": phrase("Sunburst"),
    "peacock": phrase("Peacock"),
    "lattice": phrase("Lattice"),
    "slow": phrase("Slow"),
    "normal": phrase("Normal"),
    "fast": phrase("Fast"),
    "off": phrase("Off"),
    "quiet": phrase("Quiet"),
    "medium": phrase("Medium"),
    "loud": phrase("Loud"),
}
SWITCHES = {
    "four_colour": phrase("Four-colour suits"),
    "large_index": phrase("Large-index cards"),
    "large_text": phrase("Large text"),
}

CHOOSE_A_DEAL = phrase("Choose a deal")
DEAL_NUMBER = phrase("Deal number")
DEAL = phrase("Deal")
COPY = phrase("Copy {number}")
CANCEL = phrase("Cancel")
ABOUT_DEALS = phrase(
    "A number gives the same cards on every computer. Type or paste one, "
    "or open a deck file, or drop one on the window."
)
IS_PRACTICE = phrase("A chosen deal is practice, and stays out of your statistics.")
TOO_MANY_DIGITS = phrase("A deal number has at most {digits} digits.")
NO_NUMBER = phrase("Type a deal number first.")
COPIED = phrase("This game's number is on the clipboard.")
NOT_COPIED = phrase("It could not be copied: {cause}")

OPEN_A_DECK = phrase("Open a deck")
DECKS = phrase("Ready decks")
MY_FILES = phrase("A file of my own")
UP = phrase("Up one folder")
NEXT_PAGE = phrase("More")
NOT_LISTED = phrase("This folder cannot be read: {cause}")

PLEASE_NOTE = phrase("Please note")
OK = phrase("OK")

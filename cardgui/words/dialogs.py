"""Help, the settings, choosing a deal, and notices."""

from cardgui.words.phrases import phrase, phrase_for

HOW_TO_PLAY = phrase("How to play")
KEYS = phrase("Keys")
NUMBERED_MOVES = phrase("{first} to {last}")
KEYS_EVERYWHERE = {
    "Tab": phrase("Next button"),
    "Enter": phrase("Press that button"),
    "F5": phrase("Say that again"),
    "F6": phrase("Read the screen aloud"),
    "M": phrase("Sound on or off"),
    "F11": phrase("Full screen"),
}
# By a button's id, where its label would not say what its key does.
KEY_MEANINGS = {
    "deal": phrase("Choose a deal"),
    "daily": phrase("Today's Blackjack"),
    "daily-run": phrase("Today's High Stakes"),
    "speed": phrase("Change the speed"),
    "pause": phrase("Pause or play"),
}
SKIPPING = phrase(
    "In a game, any click or key skips an animation. The arrow keys move between buttons."
)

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
    "large_index": phrase("Large numbers on cards"),
    "large_text": phrase("Large text"),
    "shows_keys": phrase("Always show keys"),
}

CHOOSE_A_DEAL = phrase("Choose a deal")
DEAL_NUMBER = phrase("Deal number")
DEAL = phrase("Deal")
COPY = phrase("Copy {number}")
CANCEL = phrase("Cancel")
ABOUT_DEALS = phrase(
    "Every game has a deal number, which gives the same cards on every computer. "
    "Type one here to play that deal."
)
IS_PRACTICE = phrase("A deal that you choose is practice, and does not count in your statistics.")
TOO_MANY_DIGITS = phrase("A deal number has at most {digits} digits.")
NO_NUMBER = phrase("Type a deal number first.")
COPIED = phrase("This game's number has been copied.")
NOT_COPIED = phrase("It could not be copied: {cause}")

OPEN_A_DECK = phrase("Open a deck file")
DECKS = phrase("Decks that come with the game")
MY_FILES = phrase("A file of my own")
UP = phrase("Up one folder")
DRIVES = phrase("Drives")
NEXT_PAGE = phrase("Next page")
NOT_LISTED = phrase("This folder cannot be read: {cause}")

PLEASE_NOTE = phrase("Please note")
OK = phrase("OK")

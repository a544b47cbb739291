"""Why a deal number or a deck file cannot be used."""

from cardgui.words.phrases import phrase, plural

NO_NUMBER = phrase("The deal number is missing.")
NOT_A_NUMBER = phrase("{text} is not a deal number.")
NUMBER_TOO_LONG = phrase("{text} is too long for a deal number.")
NUMBER_ADVICE = phrase("{fault} Use a whole number of up to {digits} digits, such as 2024.")

NO_FILE = phrase("Cannot use {file} as a deck: there is no such file.")
FOLDER = phrase("Cannot use {file} as a deck: it is a folder, not a file.")
DEVICE = phrase("Cannot use {file} as a deck: it is a pipe or a device, not an ordinary file.")
UNREADABLE = phrase("Cannot use {file} as a deck: it cannot be read ({cause}).")
TOO_LARGE = phrase("Cannot use {file} as a deck: it is larger than 1 MB.")
BINARY = phrase("Cannot use {file} as a deck: it is a binary file. Save it as plain text or CSV.")
EMPTY = phrase("Cannot use {file} as a deck: it lists no cards. List them like QS 10H, top first.")
BAD_JSON = phrase("Cannot use {file} as a deck: its JSON is broken at line {number}.")
TOO_INTRICATE = phrase("Cannot use {file} as a deck: it has a huge cell, or nests too deeply.")

# Each of the sentences below these two is their {fault}.
IN_LINE = phrase("In {file}, line {number}: {fault}")
IN_ENTRY = phrase("In {file}, entry {number}: {fault}")
NOT_A_CARD = phrase(
    "{text} is not a card. Write cards like QS, 10H or Queen of Spades, "
    "and start a title or a note with #."
)
LOST_SIGN = phrase("{text} is not a card. If ? was a suit, retype it and save the file as UTF-8.")
NOT_UTF_8 = phrase("{text} has a character that cannot be read. Save the file as UTF-8.")
STRAY_DIVIDER = phrase("{text} is not a card. To start a deal, put --- on a line of its own.")
ERROR_VALUE = phrase("{text} is a spreadsheet's error value. Fix that cell and save it again.")
TWICE_IN_LINES = phrase("{card} is listed twice. This deal already has it, on line {number}.")
TWICE_IN_ENTRIES = phrase("{card} is listed twice. This deal already has it, in entry {number}.")
LONG_ROW = phrase("This row has a cell with no name of its own in the header row.")
TWO_CARDS = phrase("This could be {one} or {other}. Give each row or object one card.")
TWO_RANKS = phrase("Either number could be the rank. Add a header row, such as rank,suit,points.")
TWO_LISTS = phrase("More than one list here could be the deck. Keep only one.")
TWO_ACES = phrase("The file has both 1 and 14 as ranks. Write every Ace in the same way.")
FROM_ZERO = phrase("The ranks seem to be counted from 0. Write them from 1 (Ace) to 13 (King).")
WRONG_COLOUR = phrase("The colour {colour} does not match the suit of {card}. Correct one of them.")
CARDS_AS_KEYS = phrase(
    "The cards are keys, such as {text}, and JSON's keys have no order. Put the cards in a list."
)
OUT_OF_STEP = phrase(
    "The rows are numbered, so this one should have the number {expected} and then one card."
)


def too_few_decks(card: str, times: int, decks: int) -> str:
    """Why a stacked shoe that repeats a card cannot be dealt from so many decks."""
    return plural(
        "{card} is listed {times} times, which is too many for a shoe of {count} deck.",
        "{card} is listed {times} times, which is too many for a shoe of {count} decks.",
        decks,
        card=card,
        times=times,
    )

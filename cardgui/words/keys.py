"""What the keys are called on a keyboard of the player's language."""

from cardgui.words.phrases import phrase_for

# Every other key has a letter, a digit or a name, such as F1, that is the same everywhere.
NAMES = {
    "Enter": phrase_for("a key", "Enter"),
    "Space": phrase_for("a key", "Space"),
    "Esc": phrase_for("a key", "Esc"),
    "Tab": phrase_for("a key", "Tab"),
    "Backspace": phrase_for("a key", "Backspace"),
    "Del": phrase_for("a key", "Del"),
    "Left": phrase_for("an arrow key", "Left"),
    "Right": phrase_for("an arrow key", "Right"),
    "Up": phrase_for("an arrow key", "Up"),
    "Down": phrase_for("an arrow key", "Down"),
    "PgUp": phrase_for("a key", "PgUp"),
    "PgDn": phrase_for("a key", "PgDn"),
}


def name_of(key: str) -> str:
    """The name that a player is shown, for a key as a button declares it."""
    return NAMES[key]() if key in NAMES else key

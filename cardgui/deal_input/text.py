"""Someone's text: read from a file, whichever program saved it, and quoted in a refusal."""

import json
import os
import re
import stat

from cardgui.words import deal_input as say

LARGEST_FILE = 1024 * 1024
LONGEST_WORD_SHOWN = 30
INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff"

# Not Escape, which text copied from a terminal can hold: its line and word are worth naming.
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_DOS_END_OF_FILE = "\x1a"


class DealInputError(ValueError):
    """A deal number or a deck file cannot be used. Its text is the message for the player."""


def quoted(text: str, longest: int = LONGEST_WORD_SHOWN, *, keep_end: bool = False) -> str:
    """The text in quotes, made short and safe enough to show in a one-line message."""
    if len(text) > longest:
        text = "..." + text[-longest:] if keep_end else text[:longest] + "..."
    return '"' + "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text) + '"'


def read_text(path: str | os.PathLike[str], name: str) -> str:
    """The file's text. A file that has none to give raises DealInputError, calling it `name`."""
    try:
        # Look before opening: opening a pipe waits for a writer, and a device may never end.
        mode = os.stat(path).st_mode
        if stat.S_ISREG(mode):
            with open(path, "rb") as file:
                data = file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise DealInputError(say.NO_FILE(file=name)) from error
    except OSError as error:
        raise DealInputError(say.UNREADABLE(file=name, cause=error.strerror)) from error
    if stat.S_ISDIR(mode):
        raise DealInputError(say.FOLDER(file=name))
    if not stat.S_ISREG(mode):
        raise DealInputError(say.DEVICE(file=name))
    if len(data) > LARGEST_FILE:
        raise DealInputError(say.TOO_LARGE(file=name))
    text = data.decode(json.detect_encoding(data), "replace").removesuffix(_DOS_END_OF_FILE)
    if _CONTROL_CHARACTER.search(text):
        raise DealInputError(say.BINARY(file=name))
    return text

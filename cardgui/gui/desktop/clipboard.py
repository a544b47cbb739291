"""Text to and from the desktop's clipboard."""

import pygame

from cardgui.words.dialogs import NOT_COPIED


def pasted() -> str:
    """The text on the clipboard, or "" if there is none that can be read."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy(text: str) -> str:
    """Put the text on the clipboard. Returns "", or a sentence that says why it failed."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        return NOT_COPIED(cause=error)
    return ""

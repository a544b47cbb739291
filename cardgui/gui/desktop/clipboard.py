"""Text to and from the desktop's clipboard."""

import pygame

from cardgui.words.dialogs import NOT_COPIED


def pasted() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy(text: str) -> str:
    """Returns why it could not be done, if it could not."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        return NOT_COPIED(cause=error)
    return ""

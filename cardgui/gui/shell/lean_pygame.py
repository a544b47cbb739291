"""Imports pygame without the parts that the first picture does not need."""

import sys

# pygame does without each of these if it cannot have it. Leaving them out saves 12 ms.
NOT_YET = (
    "importlib.resources",
    "pygame._debug",
    "pygame.mixer",
    "pygame.mixer_music",
    "pygame.sysfont",
    "pygame.system",
    "pygame.typing",
)


def import_pygame() -> None:
    """The parts can still be imported afterwards, by whoever needs them."""
    hidden = [name for name in NOT_YET if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None refuses an import.
    try:
        import pygame
    finally:
        for name in hidden:
            del sys.modules[name]
    pygame.font = sys.modules["pygame.font"]  # Without sysfont, pygame disowns all fonts.

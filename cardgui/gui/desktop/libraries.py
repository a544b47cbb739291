"""C libraries, called directly. Unlike most of pygame's calls, these let other threads run."""

import ctypes
import sys
from types import ModuleType

import pygame


def linked_by(module: ModuleType, dll: str) -> ctypes.CDLL:
    """The very copy of a library that one of pygame's modules has loaded.

    Windows finds it by name. Linux and macOS search a module and all that it links to.
    """
    return ctypes.CDLL(dll if sys.platform == "win32" else module.__file__)


def installed(name: str) -> ctypes.CDLL | None:
    """The system's library of this name, or None if it cannot be loaded."""
    try:
        return ctypes.CDLL(name)
    except OSError:
        return None


SDL = linked_by(pygame.base, "SDL2.dll")

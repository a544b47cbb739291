"""Which language the window speaks."""

import os

import pygame

from cardgui.words.languages import first_spoken, speak


def follow_language(setting: str) -> None:
    """Speak the language of this setting, or else the first of the desktop's that we have."""
    speak(first_spoken([setting, *_preferred_locales()]))


def _preferred_locales() -> list[str]:
    """The environment first, in gettext's order. Windows and macOS usually leave it to SDL."""
    named = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    listed = [*os.environ.get("LANGUAGE", "").split(":"), named]
    if named:
        return listed
    return listed + [locale["language"] for locale in pygame.system.get_pref_locales()]

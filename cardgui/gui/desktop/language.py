"""Which language the window speaks."""

import os

from cardgui.words.languages import first_spoken, speak


def follow_language(setting: str) -> None:
    speak(first_spoken([setting, *_preferred_locales()]))


def _preferred_locales() -> list[str]:
    """The environment first, in gettext's order. Windows and macOS usually leave it to SDL."""
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    listed = [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, named), "")]
    if listed[-1]:
        return listed
    import pygame.system

    return listed + [locale["language"] for locale in pygame.system.get_pref_locales()]

"""The languages, and the choice of one."""

from collections.abc import Iterable
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations

from cardgui.resources import LOCALES
from cardgui.words import phrases

ENGLISH = "en"
DOMAIN = "cardgui"
LANGUAGES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português",
    "ru": "Русский",
}


def first_spoken(locales: Iterable[str]) -> str:
    """The first of these locales' languages that we have, or English. The region is ignored, so
    'fr_CA.UTF-8' gives 'fr', and 'pt-PT' gives 'pt_BR'.
    """
    by_language = {code.partition("_")[0]: code for code in LANGUAGES}
    for locale in locales:
        language = locale.replace("-", "_").replace(".", "_").partition("_")[0]
        if language in by_language:
            return by_language[language]
    return ENGLISH


def speak(language: str) -> None:
    """Put every sentence from now on into this language, which is one of LANGUAGES."""
    phrases.translations = _translations(language)


@lru_cache(maxsize=1)
def _translations(language: str) -> NullTranslations:
    """What has no translation stays in English."""
    try:
        with (LOCALES / language / "LC_MESSAGES" / f"{DOMAIN}.mo").open("rb") as catalogue:
            return GNUTranslations(catalogue)
    except OSError:
        return NullTranslations()

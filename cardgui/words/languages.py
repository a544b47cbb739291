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
    """Of some such as 'fr_CA.UTF-8' or 'pt-PT'. Any region's will do."""
    by_language = {code.partition("_")[0]: code for code in LANGUAGES}
    languages = (locale.replace("-", "_").replace(".", "_").partition("_")[0] for locale in locales)
    return next((by_language[it] for it in languages if it in by_language), ENGLISH)


def speak(language: str) -> None:
    phrases.translations = _translations(language)


@lru_cache(maxsize=1)
def _translations(language: str) -> NullTranslations:
    """What has no translation stays in English."""
    try:
        with (LOCALES / language / "LC_MESSAGES" / f"{DOMAIN}.mo").open("rb") as catalogue:
            return GNUTranslations(catalogue)
    except OSError:
        return NullTranslations()

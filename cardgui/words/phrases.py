"""The one way from an English sentence to the text that is shown. See docs/languages.md.

A sentence is a whole literal with named placeholders, so that gettext can extract it and a
translator can reorder it.
"""

from collections.abc import Callable
from functools import partial
from gettext import NullTranslations
from string import Formatter

Phrase = Callable[..., str]

translations = NullTranslations()


class Noun(str):
    """A name with other forms, which a sentence asks for as in {card:acc}, or {card:Acc} to begin.

    >>> queen = Noun.of("dame|the=la dame")
    >>> f"{queen}. {queen:The}."
    'dame. La dame.'
    """

    forms: dict[str, str]

    @staticmethod
    def of(text: str) -> "Noun":
        """Read a translation that has its other forms after bars, as in 'dame|the=la dame'."""
        plain, *others = text.split("|")
        noun = Noun(plain)
        noun.forms = {}
        for other in others:
            name, _, form = other.partition("=")
            noun.forms[name] = form
        return noun

    def __format__(self, spec: str) -> str:
        form = self.forms.get(spec.lower(), str(self))
        return form[:1].upper() + form[1:] if spec[:1].isupper() else form


class _LocalFormatter(Formatter):
    def format_field(self, value: object, spec: str) -> str:
        if not (spec and isinstance(value, int | float)):
            return format(value, spec if isinstance(value, Noun) else "")
        marks = {
            ".": phrase_for("decimal mark", ".")(),
            ",": phrase_for("between thousands", ",")(),
            "%": phrase_for("after a percentage", "%")(),
            "-": "−",
        }
        return format(value, spec).translate(str.maketrans(marks))


def formatted(text: str, /, *unnamed: object, **values: object) -> str:
    """Fill in the placeholders as `str.format` does, with numbers as the language writes them."""
    if ":" in text:  # Only a placeholder with a colon needs the slow, local way.
        return _LocalFormatter().format(text, *unnamed, **values)
    return text.format(*unnamed, **values)


def _(sentence: str, /, **values: object) -> str:
    return formatted(translations.gettext(sentence), **values)


def plural(one: str, many: str, count: int, /, **values: object) -> str:
    """The translation that suits this count, filled in. The count itself is {count}."""
    return formatted(translations.ngettext(one, many, count), count=count, **values)


def phrase(sentence: str) -> Phrase:
    """A sentence to keep in a constant. Calling it translates it and fills it in, so it is always
    in the language of that moment.
    """
    return partial(_, sentence)


def phrase_for(context: str, sentence: str) -> Phrase:
    """A `phrase` with a note for translators, for words that could mean more than one thing."""
    return lambda **values: formatted(translations.pgettext(context, sentence), **values)

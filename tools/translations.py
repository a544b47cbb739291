"""Bring each language's catalogue up to date with the source, and compile it.

Run: python3 tools/translations.py
"""

import io
import sys
from collections.abc import Iterator
from datetime import datetime, timezone
from pathlib import Path
from string import Formatter

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from cardgui.launch.environment import prepare

if __name__ == "__main__":
    prepare(requirements="requirements-dev.txt")

from babel.messages import Catalog, Message, mofile, pofile
from babel.messages.extract import extract_from_file

from cardgui.resources import LOCALES
from cardgui.words.languages import DOMAIN, ENGLISH, LANGUAGES
from cardgui.words.phrases import Noun

WORDS = ROOT / "cardgui" / "words"
NEVER_IN_A_WINDOW = "launch.py"
KEYWORDS = {"_": (1,), "phrase": (1,), "plural": (1, 2), "phrase_for": ((1, "c"), 2)}
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
# A date of its own would make every update a change.
NO_DATE = datetime(2026, 1, 1, tzinfo=timezone.utc)
# Each is a placeholder, and also the context of the names that can fill it.
NOUNS = ("card", "suit")


def source_messages() -> Catalog:
    """Every sentence in cardgui/words that can appear in the window."""
    template = Catalog(creation_date=NO_DATE)
    for path in sorted(WORDS.rglob("*.py")):
        if path.name == NEVER_IN_A_WINDOW:
            continue
        for _, text, _, context in extract_from_file("python", path, KEYWORDS):
            template.add(text, locations=[(path.relative_to(WORDS).as_posix(), 0)], context=context)
    for message in template:
        message.flags.clear()  # Babel takes the % of a percentage for Python's old formatting.
    return template


def po_file(language: str) -> Path:
    """Where the language's catalogue is kept, as text."""
    return LOCALES / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def read(language: str) -> Catalog:
    """The language's catalogue, or an empty one if it has no file yet."""
    if not po_file(language).exists():
        return Catalog(language, project="Card Table", fuzzy=False, revision_date=NO_DATE)
    with po_file(language).open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """The catalogue as the bytes of a .mo file."""
    data = io.BytesIO()
    mofile.write_mo(data, catalogue)
    return data.getvalue()


def messages_in(compiled: bytes) -> dict[object, object]:
    """The translations in a .mo file, without its header, which names the version of Babel."""
    return {
        (it.context, str(it.id)): it.string for it in mofile.read_mo(io.BytesIO(compiled)) if it.id
    }


def faults(catalogue: Catalog) -> Iterator[str]:
    """Placeholders that do not match the English, and forms that some name lacks."""
    forms = {}
    for context in NOUNS:
        names = [Noun.of(str(each.string)) for each in catalogue if each.context == context]
        if names:
            forms[context] = set.intersection(*(set(name.forms) for name in names))
    for message in catalogue:
        english = message.id[-1] if message.pluralizable else str(message.id)
        for text in filter(None, _texts(message) if message.id else ()):
            try:
                found = {
                    (name, "" if spec.lower() in forms.get(name, ()) else spec)
                    for name, spec in _placeholders(text)
                }
            except ValueError:
                found = {("", "broken braces")}
            # A plural form may leave its count unsaid.
            unsaid = {
                each
                for each in _placeholders(english)
                if each[0] == "count" and message.pluralizable
            }
            if found | unsaid != _placeholders(english):
                yield f"{catalogue.locale}: {text!r} does not match {english!r}"


def _texts(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or ())


def _placeholders(text: str) -> set[tuple[str, str]]:
    return {(name, spec or "") for _, name, spec, _ in Formatter().parse(text) if name is not None}


def untranslated(catalogue: Catalog) -> list[Message]:
    """The messages that lack a translation, or one of its forms, or are marked as doubtful."""
    return [it for it in catalogue if it.id and (it.fuzzy or not all(_texts(it) or [""]))]


def main() -> int:
    """Update and compile every catalogue. Returns 1 if a translation has a fault, else 0."""
    template = source_messages()
    found = list[str]()
    for language in TRANSLATED:
        catalogue = read(language)
        path = po_file(language)
        catalogue.update(template, no_fuzzy_matching=True)
        for message in catalogue:
            message.flags &= {"fuzzy"}
        found += faults(catalogue)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(read(language)))
        print(f"{language}: {len(untranslated(catalogue))} of {len(catalogue)} to translate")
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())

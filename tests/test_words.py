"""Every sentence is in words/, in a form that gettext can take."""

import ast
import re
import string
from gettext import NullTranslations
from pathlib import Path

from pinning import pinned
from tour import tour

from cardgui import APP_NAME
from cardgui.gui.ui.outline import outline
from cardgui.words import phrases
from cardgui.words.languages import LANGUAGES

PACKAGE = Path(__file__).parent.parent / "cardgui"
SENTENCES_IN = {"_": 1, "phrase": 1, "plural": 2, "phrase_for": 2}
# The names of files, of methods, of Python's None, of cards by their corners, and of keys.
NOT_ENGLISH = re.compile(
    r'".*trick\.in"|'
    rf"{APP_NAME}|{'|'.join(LANGUAGES.values())}|O\([1n]\)|\b(push|pop|enqueue|dequeue|append|deal|compare|insert|visit|None"
    r"|[A2-4]{3}|[AJQKij]|(10|[2-9AJQK])[SHDC]|Esc|Enter|Tab|Del|Pg(Up|Dn)|F\d+|[A-Z])\b"
)
SHOWN_SOURCE = [
    *(PACKAGE / "model" / "structures").glob("*.py"),
    PACKAGE / "model/core/shuffles.py",
    PACKAGE / "model/classroom/fairness.py",
]
PYTHON = {
    word
    for path in SHOWN_SOURCE
    for word in re.findall("[A-Za-z]+", re.sub('(?s)""".*?"""', "", path.read_text("utf-8")))
}


def nodes(folder, but=""):
    for path in (PACKAGE / folder).rglob("*.py"):
        if path.name != but:
            yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def calls_to_translate(folder, but=""):
    for node in nodes(folder, but):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in SENTENCES_IN:
            yield node


def test_each_sentence_is_a_whole_literal_with_named_placeholders():
    calls = list(calls_to_translate("words"))
    assert len(calls) == len(list(calls_to_translate("."))) > 300
    for call in calls:
        for sentence in call.args[: SENTENCES_IN[call.func.id]]:
            assert isinstance(sentence, ast.Constant), ast.unparse(call)
            names = {part[1] for part in string.Formatter().parse(sentence.value)} - {None}
            assert all(name.isidentifier() for name in names), sentence.value
            given = {keyword.arg for keyword in call.keywords}
            if not call.func.id.startswith("phrase") and None not in given:
                assert names - {"count"} <= given, sentence.value


def test_the_window_and_the_saved_data_hold_no_sentence():
    for folder in "gui", "storage", "terminal":
        tree = list(nodes(folder))
        for_programmers = {
            id(inner)
            for node in tree
            if isinstance(node, ast.Raise)
            or (isinstance(node, ast.Expr) and not isinstance(node.value, ast.Call))
            for inner in ast.walk(node)
        }
        texts = [
            n.value for n in tree if isinstance(n, ast.Constant) and id(n) not in for_programmers
        ]
        assert [t for t in texts if isinstance(t, str) and re.match(r"[A-Z][a-z]+ [a-z]", t)] == []


class MadeUp(NullTranslations):
    """Every letter is another, so any Latin one that is left did not come through here."""

    def gettext(self, message):
        return re.sub("({.*?})|[A-Za-z]", lambda found: found[1] or "ж", message)

    def ngettext(self, one, many, count):
        return self.gettext(super().ngettext(one, many, count))

    def pgettext(self, context, message):
        return self.gettext(message)


@pinned()
def test_in_another_language_every_screen_works_and_shows_no_english_until_it_is_changed_back(
    open_app, monkeypatch
):
    driver, texts, english = open_app(speed="off"), set(), set()

    def untranslated(text):
        return set(re.findall("[A-Za-z]+", NOT_ENGLISH.sub("", text)))

    def on_show(translations):
        monkeypatch.setattr(phrases, "translations", translations)
        driver.session.reload()
        picture, entries = driver.picture, outline(driver.picture, "")
        names = {each.name for entry in entries for each in (entry, *entry.children)}
        return names | {each.text for each in (*picture.labels, *picture.tokens.values())}

    on_show(MadeUp())
    for screen in tour(driver):
        said = {*driver.session.announcements}
        if screen == "settings" or not driver.session.scene.is_dialog:  # No other leads there.
            assert [text for text in on_show(NullTranslations()) if "ж" in text] == [], screen
        shown = said | on_show(MadeUp())
        code = PYTHON if screen.startswith(("classroom", "watch-the-shuffle")) else set()
        english |= {text for text in shown if untranslated(text) - code}
        texts |= shown
        driver.session.announcements.clear()
    assert len(texts) > 500 and english == set()

"""The catalogues, and the window in each language."""

import ast
from datetime import date

import pygame
import pytest
import translations
from test_words import SENTENCES_IN, calls_to_translate

from cardgui.cli import main
from cardgui.gui.ui.text import font
from cardgui.model import PlayingCard
from cardgui.resources import FONTS
from cardgui.words import common, phrases
from cardgui.words.daily import run_of
from cardgui.words.languages import LANGUAGES, speak

every_language = pytest.mark.parametrize("language", translations.TRANSLATED)
UPDATE = "run: python3 tools/translations.py"


@pytest.fixture(scope="module")
def template():
    return translations.source_messages()


def keys(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


def test_no_sentence_hides_from_the_extraction(template):
    calls = calls_to_translate("words", but=translations.NEVER_IN_A_WINDOW)
    found = {ast.literal_eval(call.args[SENTENCES_IN[call.func.id] - 1]) for call in calls}
    assert found == {id if isinstance(id, str) else id[1] for _, id in keys(template)}


@every_language
def test_a_catalogue_is_current_complete_compiled_and_matches_its_placeholders(language, template):
    catalogue = translations.read(language)
    assert keys(catalogue) == keys(template), UPDATE
    assert [message.id for message in translations.untranslated(catalogue)] == []
    assert list(translations.faults(catalogue)) == []
    shipped = translations.po_file(language).with_suffix(".mo").read_bytes()
    assert translations.messages_in(shipped) == translations.messages_in(
        translations.compiled(catalogue)
    ), UPDATE


@pytest.mark.parametrize(
    "wrong", ["{karte}", "ohne", "{card} {total}", "{card:dat}", "{card", "{card.forms}"]
)
def test_a_mismatched_placeholder_is_found(wrong):
    catalogue = translations.read("de")
    catalogue["You draw the {card}."].string = wrong
    assert len(list(translations.faults(catalogue))) == 1


@pytest.mark.parametrize("typeface", FONTS)
def test_no_glyph_is_missing(typeface):
    pygame.font.init()

    def drawn(letter):
        return pygame.image.tobytes(font(typeface, 20).render(letter, False, "white"), "P")

    messages = (message for code in translations.TRANSLATED for message in translations.read(code))
    letters = set(
        "".join([*LANGUAGES.values(), *("".join([*it.string, *it.id]) for it in messages)])
    )
    assert drawn("♠") == drawn("\u4e2d")
    assert [letter for letter in letters - {"\n"} if drawn(letter) == drawn("♠")] == []


@pytest.mark.parametrize(
    ("language", "jack", "queen", "figures", "day"),
    [
        (
            "de",
            "Du ziehst den Pik-Buben.",
            "Die Herz-Dame wird",
            "12.345 40,4\xa0%",
            "5. März 2027",
        ),
        (
            "es",
            "Recibes la jota de picas.",
            "La reina de corazones",
            "12\xa0345 40,4\xa0%",
            "5 mar 2027",
        ),
        (
            "fr",
            "Vous tirez le valet de pique.",
            "La dame de cœur",
            "12\xa0345 40,4\xa0%",
            "5 mars 2027",
        ),
        (
            "pt_BR",
            "Você compra o valete de espadas.",
            "A dama de copas",
            "12.345 40,4%",
            "5 mar. 2027",
        ),
        ("ru", "Вы берёте валета пик.", "Дама червей", "12\xa0345 40,4\xa0%", "5 марта 2027"),
    ],
)
def test_gender_case_numbers_and_dates(language, jack, queen, figures, day):
    speak(language)
    assert phrases._("You draw the {card}.", card=common.name(PlayingCard(11, "S"))) == jack
    root = phrases._("The {card} becomes the root.", card=common.name(PlayingCard(12, "H")))
    assert root.startswith(queen)
    assert f"{common.number(12345)} {common.PERCENT(share=0.4037)}" == figures
    assert common.day(date(2027, 3, 5)) == day
    assert phrases._("Not in {any} catalogue", any="any") == "Not in any catalogue"


def test_russian_has_three_plurals():
    speak("ru")
    assert [run_of(days).split()[1] for days in (1, 3, 5, 11, 21)] == [
        "день",
        "дня",
        "дней",
        "дней",
        "день",
    ]


@pytest.mark.parametrize(
    ("environment", "system", "title"),
    [
        ({"LANGUAGE": "it:fr_CA", "LANG": "de_DE.UTF-8"}, [], "Vingt-et-un"),
        ({"LANGUAGE": "en_GB:de"}, [], "Twenty-One"),
        ({"LANG": "pt_PT.UTF-8"}, ["ru"], "Vinte e Um"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, ["de"], "Twenty-One"),
        ({}, ["ja", "ru"], "Двадцать одно"),
        ({}, [], "Twenty-One"),
    ],
)
def test_the_window_follows_the_desktop(open_app, monkeypatch, environment, system, title):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    locales = [{"language": language, "country": None} for language in system]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert title in open_app().text


def test_settings_change_it_at_once_for_good_and_the_keys_stay(open_app):
    driver = open_app()
    driver.press("1", "O")
    driver.click("language es")
    assert (
        driver.session.scene.title == "Ajustes" and driver.button("language ru").label == "Русский"
    )
    driver = open_app()
    driver.press("1")
    assert (driver.button("stay").label, driver.button("stay").keys) == ("PLANTARSE", ("S",))


def test_what_programs_read_stays_in_english(monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setattr("sys.stdin", None)
    main(["twenty-one", "--text", "--deal", "2024"])
    assert "7 of Clubs 7" in capsys.readouterr().out
    speak("de")
    assert str(PlayingCard(12, "S")) == "Queen of Spades"

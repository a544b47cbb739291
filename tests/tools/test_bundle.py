"""The build's own decisions. The build itself takes too long for the suite."""

import os
import sys
from pathlib import Path, PurePath

import pytest
from bundle import BuildError, archive, build, contents, entry, licences, trial

from cardgui import APP_NAME, __version__
from cardgui.catalogue import GAMES
from cardgui.resources import FONTS
from cardgui.storage.plays import Record
from cardgui.words.languages import LANGUAGES

SCREENS = [f"plain-{game.listing.name}-replay" for game in GAMES]
REPORT = {"status": 0, "screens": SCREENS, "reaches_sdl": True, "has_accesskit": True}


def record(game, result, decks="QS\n"):
    return Record("id", game, "2026-01-01T00:00:00+00:00", 1, (), result, True, decks)


HISTORY = [record("twenty-one", "win"), record("trick", "found"), record("pick-a-card", "win")]


def test_only_the_fonts_in_use_and_the_source_that_is_shown_are_shipped():
    places = {Path(source).name: place for source, place in contents.data()}
    catalogues = {place for source, place in contents.data() if source.endswith(".mo")}
    assert catalogues == {
        f"cardgui/locale/{code}/LC_MESSAGES" for code in LANGUAGES if code != "en"
    }
    del places["cardgui.mo"]
    fonts = {file: "cardgui/fonts" for _, file in FONTS.values()}
    shown = ("stack.py", "queue.py", "linked_list.py", "binary_tree.py", "walks.py")
    source = dict.fromkeys(shown, "cardgui/model/structures") | {
        "shuffles.py": "cardgui/model/core",
        "fairness.py": "cardgui/model/classroom",
    }
    assert places == {"sprites": "cardgui/sprites", "seeds": "cardgui/seeds", **fonts, **source}


def test_sdl_is_shipped_once_and_pygames_font_not_at_all():
    sdl = str(PurePath("site", "pygame", "SDL2.dll"))
    beside_pygame = (str(PurePath("pygame", "SDL2.dll")), sdl, "BINARY")
    font = ("pygame/freesansbold.ttf", "site/pygame/freesansbold.ttf", "DATA")
    assert contents.tidy([("SDL2.dll", sdl, "BINARY"), font, beside_pygame]) == [beside_pygame]


@pytest.fixture
def gather(monkeypatch):
    # PyInstaller may not be installed.
    monkeypatch.setattr(licences, "package_licence", lambda name: (name, "Its licence"))
    return lambda file: licences.gather([(file, file, "BINARY")])


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("pygame_ce.libs/libSDL2-2-50d19f93.0.so.0.3200.10", "Sam Lantinga"),
        ("pygame/SDL2_ttf.dll", "HarfBuzz is licensed"),
        ("pygame/.dylibs/libsndfile.1.0.37.dylib", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("Python.framework/Versions/3.13/Python", "PYTHON SOFTWARE FOUNDATION LICENSE"),
    ],
)
def test_a_library_brings_its_licence_and_no_other(gather, file, words):
    text = gather(file)
    assert words in text
    assert "PortMidi" not in text


@pytest.mark.parametrize("file", ["libreadline.so.8", "libzstd.so.1", "libcrypto-3.dll"])
def test_a_library_with_no_known_licence_stops_the_build(gather, file):
    with pytest.raises(BuildError, match=file):
        gather(file)


def test_the_licence_texts_are_those_that_the_libraries_name():
    named = {text for library in licences.LIBRARIES for text in library.texts}
    assert named == {file.stem for file in licences.TEXTS.glob("*.txt")}


@pytest.mark.parametrize(
    ("package", "words"),
    [
        ("pygame_ce", "LESSER GENERAL"),
        ("font_source_sans_pro", "SIL OPEN FONT LICENSE"),
        ("fontpkg_ibm_plex_mono", "SIL OPEN FONT LICENSE"),
    ],
)
def test_a_licence_is_found_outside_the_metadata(package, words):
    assert words in licences.package_licence(package)[1]


def test_every_required_package_that_the_app_holds_has_a_licence():
    found = dict(licences.required_packages())
    assert all(found.values()) and any(name.startswith("pygame-ce") for name in found)


def test_the_archive_unpacks_to_the_program(tmp_path):
    program = {
        "win32": f"{APP_NAME}/{APP_NAME}.exe",
        "darwin": f"{APP_NAME}.app/Contents/MacOS/{APP_NAME}",
    }.get(sys.platform, f"{APP_NAME}/{APP_NAME}")
    (tmp_path / program).parent.mkdir(parents=True)
    (tmp_path / program).write_text("the program")
    (tmp_path / program).chmod(0o755)
    packed = tmp_path / archive.file_name()
    archive.pack(tmp_path / program.partition("/")[0], packed)
    unpacked = archive.unpack(packed, tmp_path / "à moi")
    assert packed.name.startswith(f"card-table-{__version__}-")
    assert unpacked.read_text() == "the program"
    assert os.access(unpacked, os.X_OK)


def test_an_archive_over_35_megabytes_stops_the_build(tmp_path):
    file = tmp_path / "app.zip"
    file.touch()
    os.truncate(file, 35_000_000)
    archive.check_size(file)
    os.truncate(file, 35_000_001)
    with pytest.raises(BuildError, match="limit is 35 MB"):
        archive.check_size(file)


def test_a_good_trial_has_no_faults():
    others = [record("trick", "no card"), record("twenty-one", "loss")]
    assert trial.faults(REPORT, HISTORY + others) == []


@pytest.mark.parametrize(
    ("change", "history", "words"),
    [
        ({"error": "no such sprite"}, HISTORY, "no such sprite"),
        ({"screens": SCREENS[1:]}, HISTORY, "never replayed twenty-one"),
        ({"status": 1}, HISTORY, "status 1"),
        ({"reaches_sdl": False}, HISTORY, "SDL"),
        ({"has_accesskit": False}, HISTORY, "accesskit"),
        ({}, [record("trick", "no card"), *HISTORY], "trick was no card"),
        ({}, [record("twenty-one", "win", decks=""), *HISTORY[1:]], "twenty-one was None"),
    ],
)
def test_each_fault_in_a_trial_is_named(monkeypatch, change, history, words):
    monkeypatch.setattr(trial, "can_import", lambda module: True)
    [fault] = trial.faults(REPORT | change, history)
    assert words in fault


def test_an_app_that_plays_nothing_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(trial.subprocess, "call", lambda *_, **__: 0)
    with pytest.raises(BuildError, match="did not finish playing"):
        trial.play(["app"], tmp_path)


def test_an_app_with_a_part_missing_says_so_in_plain_words(monkeypatch):
    def main():
        raise ImportError("libSDL2 is not there")

    told = []
    monkeypatch.setattr(entry, "main", main)
    monkeypatch.setattr(entry, "_restore_library_path", lambda: None)
    monkeypatch.setattr("cardgui.launch.report.tell_error", told.append)
    assert entry.start() == 1
    assert "libSDL2 is not there" in told[0]
    assert "Unpack the download again" in told[0]


def test_a_signature_that_fails_stops_the_build(tmp_path, monkeypatch):
    """PyInstaller's building/osx.py reads these two, and takes "0" or nothing for off."""
    environments = []

    def fail(command, env):
        environments.append(env)
        return 1

    monkeypatch.setenv("PYINSTALLER_VERIFY_BUNDLE_SIGNATURE", "0")
    monkeypatch.setattr(build.subprocess, "call", fail)
    monkeypatch.setattr(build, "WORK", tmp_path / "work")
    monkeypatch.setattr(build, "DIST", tmp_path / "dist")
    with pytest.raises(BuildError, match="PyInstaller failed"):
        build.build()
    for name in "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR", "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE":
        assert environments[0].get(name, "0") != "0"

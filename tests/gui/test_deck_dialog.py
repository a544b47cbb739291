"""Looking through folders and drives for a deck file."""

import ctypes
import os
import stat
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardgui.gui.desktop import drives
from cardgui.gui.dialogs import decks

UP = "Up one folder"


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "player"
    (folder / "Class").mkdir(parents=True)
    (folder / ".private").mkdir()
    (folder / "mine.deck").write_text("QS")
    (folder / "photo.png").touch()
    return folder


@pytest.fixture
def browse(open_app, monkeypatch):
    def browse(folder):
        driver = open_app(speed="off")
        monkeypatch.setattr(Path, "home", lambda: folder)
        driver.press("1", "D", "F")
        choose(driver, "A file of my own")
        return driver

    return browse


def rows(driver):
    return {row.label: row.id for row in driver.picture.buttons if row.id.startswith("row ")}


def choose(driver, label):
    driver.click(rows(driver)[label])


def test_a_folder_shows_its_deck_files_and_then_its_folders(browse, home):
    assert list(rows(browse(home))) == [UP, "mine.deck", "Class/"]


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_an_entry_that_cannot_be_looked_at_hides_no_other(browse, home):
    (home / "Broken").symlink_to("x" * 300)  # Too long a name, even for root.
    assert list(rows(browse(home))) == [UP, "mine.deck", "Class/"]


@pytest.mark.skipif(os.name != "nt", reason="needs Windows' attributes")
def test_what_windows_hides_is_not_listed(browse, home):
    (home / "Application Data").mkdir()
    hidden = str(home / "Application Data")
    assert ctypes.windll.kernel32.SetFileAttributesW(hidden, stat.FILE_ATTRIBUTE_HIDDEN)
    assert list(rows(browse(home))) == [UP, "mine.deck", "Class/"]


def test_above_the_top_of_a_drive_are_the_other_drives(browse, home, monkeypatch):
    top = Path(home.anchor)
    monkeypatch.setattr(decks, "drives", lambda: [top, home])
    driver = browse(top)
    choose(driver, UP)
    assert "Drives" in driver.text
    driver.press("2")
    assert "mine.deck" in rows(driver)


@pytest.mark.skipif(os.name == "nt", reason="Windows has drives")
def test_without_drives_nothing_is_above_the_root(browse):
    assert UP not in rows(browse(Path("/")))


def test_each_bit_that_windows_sets_is_a_drive(monkeypatch):
    kernel = SimpleNamespace(GetLogicalDrives=lambda: 0b10_0000_0000_0000_0000_0001_0100)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        roots = drives.drives()
    assert list(map(str, roots)) == ["C:\\", "E:\\", "Z:\\"]

"""On macOS a start from a shell and one from Finder share a folder. This uses platformdirs' own
class for macOS, in a home of the test's.
"""

import sys
from types import SimpleNamespace

import pytest
from platformdirs.macos import MacOS

from cardgui.storage import folders
from cardgui.storage.folders import FILE_NAME, data_folder

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs HOME")


@pytest.fixture
def usual(tmp_path, monkeypatch):
    monkeypatch.delenv("CARDGUI_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(folders, "user_data_dir", lambda *a, **k: MacOS(*a, **k).user_data_dir)
    (tmp_path / "Library" / "Application Support").mkdir(parents=True)
    return tmp_path / "Library" / "Application Support" / "cardgui"


def save(folder, games):
    folder.mkdir(parents=True)
    (folder / FILE_NAME).write_text(games)


def games():
    return (data_folder() / FILE_NAME).read_text()


def test_a_new_player_has_the_usual_folder(usual):
    assert data_folder() == usual


def test_games_that_a_shell_saved_move_to_where_finder_looks(usual, tmp_path, monkeypatch):
    save(tmp_path / "xdg" / "cardgui", "from the shell")
    assert data_folder() == data_folder() == usual
    monkeypatch.delenv("XDG_DATA_HOME")
    assert games() == "from the shell"


def test_a_player_with_games_in_both_loses_neither(usual, tmp_path, monkeypatch):
    save(tmp_path / "xdg" / "cardgui", "from the shell")
    save(usual, "from Finder")
    assert games() == "from the shell"
    monkeypatch.delenv("XDG_DATA_HOME")
    assert games() == "from Finder"


def test_games_that_cannot_be_moved_are_played_where_they_are(usual, tmp_path):
    save(tmp_path / "xdg" / "cardgui", "from the shell")
    usual.parent.rmdir()
    assert games() == "from the shell"

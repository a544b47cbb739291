"""The Microsoft Store's Python, with a stand-in for the way that Windows redirects AppData."""

import errno
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardgui.launch import shortcut
from cardgui.storage import folders
from cardgui.storage.folders import FILE_NAME, data_folder

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in is a symbolic link")


class Windows:
    def __init__(self, home, monkeypatch):
        self.home, self.monkeypatch = home, monkeypatch
        self.usual = home / "AppData" / "Local" / "cardgui"
        self.usual.parent.mkdir(parents=True)

    def private(self, version):
        package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
        return self.usual.parent / "Packages" / package / "LocalCache" / "Local" / "cardgui"

    def start(self, store_version=None):
        """A Store Python sees its private folder in place of one that is not really there."""
        prefix = r"C:\Users\Zoë\AppData\Local\Programs\Python\Python313"
        if self.usual.is_symlink():
            self.usual.unlink()
        if store_version:
            package = f"Python.{store_version}_{store_version}.2544.0_x64__qbz5n2kfra8p0"
            prefix = rf"C:\Program Files\WindowsApps\PythonSoftwareFoundation.{package}"
            if not self.usual.exists():
                self.private(store_version).mkdir(parents=True, exist_ok=True)
                self.usual.symlink_to(self.private(store_version))
        self.monkeypatch.setattr(sys, "base_prefix", prefix)

    def uninstall_store_pythons(self):
        self.start()
        shutil.rmtree(self.usual.parent / "Packages")


@pytest.fixture
def windows(tmp_path, monkeypatch):
    windows = Windows(tmp_path.resolve(), monkeypatch)
    monkeypatch.delenv("CARDGUI_HOME")
    monkeypatch.setenv("HOME", str(windows.home))
    monkeypatch.setenv("APPDATA", str(windows.home / "AppData" / "Roaming"))
    monkeypatch.setattr(
        "cardgui.storage.folders.user_data_dir", lambda *_, **__: str(windows.usual)
    )
    for module in folders, shortcut:
        monkeypatch.setattr(
            module, "sys", SimpleNamespace(platform="win32", executable="py", stdout=sys.stdout)
        )
    return windows


def save(folder, games, name=FILE_NAME):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(games)


def saved(name=FILE_NAME):
    return (data_folder() / name).read_text()


def test_new_games_outlive_the_store_python(windows):
    windows.start("3.11")
    save(data_folder(), "new")
    windows.uninstall_store_pythons()
    assert saved() == "new"


@pytest.mark.parametrize("python", ["3.11", "3.13", None])
def test_games_left_in_the_private_folder_are_copied_once(windows, python):
    save(windows.private("3.11"), "old")
    save(windows.private("3.11"), "last moves", f"{FILE_NAME}-wal")
    windows.start(python)
    assert (saved(), saved(f"{FILE_NAME}-wal")) == ("old", "last moves")
    save(data_folder(), "more")
    assert saved() == "more"
    assert (windows.private("3.11") / FILE_NAME).read_text() == "old"
    windows.uninstall_store_pythons()
    assert saved() == "more"


@pytest.mark.parametrize(("python", "games"), [("3.11", "older"), (None, "newer")])
def test_a_pythons_own_games_come_before_the_latest(windows, python, games):
    save(windows.private("3.11"), "older")
    os.utime(windows.private("3.11") / FILE_NAME, (0, 0))
    save(windows.private("3.12"), "newer")
    windows.start(python)
    assert saved() == games


def test_a_copy_that_fails_loses_nothing_and_is_tried_again(windows, monkeypatch):
    def fill_the_disk(_, target):
        save(target, "ol")
        raise OSError(errno.ENOSPC, "No space left on device")

    save(windows.private("3.11"), "old")
    windows.start()
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copytree", fill_the_disk)
        assert data_folder() == windows.private("3.11")
    assert os.listdir(windows.home) == ["AppData"]
    assert (data_folder(), saved()) == (windows.home / ".cardgui", "old")


@pytest.mark.parametrize("python", ["3.11", None])
def test_games_that_are_really_in_app_data_stay_there(windows, python):
    save(windows.usual, "real")
    windows.start(python)
    assert data_folder() == windows.usual


def test_any_other_python_starts_in_app_data(windows):
    windows.start()
    assert data_folder() == windows.usual


@pytest.mark.parametrize(
    ("python", "folder"),
    [("3.11", "OneDrive/Desktop"), (None, "AppData/Roaming/Microsoft/Windows/Start Menu/Programs")],
)
def test_the_shortcut_is_put_where_it_will_be_seen(windows, monkeypatch, capsys, python, folder):
    def write_link(path, command, icon, description, app_id):
        path.write_text(str(icon))

    windows.start(python)
    monkeypatch.setattr(shortcut, "write_link", write_link)
    monkeypatch.setattr(shortcut, "desktop_folder", lambda: windows.home / "OneDrive" / "Desktop")
    assert shortcut.install_shortcut() == 0
    link = windows.home / folder / "Card Table.lnk"
    assert [path for path in windows.home.rglob("*") if path.is_file()] == [link]
    assert Path(link.read_text()).is_file()
    assert str(link) in capsys.readouterr().out
    assert shortcut.remove_shortcut() == 0
    assert not link.exists()

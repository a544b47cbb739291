"""--history."""

import json
import os

import pytest
from saving import begun, contents, finished, opened, run, save_all, sql, start, store_a_bad_value

from cardgui.model import Deal, TwentyOne
from cardgui.model.core.cards import FRESH_DECK
from cardgui.storage.export import print_history
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "data"
    monkeypatch.setenv("CARDGUI_HOME", str(folder))
    return folder


def test_games_are_printed_oldest_first_and_nothing_is_changed(home, capsys):
    stacked = finished(Deal(4, [FRESH_DECK[9:12]]), TwentyOne, practice=True)
    save_all(home, stacked, begun(), finished(2))
    before = contents(home)
    assert print_history() == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == {
        "id": stacked.id,
        "game": "twenty-one",
        "finished": first["finished"],
        "deal": 4,
        "moves": ["hit"],
        "result": "loss",
        "practice": True,
        "decks": ["10S JS QS"],
        "options": {},
    }
    assert (second["deal"], second["practice"], second["decks"]) == (2, False, [])
    assert contents(home) == before


def test_no_history_prints_nothing_and_makes_nothing(home):
    assert run(home, "print_history(); assert 'pygame' not in sys.modules") == ""
    assert not home.exists()


def test_the_games_of_an_open_window_are_included(home):
    with opened(home) as store:
        store.save(play := finished())
        assert json.loads(run(home, "print_history()"))["id"] == play.id


def test_a_bad_record_is_left_out_and_said_to_be(home, capsys):
    save_all(home, finished(1), finished(2))
    store_a_bad_value(home, "UPDATE history SET moves = '?' WHERE deal = 1")
    assert print_history() == 0
    output, errors = capsys.readouterr()
    assert (json.loads(output)["deal"], errors) == (2, "Unreadable games left out: 1.\n")


@pytest.mark.parametrize("fault", ["damaged", "newer version"])
def test_a_file_that_cannot_be_read_is_explained_and_left_alone(home, capsys, fault):
    save_all(home, finished())
    for name in FILE_NAME, BACKUP_NAME:
        if fault == "damaged":
            (home / name).write_text("rubbish" * 99)
        else:
            sql(home, "PRAGMA user_version = 99", name=name)
    before = contents(home)
    assert print_history() == 1
    output, errors = capsys.readouterr()
    assert output == ""
    assert fault in errors.replace(str(home), "")
    assert contents(home) == before


@pytest.mark.parametrize("name", [FILE_NAME, BACKUP_NAME])
def test_one_damaged_copy_costs_nothing_and_is_left_alone(home, capsys, name):
    save_all(home, finished(7))
    sql(home, "UPDATE history SET deal = 8", name=name)
    before = contents(home)
    assert print_history() == 0
    assert json.loads(capsys.readouterr().out)["deal"] == 7
    assert contents(home) == before


def test_a_closed_pipe_is_quiet(home):
    save_all(home, finished())
    reader, writer = os.pipe()
    os.close(reader)
    child = start(
        home, "from cardgui.cli import main; sys.exit(main(['--history']))", stdout=writer
    )
    os.close(writer)
    assert (child.communicate()[1], child.returncode) == ("", 0)

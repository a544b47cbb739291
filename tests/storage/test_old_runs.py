"""Runs of Beat the Court from when only one Ace could count 11."""

import json
import shutil

import pytest
from saving import HERE, opened, run, sql

from cardgui.model import Court, IllegalMoveError
from cardgui.storage.folders import FILE_NAME
from cardgui.storage.plays import ABANDONED

# As the release that stored them saw it: the result, lives, duel, points and both totals.
ENDS = {
    "run-598": ("win", 4, 6, 8, 21, 19),
    "run-593": ("loss", 0, 5, 2, 19, 20),
    "run-571": ("loss", 0, 6, 4, 21, 21),
    "run-564": ("win", 4, 6, 7, 21, 17),
    "run-597": ("loss", 0, 3, 0, 24, 25),
    "run-596": ("loss", 0, 4, 0, 19, 19),
    "run-595": ("loss", 0, 5, 0, 19, 20),
    "run-589": (None, 4, 1, 2, 21, 10),
    "run-599": (None, 3, 1, 1, 14, 10),
}


@pytest.fixture
def store(tmp_path):
    shutil.copyfile(HERE / "version-3-court.sqlite3", tmp_path / FILE_NAME)
    with opened(tmp_path) as store:
        yield store


def runs_in(store):
    finished = {record.id: record.rebuild(Court) for record in store.history(0, 99)}
    waiting = {it.id: store.resume(Court, it).game for it in store.list_unfinished(Court)}
    return finished | waiting


def totals_in(game):
    return [(step.view.player.total, step.view.opponent.total) for step in game.steps]


def test_every_run_replays_to_its_stored_end(store):
    for id, game in runs_in(store).items():
        view = game.view
        assert (game.result, view.lives, view.duel, view.points, *totals_in(game)[-1]) == ENDS[id]
    assert runs_in(store).keys() == ENDS.keys()


def test_just_the_runs_that_would_change_are_marked(store):
    for game in runs_in(store).values():
        try:
            today = Court(
                game.deal, game.moves, options=game.options.for_a_new_game(), recorded=True
            )
            would_change = totals_in(today) != totals_in(game)
        except IllegalMoveError:
            would_change = True
        assert game.options.one_high_ace == would_change


def test_an_unfinished_run_is_marked_too(tmp_path):
    shutil.copyfile(HERE / "version-3-court.sqlite3", tmp_path / FILE_NAME)
    near_miss = json.dumps({"level": 1, "sleight": "QD"})
    sql(
        tmp_path,
        "UPDATE unfinished SET deal = 301, moves = ?, options = ?",
        '["face 1"]',
        near_miss,
    )
    with opened(tmp_path) as store:
        assert store.unfinished(Court).game.view.player.total == 12  # Two Aces


def test_the_mark_is_printed_in_the_history(store):
    lines = map(json.loads, run(store.folder, "print_history()").splitlines())
    assert sum(line["options"].get("one_high_ace", False) for line in lines) == 4


def test_the_mark_is_not_remembered_for_the_next_run(store):
    marked = next(game for game in runs_in(store).values() if game.options.one_high_ace)
    assert not store.settings.with_options_of(marked).options_for(Court).one_high_ace


def test_a_run_that_was_abandoned_gets_its_level_and_duels_worked_out(store):
    assert ABANDONED in [record.result for record in store.lacking_facts(99)]

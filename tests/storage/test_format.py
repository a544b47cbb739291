"""Files from every release open whole. version-1.sqlite3 must never be made anew."""

import shutil
from contextlib import closing

import pytest
from saving import HERE, sql

from cardgui.storage import schema
from cardgui.storage.folders import FILE_NAME
from cardgui.storage.settings import Settings
from cardgui.storage.store import Store

HISTORY = [
    ("picked", "pick-a-card", 7, "win", False, False, 11),
    ("no-card", "trick", 6, "no card", False, False, 3),
    ("found", "trick", 5, "found", False, False, 3),
    ("abandoned", "pick-a-card", 4, "abandoned", False, False, 2),
    ("stacked", "twenty-one", 3, "loss", True, True, 1),
    ("lost", "twenty-one", 1, "loss", False, False, 1),
    ("won", "twenty-one", 0, "win", False, False, 1),
]
UNFINISHED = {
    "twenty-one": ("open-twenty-one", False, 11, [], ()),
    "trick": ("open-trick", True, 12, [], ("column 3",)),
    "pick-a-card": ("open-pick", True, 13, ["AH 2C", "", "10D"], ("version A", "pick 1")),
}
NEXT_STEP = (
    "ALTER TABLE history ADD COLUMN note TEXT",
    "UPDATE history SET note = 'from before'",
)


@pytest.fixture
def folder(tmp_path):
    shutil.copyfile(HERE / "version-1.sqlite3", tmp_path / FILE_NAME)
    return tmp_path


def assert_opens_whole(folder):
    with closing(Store(folder)) as store:
        assert store.settings == Settings(
            "red", "lattice", True, "fast", 55, True, True, True, True, True, (1024, 768)
        )
        records = store.history(0, 100)
        assert [
            (r.id, r.game, r.deal, r.result, r.practice, r.stacked, len(r.rebuild().moves))
            for r in records
        ] == HISTORY
        assert {record.finished for record in records} == {"2026-12-25T06:46:04+00:00"}
        for name, expected in UNFINISHED.items():
            play = store.unfinished(name)
            deal = play.game.deal
            decks = [" ".join(card.code for card in stack) for stack in deal.stacks]
            assert (play.id, play.practice, deal.number, decks, play.game.moves) == expected
        twenty_one, picks = store.statistics("twenty-one"), store.statistics("pick-a-card")
        assert (twenty_one.played, twenty_one.won, twenty_one.best_choices) == (2, 1, 1)
        assert (picks.abandoned, picks.lowest.code, picks.highest.code) == (1, "3S", "AD")
        assert [record.id for record in store.unreviewed(100)] == ["lost"]
        assert store.take_notices() == []
    assert sql(folder, "SELECT id, moves FROM unreadable") == [("broken", '["fold"]')]


def test_version_1_opens_whole(folder):
    assert sql(folder, "PRAGMA user_version") == [(1,)]
    assert_opens_whole(folder)


def test_a_later_release_upgrades_it_once(folder, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, NEXT_STEP])
    assert_opens_whole(folder)
    assert_opens_whole(folder)
    assert sql(folder, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    assert sql(folder, "SELECT DISTINCT note FROM history") == [("from before",)]


def test_an_upgrade_that_fails_changes_nothing(folder, monkeypatch):
    failing = ("DELETE FROM unfinished", "CREATE UNIQUE INDEX one_each ON history (game)")
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, failing])
        with closing(Store(folder)) as store:
            assert len(store.take_notices()) == 1
    assert_opens_whole(folder)

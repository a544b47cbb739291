"""Files from every release open whole. The files beside this one must never be made anew.

Each left-by-version-N folder is what that version left after three runs: one that ended cleanly,
one that was killed, and one that another program locked out.
"""

import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from saving import HERE, PLAY_ON, contents, ids, no_room_beyond, opened, run, sql
from unknown_game import Cut, Target

from cardgui.model import CardTrick, PickACard, TwentyOne
from cardgui.storage import schema
from cardgui.storage.folders import BACKUP_NAME, FILE_NAME
from cardgui.storage.settings import Settings

RULES = {rules.name: rules for rules in (TwentyOne, CardTrick, PickACard)}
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


@pytest.fixture(params=[1, 2, 3])
def folder(tmp_path, request):
    shutil.copyfile(HERE / f"version-{request.param}.sqlite3", tmp_path / FILE_NAME)
    assert sql(tmp_path, "PRAGMA user_version") == [(request.param,)]
    return tmp_path


def assert_opens_whole(folder):
    with opened(folder) as store:
        assert store.settings == Settings(
            felt="red",
            back="lattice",
            speed="fast",
            volume=55,
            four_colour=True,
            muted=True,
            large_text=True,
            large_index=True,
            coach=True,
            structures=True,
            window=(1024, 768),
        )
        records = [record for record in store.history(0, 100) if record.game in RULES]
        assert [
            (
                r.id,
                r.game,
                r.deal,
                r.result,
                r.practice,
                bool(r.decks),
                len(r.rebuild(RULES[r.game]).moves),
            )
            for r in records
        ] == HISTORY
        assert {record.finished for record in records} == {"2026-12-25T06:46:04+00:00"}
        for name, expected in UNFINISHED.items():
            play = store.unfinished(RULES[name])
            deal = play.game.deal
            decks = [" ".join(card.code for card in stack) for stack in deal.stacks]
            assert (play.id, play.practice, deal.number, decks, play.game.moves) == expected
        twenty_one = store.statistics(TwentyOne)
        picks = store.statistics(PickACard)
        assert (twenty_one.played, twenty_one.won, twenty_one.facts["best_choices"]) == (
            2,
            1,
            {1: 1},
        )
        assert (picks.abandoned, picks.facts) == (1, {"lowest": {"3S": 1}, "highest": {"AD": 1}})
        assert [record.id for record in store.lacking_facts(100)] == ["lost"]
        assert store.take_notices() == []
    assert sql(folder, "SELECT id, moves FROM unreadable") == [("broken", '["fold"]')]


def test_each_version_opens_whole_and_ends_with_a_rollback_journal(folder):
    assert_opens_whole(folder)
    assert_opens_whole(folder)
    assert sql(folder, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    assert sql(folder, "PRAGMA journal_mode") == [("delete",)]
    (folder / FILE_NAME).write_bytes((folder / BACKUP_NAME).read_bytes())
    assert_opens_whole(folder)


def test_version_2_keeps_the_options_of_a_game(tmp_path):
    shutil.copyfile(HERE / "version-2.sqlite3", tmp_path / FILE_NAME)
    with opened(tmp_path) as store:
        record = store.history(0, 1)[0]
        assert (record.rebuild(Cut).options, record.result) == (Target(13), "level")
        assert store.unfinished(Cut).game.options == Target(13)


def test_what_version_1_left_in_its_log_or_waiting_is_taken_in(tmp_path):
    for name in FILE_NAME, "waiting-1-1.sqlite3":
        shutil.copyfile(HERE / "version-1.sqlite3", tmp_path / name)
    with closing(sqlite3.connect(tmp_path / "waiting-1-1.sqlite3")) as db, db:
        db.execute("UPDATE history SET id = 'waited' WHERE id = 'won'")
    killed = """
db = sqlite3.connect(Path(os.environ["CARDGUI_HOME"], FILE_NAME), isolation_level=None)
db.execute("PRAGMA journal_mode = WAL")
db.execute("UPDATE history SET id = 'logged' WHERE id = 'won'")
os._exit(0)"""
    run(tmp_path, killed)
    assert (tmp_path / f"{FILE_NAME}-wal").stat().st_size
    with opened(tmp_path) as store:
        assert sorted(ids(store)) == sorted(["waited", "logged", *(row[0] for row in HISTORY[:-1])])
    assert sql(tmp_path, "SELECT count(*) FROM history") == [(len(HISTORY) + 1,)]
    assert not [*tmp_path.glob("waiting*"), *tmp_path.glob("*-wal")]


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
        with opened(folder) as store:
            assert len(store.take_notices()) == 1
    assert_opens_whole(folder)


def test_a_file_of_any_version_is_rescued_whole(folder):
    path = folder / FILE_NAME
    path.write_bytes(b"?" + path.read_bytes()[1:])
    with opened(folder) as store:
        assert [id for id in ids(store) if id != "with-options"] == [row[0] for row in HISTORY][
            ::-1
        ]
        assert store.statistics(PickACard).facts == {"lowest": {"3S": 1}, "highest": {"AD": 1}}
        assert store.unfinished(PickACard).game.deal.stacks[2][0].code == "10D"
        assert store.take_news()
        assert (store.settings.back, len(store.take_notices())) == ("lattice", 1)


@pytest.fixture(params=[1, 2])
def left(tmp_path, request):
    return shutil.copytree(HERE / f"left-by-version-{request.param}", tmp_path / "home")


def assert_holds_all_three_runs(store):
    assert ids(store) == [f"game-{deal}" for deal in range(1, 7)]
    assert store.unfinished(PickACard).game.moves == ("version A", "pick 1")
    assert store.unfinished(CardTrick).game.moves == ("column 2",)
    assert (store.settings.volume, store.settings.coach) == (55, True)


def test_a_whole_folder_of_an_earlier_version_opens_whole(left):
    assert len(run(left, "print_history()").splitlines()) == 6
    for _ in range(2):
        with opened(left) as store:
            assert_holds_all_three_runs(store)
            assert store.take_notices() == []
        assert sorted(contents(left)) == [BACKUP_NAME, FILE_NAME]


def test_version_2s_backup_is_brought_up_to_date_from_a_damaged_file(tmp_path):
    home = shutil.copytree(HERE / "left-by-version-2", tmp_path / "home")
    path = home / FILE_NAME
    path.write_bytes(path.read_bytes().replace(b"game-2", b"gXme-2", 1))
    with opened(home) as store:
        assert_holds_all_three_runs(store)
        assert "holds 6 games" in store.take_notices()[0]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits")
@pytest.mark.parametrize("room", [0, 9000])
def test_an_earlier_version_on_a_full_disk_shows_everything_and_loses_nothing(left, room):
    _, games, _, [notice] = json.loads(run(left, no_room_beyond(room) + PLAY_ON))
    assert games == 6 + 2 and "not being saved" in notice
    with opened(left) as store:
        assert ids(store)[:6] == [f"game-{deal}" for deal in range(1, 7)]

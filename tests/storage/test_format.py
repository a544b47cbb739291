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
from saving import HERE, PLAY_ON, contents, ids, no_room_beyond, opened, run, set_aside, sql, start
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
    assert sql(folder, "PRAGMA user_version") == [(schema.VERSION,)]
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


@pytest.fixture(params=[1, 2, 3])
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


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits")
@pytest.mark.parametrize("room", [0, 9000])
def test_an_earlier_version_on_a_full_disk_shows_everything_and_loses_nothing(left, room):
    _, games, _, [notice] = json.loads(run(left, no_room_beyond(room) + PLAY_ON))
    assert games == 6 + 2 and "not being saved" in notice
    with opened(left) as store:
        assert ids(store)[:6] == [f"game-{deal}" for deal in range(1, 7)]


@pytest.mark.parametrize("step", ["write", "write_twin", "delete_logs", "sync_names"])
@pytest.mark.parametrize("calls", [1, 2])
def test_a_kill_during_the_upgrade_loses_nothing(left, step, calls):
    code = f"""
from cardgui.storage import files
step, calls = files.{step}, []
def step_and_die(*given):
    step(*given)
    calls.append(given)
    if len(calls) == {calls}:
        os._exit(0)
files.{step} = step_and_die
Store()"""
    with start(left, code) as child:
        assert (child.stderr.read(), child.wait()) == ("", 0)
    with opened(left) as store:
        assert_holds_all_three_runs(store)
    assert sorted(contents(left)) == [BACKUP_NAME, FILE_NAME]


@pytest.mark.parametrize("cut", [1, 100, 4096])
def test_an_old_file_that_is_cut_short_is_kept_and_play_starts_afresh(folder, cut):
    short = (folder / FILE_NAME).read_bytes()[:-cut]
    (folder / FILE_NAME).write_bytes(short)
    *_, [notice] = json.loads(run(folder, PLAY_ON))
    assert "afresh" in notice
    assert [aside.read_bytes() for aside in set_aside(folder)] == [short]


@pytest.mark.parametrize("name", [FILE_NAME, BACKUP_NAME])
@pytest.mark.parametrize("version", [0, 1, 2, 4, 7])
def test_a_changed_version_number_in_one_old_copy_costs_nothing(tmp_path, name, version):
    home = shutil.copytree(HERE / "left-by-version-3", tmp_path / "home")
    sql(home, f"PRAGMA user_version = {version}", name=name)
    with opened(home) as store:
        assert_holds_all_three_runs(store)


@pytest.mark.parametrize(
    "change",
    [
        "DELETE FROM history WHERE id = 'game-1'",
        """UPDATE unfinished SET moves = '["version A", "pick 2"]'""",
        "UPDATE settings SET value = '\"{}\"' WHERE name = 'earned'",
    ],
)
def test_an_old_backup_that_holds_something_of_its_own_is_kept(tmp_path, change):
    home = shutil.copytree(HERE / "left-by-version-3", tmp_path / "home")
    for name in FILE_NAME, BACKUP_NAME:
        sql(home, "INSERT INTO settings VALUES ('earned', '\"{ }\"')", name=name)
    sql(home, change)
    backup = (home / BACKUP_NAME).read_bytes()
    with opened(home) as store:
        assert "differed" in store.take_notices()[0]
    assert [aside.read_bytes() for aside in set_aside(home)] == [backup]


GAME = ["waited", "twenty-one", 1, '["stay"]', False, "", "{}", "2026-12-26T11:09:48+00:00", "loss"]


def opened_with_waiting(tmp_path, changes):
    shutil.copyfile(HERE / "version-3.sqlite3", tmp_path / FILE_NAME)
    (tmp_path / "waiting.json").write_text(json.dumps(changes))
    return opened(tmp_path)


def test_every_kind_of_waiting_change_is_made(tmp_path):
    changes = [
        ["clear games", [id.encode().hex().upper() for id in ("won", "lost")]],
        ["game", [*GAME, None]],
        ["game", [*GAME[:3], "[]", *GAME[4:7], None, None, None]],
        ["facts", '{"choices": 7}', "waited"],
        ["forget", "open-trick"],
        ["setting", "volume", "5"],
    ]
    with opened_with_waiting(tmp_path, changes) as store:
        assert [id for id in ids(store) if id in ("won", "lost", "found", "waited")] == [
            "found",
            "waited",
        ]
        assert (store.facts_of("waited"), store.settings.volume) == ({"choices": 7}, 5)
        assert (store.unfinished(CardTrick), store.take_notices()) == (None, [])
    assert sorted(contents(tmp_path)) == [BACKUP_NAME, FILE_NAME]


def test_version_2s_waiting_clearance_reaches_only_as_far_as_its_day(tmp_path):
    christmas_evening = 2461400.4
    with opened_with_waiting(
        tmp_path, [["game", [*GAME, None]], ["clear", christmas_evening]]
    ) as s:
        assert ids(s) == ["waited"]


@pytest.mark.parametrize(
    "bad", [7, ["game", [1]], ["game", ["won", *[{}] * 9]], ["setting", "\ud800", ""], ["other"]]
)
def test_a_bad_waiting_change_costs_only_itself_and_its_file_is_kept(tmp_path, bad):
    with opened_with_waiting(tmp_path, [bad, ["game", [*GAME, None]]]) as store:
        assert {"won", "waited"} <= set(ids(store))
        [aside] = set_aside(tmp_path)
        assert aside.name in store.take_notices()[0]


def test_changes_that_wait_beside_no_file_at_all_are_taken_in(tmp_path):
    (tmp_path / "waiting.json").write_text(json.dumps([["game", [*GAME, None]]]))
    with opened(tmp_path) as store:
        assert (ids(store), store.take_notices()) == (["waited"], [])


@pytest.mark.parametrize("facts", ['{"lowest": "\\ud800", "n": 1}', '{"n": 1, "big": 1e999}'])
def test_a_spoilt_fact_costs_only_itself(tmp_path, facts):
    shutil.copyfile(HERE / "version-3.sqlite3", tmp_path / FILE_NAME)
    sql(tmp_path, "UPDATE history SET facts = ? WHERE id = 'picked'", facts)
    with opened(tmp_path) as store:
        assert store.facts_of("picked") == {"n": 1}


@pytest.mark.parametrize("id", ["NULL", "x'ff'", "CAST(x'ff' AS TEXT)", "'a' || char(0) || 'b'"])
def test_a_game_with_a_spoilt_id_can_still_be_played(folder, id):
    sql(folder, f"UPDATE unfinished SET id = {id} WHERE game = 'trick'")
    with opened(folder) as store:
        store.save(store.unfinished(CardTrick), give_up=True)
        assert (store.unfinished(CardTrick), store.history(0, 1)[0].deal) == (None, 12)


def test_version_4_opens_whole(tmp_path):
    shutil.copyfile(HERE / "version-4.sqlite3", tmp_path / FILE_NAME)
    assert_opens_whole(tmp_path)

"""What is saved comes back, once."""

import json
import threading
from contextlib import closing
from datetime import date, datetime

import benchmark_history
import pytest
from saving import PATIENCE, begun, finish, finished, ids, opened, save_all, sql, twenty_one

from cardgui.model import CardTrick, Deal, PickACard, TwentyOne
from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.games.pick_a_card.values import tree_order
from cardgui.storage.folders import data_folder
from cardgui.storage.plays import Play, UnreadableGameError
from cardgui.storage.settings import Settings
from cardgui.storage.store import Store
from cardgui.words.games.pick_a_card.play import WORDS

CHOSEN = Settings("red", "lattice", True, "off", 0, True, True, True, True, True, (900, 700))


@pytest.fixture
def store(tmp_path):
    with opened(tmp_path) as store:
        yield store


@pytest.fixture
def other(tmp_path):
    """A second window."""
    with opened(tmp_path) as store:
        yield store


def settled(*stores):
    """Each writes what it has, and sees what those before it wrote."""
    for store in stores:
        assert store.catch_up().wait(PATIENCE)


def resumed(store):
    settled(store)
    return store.unfinished(PickACard)


def test_a_new_store_is_empty(store):
    assert store.settings == Settings()
    assert "trick" not in store.unfinished_games()
    assert store.unfinished(CardTrick) is None
    assert store.history(0, 10) == store.take_notices() == []
    assert store.statistics(CardTrick) == (0, 0, 0, 0, 0, (), None, None, {}, [])


def test_the_folder_is_cardgui_home_or_else_the_platforms(tmp_path, monkeypatch):
    import platformdirs

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDGUI_HOME", "here")
    assert data_folder() == tmp_path / "here"
    monkeypatch.setenv("CARDGUI_HOME", "")
    for data_home in None, "", "relative", str(tmp_path):
        monkeypatch.delenv("XDG_DATA_HOME", raising=False)
        if data_home is not None:
            monkeypatch.setenv("XDG_DATA_HOME", data_home)
        assert data_folder() == platformdirs.user_data_path("cardgui", appauthor=False).absolute()


def test_a_game_resumes_where_it_was_saved(store, other):
    play = Play(PickACard(7, ["version B", "pick 3"]), True)
    saved_view = play.game.view
    written = store.save(play)
    play.game.apply("pick 1")
    assert written.wait(PATIENCE)
    again = resumed(other)
    assert (again.id, again.practice, again.game.view) == (play.id, True, saved_view)
    assert "pick-a-card" in other.unfinished_games()
    assert "twenty-one" not in other.unfinished_games()


def test_a_write_wakes_the_window_and_a_window_that_has_gone_stops_nothing(tmp_path):
    woken = threading.Event()

    def wake():
        woken.set()
        raise RuntimeError("video system not initialized")

    with closing(Store(tmp_path, wake)) as store:
        store.save(begun())
        assert woken.wait(PATIENCE)
        assert store.save(finished()).wait(PATIENCE)
    assert sql(tmp_path, "SELECT count(*) FROM history") == [(1,)]


def test_a_finished_game_is_recorded_once(store):
    play = begun()
    store.save(play)
    finish(play)
    store.save(play)
    store.save(play)
    store.save(play, give_up=True)
    [record] = store.history(0, 10)
    assert (record.id, record.deal, record.result) == (play.id, 1, play.game.result)
    assert record.rebuild(PickACard).steps == play.game.steps
    assert datetime.fromisoformat(record.finished).tzinfo is not None
    assert "pick-a-card" not in store.unfinished_games()


def test_history_is_paged_newest_first_and_clearing_it_spares_the_rest(store):
    plays = [finished(deal, TwentyOne) for deal in range(5)]
    for play in *plays, begun():
        store.save(play)
    assert [record.deal for record in store.history(1, 3)] == [3, 2, 1]
    store.clear_history()
    assert store.history_count() == 0
    assert "pick-a-card" in store.unfinished_games()


@pytest.mark.parametrize("finish_first", [True, False])
def test_a_finish_beats_an_abandonment_and_a_stale_save(store, other, finish_first):
    play = begun()
    store.save(play).wait()
    copy = resumed(other)
    if not finish_first:
        other.save(copy, give_up=True).wait()
        assert other.history(0, 1)[0].rebuild(PickACard).moves == play.game.moves
    store.save(finish(play)).wait()
    copy.game.apply("pick 1")
    other.save(copy)
    other.save(copy, give_up=True).wait()
    assert [record.result for record in other.history(0, 10)] == [play.game.result]
    assert not other.unfinished_games()


@pytest.mark.parametrize("then", ["picks", "picks and finishes", "gives up", "picks and gives up"])
def test_a_window_that_is_behind_loses_neither_line_of_play(tmp_path, other, then):
    ahead = begun()
    save_all(tmp_path, ahead)
    behind = resumed(other)
    for _ in range(3):
        ahead.game.apply("pick 1")
    save_all(tmp_path, ahead)
    if "picks" in then:
        behind.game.apply("pick 5")
        other.save(behind)
    other.save(finish(behind) if "finishes" in then else behind, "gives up" in then).wait()
    lines = "SELECT moves, practice FROM unfinished UNION ALL SELECT moves, practice FROM history"
    kept = {(tuple(json.loads(moves)), practice) for moves, practice in sql(tmp_path, lines)}
    assert kept == {(ahead.game.moves, False), *[(behind.game.moves, True)] * ("picks" in then)}
    assert sql(tmp_path, "SELECT count(*) FROM unfinished WHERE id = ?", ahead.id) == [(1,)]


def test_a_window_that_is_behind_cannot_undo_a_move(store, other):
    play = begun()
    store.save(play).wait()
    behind = resumed(other)
    play.game.apply("pick 4")
    store.save(play).wait()
    other.save(behind)
    assert resumed(other).game.moves == play.game.moves


def test_playing_on_in_one_window_takes_back_an_abandonment_in_another(store, other):
    play = begun()
    store.save(play).wait()
    other.save(resumed(other), give_up=True)
    settled(other)
    store.save(play).wait()
    assert (store.history_count(), store.unfinished_games()) == (1, set())
    play.game.apply("pick 4")
    store.save(play)
    assert store.history_count() == 0
    assert store.unfinished(PickACard).game.moves == play.game.moves


def test_two_windows_with_a_game_each_lose_neither(store, other):
    first, second = begun(1), begun(2)
    store.save(first).wait()
    other.save(second).wait()
    assert resumed(store).id == second.id
    other.save(finish(second))
    assert resumed(other).id == first.id


def test_only_the_stacked_decks_that_were_used_are_kept(store):
    deal = Deal(5, [FRESH_DECK[::-1], (), *[FRESH_DECK[:3]] * 200])
    play = Play(PickACard(deal, recorded=True), True)
    for move in "version A", "pick 1", "pick 2":
        play.game.apply(move)
        store.save(play)
    assert resumed(store).game.deal == deal
    store.save(finish(play)).wait()
    [record] = store.history(0, 1)
    assert record.decks.count("\n") == 1
    assert record.rebuild(PickACard).steps == play.game.steps
    assert sql(store.folder, "SELECT * FROM decks") == []


def test_every_setting_is_remembered(store):
    store.save_settings(CHOSEN)
    store.close()
    with opened(store.folder) as again:
        assert again.settings == CHOSEN


def test_two_windows_keep_each_others_settings(store, other):
    store.save_settings(store.settings._replace(volume=80))
    settled(store)
    other.save_settings(other.settings._replace(coach=True))
    settled(other)
    with opened(store.folder) as again:
        assert again.settings == Settings(volume=80, coach=True)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("volume", "101"),
        ("volume", "true"),
        ("speed", '"warp"'),
        ("speed", "[]"),
        ("window", "[0, 600]"),
        ("window", "[800.5, 600]"),
        ("window", "[800]"),
        ("coach", "1"),
        ("table", "{"),
        ("table", None),
        ("back", b"\xff\xfe\xfd"),
    ],
)
def test_one_bad_setting_costs_only_itself(store, name, value):
    store.save_settings(CHOSEN)
    store.close()
    sql(store.folder, "UPDATE settings SET value = ? WHERE name = ?", value, name)
    with opened(store.folder) as again:
        field = "felt" if name == "table" else name
        assert again.settings == CHOSEN._replace(**{field: getattr(Settings(), field)})


@pytest.mark.parametrize(
    "change",
    [
        "moves = '[\"pick 9\"]'",
        "moves = '[1]'",
        "moves = 'hit'",
        "moves = NULL",
        "moves = CAST(x'ff' AS TEXT)",
        "deal = -1",
        "deal = 'seven'",
        "stacked = 1",
        "options = NULL",
        "id = NULL",
        "id = CAST(x'ff' AS TEXT)",
    ],
)
def test_one_unreadable_game_costs_only_itself(tmp_path, change):
    sound, done = begun(1), finished()
    save_all(tmp_path, sound, begun(2), done)
    sql(tmp_path, f"UPDATE unfinished SET {change} WHERE deal = 2")
    with opened(tmp_path) as store:
        for _ in range(2):
            assert store.unfinished(PickACard).id == sound.id
        [notice] = store.take_notices()
        assert "kept aside" in notice
        assert ids(store) == [done.id]
    assert sql(tmp_path, "SELECT game FROM unreadable") == [("pick-a-card",)]
    assert sql(tmp_path, "SELECT id FROM unfinished") == [(sound.id,)]


@pytest.mark.parametrize(
    "change",
    [
        "moves = '[]'",
        "moves = 3",
        "finished = 'soon'",
        "decks = 'AS AS'",
        "decks = 'XX'",
        "options = '[]'",
        "options = '{\"jokers\": 2}'",
    ],
)
def test_a_bad_record_is_listed_but_not_replayed(tmp_path, change):
    save_all(tmp_path, finished(1), finished(2))
    sql(tmp_path, f"UPDATE history SET {change} WHERE deal = 2")
    with opened(tmp_path) as store:
        bad, sound = store.history(0, 10)
        assert store.statistics(PickACard).last_day.isoformat() == sound.finished[:10]
    assert sound.rebuild(PickACard).result == sound.result
    assert datetime.fromisoformat(bad.finished).tzinfo
    with pytest.raises(UnreadableGameError):
        bad.rebuild(PickACard)


def test_statistics_leave_out_practice_and_an_abandoned_game_only_ends_the_streak(store):
    first_day = date.today()
    for result in "win", "win", "win", "loss", "win":
        store.save(twenty_one(result))
    store.save(twenty_one("loss", practice=True))
    store.save(Play(TwentyOne(1), False), give_up=True)
    store.save(Play(TwentyOne(1), True), give_up=True)
    store.save(twenty_one("win"))
    figures = store.statistics(TwentyOne)
    assert figures[:5] == (6, 5, 1, 3, 1)
    assert figures.win_rates == (1, 1, 1, 3 / 4, 4 / 5, 5 / 6)
    assert first_day <= figures.first_day <= figures.last_day <= date.today()


def test_a_trick_is_won_when_the_card_is_found(store):
    games = [
        CardTrick(1, [f"column {column}" for column in (first, second, third)])
        for first in "123"
        for second in "123"
        for third in "123"
    ]
    for game in games:
        store.save(Play(game, False))
    assert store.statistics(CardTrick)[:2] == (27, 21)


def test_the_highest_and_lowest_cards_are_those_of_all_counted_games(store):
    plays = [finished(deal) for deal in (1, 2)]
    for play in *plays, *(finished(deal, practice=True) for deal in range(3, 9)):
        store.save(play)
    for record in store.lacking_facts(99):
        store.save_facts(record.id, record.rebuild(PickACard).facts())
    cards = sorted((c.known for play in plays for c in play.game.view.discards), key=tree_order)
    figures = WORDS.figures(store.statistics(PickACard).facts)
    assert [figure.value for figure in figures] == [str(cards[-1]), str(cards[0])]


def test_a_long_history_is_charted_at_a_hundred_games(tmp_path):
    benchmark_history.fill(tmp_path, 900)
    results = sql(tmp_path, "SELECT result FROM history WHERE game = 'pick-a-card' ORDER BY number")
    wins = [result == "win" for (result,) in results]
    ends = [point * len(wins) // 100 for point in range(1, 101)]
    with opened(tmp_path) as store:
        figures = store.statistics(PickACard)
    assert figures.win_rates == tuple(sum(wins[:end]) / end for end in ends)
    assert figures.first_day < figures.last_day


def test_only_counted_games_wait_for_their_facts(store):
    older, newer = twenty_one("win"), twenty_one("loss")
    for play in older, newer, twenty_one("win", practice=True):
        store.save(play)
    store.save(Play(TwentyOne(1), False), give_up=True)
    assert [record.id for record in store.lacking_facts(10)] == [newer.id, older.id]
    store.save_facts(newer.id, {"choices": 3})
    assert [record.id for record in store.lacking_facts(10)] == [older.id]
    store.save_facts(older.id, {"choices": 3})
    assert store.statistics(TwentyOne).facts == {"choices": {3: 2}}

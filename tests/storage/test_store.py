"""What is saved comes back, once."""

import random
from datetime import date, datetime

import benchmark_history
import pytest
from saving import (
    begun,
    finish,
    finished,
    ids,
    opened,
    save_all,
    sql,
    store_a_bad_value,
    twenty_one,
)

from cardgui.model import CardTrick, Deal, PickACard, TwentyOne
from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.games.pick_a_card.values import tree_order
from cardgui.storage.folders import data_folder
from cardgui.storage.plays import Play, UnreadableGameError
from cardgui.storage.settings import Settings
from cardgui.storage.store import Store
from cardgui.words.games.pick_a_card.play import WORDS

CHOSEN = Settings(
    felt="red",
    back="lattice",
    speed="off",
    volume=0,
    four_colour=True,
    muted=True,
    large_text=True,
    large_index=True,
    coach=True,
    structures=True,
    window=(900, 700),
)


@pytest.fixture
def store(tmp_path):
    with opened(tmp_path) as store:
        yield store


def restarted(store):
    store.close()
    return opened(store.folder)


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


def test_a_game_resumes_where_it_was_saved(store):
    play = Play(PickACard(7, ["version B", "pick 3"]), True)
    saved_view = play.game.view
    store.save(play)
    play.game.apply("pick 1")
    with restarted(store) as later:
        again = later.unfinished(PickACard)
        assert (again.id, again.practice, again.game.view) == (play.id, True, saved_view)
        assert later.unfinished_games() == {"pick-a-card"}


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


def test_the_latest_of_two_unfinished_games_is_resumed_first(store):
    first = begun(1)
    second = begun(2)
    store.save(first)
    store.save(second)
    assert store.unfinished(PickACard).id == second.id
    store.save(finish(second))
    assert store.unfinished(PickACard).id == first.id


def test_unfinished_games_are_listed_without_being_played_again(store, monkeypatch):
    play = Play(PickACard(Deal(5, [FRESH_DECK[:3]]), ["version A"]), True)
    store.save(play)
    monkeypatch.setattr(PickACard, "__init__", lambda *_, **__: pytest.fail("played again"))
    assert store.list_unfinished(PickACard) == [(play.id, 5, ("version A",), True, True)]


def test_the_figures_agree_with_a_fresh_count_after_any_changes(store):
    rng = random.Random(1)
    plays = []
    for step in range(300):
        plays.append(Play(TwentyOne(step, rng.choice([[], ["stay"]])), rng.random() < 0.2))
        store.save(plays[-1], give_up=rng.random() < 0.5)
        earlier = rng.choice(plays)
        if rng.random() < 0.1:
            store.forget(earlier)
        else:
            store.save_facts(earlier.id, {"choices": rng.randrange(3)})
        if step == 50:
            store.clear_history()
        assert store.outcomes(TwentyOne).total() == store.statistics(TwentyOne).played

    def figures(store):
        counts = store.history_count(), store.outcomes(TwentyOne)
        return store.statistics(TwentyOne), store.highest(TwentyOne, "choices"), *counts

    running = figures(store)
    with restarted(store) as later:
        assert figures(later) == running
    [(games,)] = sql(store.folder, "SELECT count(*) FROM history")
    assert running[2] == games > 100 and running[3].total() > 20


def test_only_the_stacked_decks_that_were_used_are_kept(store):
    deal = Deal(5, [FRESH_DECK[::-1], (), *[FRESH_DECK[:3]] * 200])
    play = Play(PickACard(deal, recorded=True), True)
    for move in "version A", "pick 1", "pick 2":
        play.game.apply(move)
        store.save(play)
    assert store.unfinished(PickACard).game.deal == deal
    store.save(finish(play))
    [record] = store.history(0, 1)
    assert record.decks.count("\n") == 1
    assert record.rebuild(PickACard).steps == play.game.steps
    assert sql(store.folder, "SELECT * FROM decks") == []


def test_every_setting_is_remembered(store):
    store.save_settings(CHOSEN)
    store.close()
    with opened(store.folder) as again:
        assert again.settings == CHOSEN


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
    store_a_bad_value(store.folder, "UPDATE settings SET value = ? WHERE name = ?", value, name)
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
        "moves = x'ff'",
        "deal = -1",
        "deal = 'seven'",
        "stacked = 1",
        "options = NULL",
    ],
)
def test_one_unreadable_game_costs_only_itself(tmp_path, change):
    sound = begun(1)
    done = finished()
    save_all(tmp_path, sound, begun(2), done)
    store_a_bad_value(tmp_path, f"UPDATE unfinished SET {change} WHERE deal = 2")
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
    store_a_bad_value(tmp_path, f"UPDATE history SET {change} WHERE deal = 2")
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


def test_games_wait_for_their_facts_and_only_those_that_count_are_added_up(store):
    older = twenty_one("win")
    newer = twenty_one("loss")
    practice = twenty_one("win", practice=True)
    given_up = Play(TwentyOne(1), False)
    for play in older, newer, practice, given_up:
        store.save(play, give_up=True)
    assert [record.id for record in store.lacking_facts(2)] == [given_up.id, practice.id]
    for play, choices in (practice, 9), (given_up, 8), (newer, 3):
        store.save_facts(play.id, {"choices": choices})
    assert [record.id for record in store.lacking_facts(10)] == [older.id]
    store.save_facts(older.id, {"choices": 2})
    figures = store.statistics(TwentyOne)
    assert figures.facts == {"choices": {2: 1, 3: 1}}
    assert figures.latest == [{"choices": 2}, {"choices": 3}]
    assert (store.highest(TwentyOne, "choices"), store.highest(TwentyOne, "chips")) == (3, None)
    assert store.facts_of(given_up.id) == {"choices": 8}


def test_a_tab_lists_and_counts_its_own_games_and_those_of_no_known_name(tmp_path):
    save_all(tmp_path, finished(1), finished(2, TwentyOne), finished(3), finished(4, TwentyOne))
    store_a_bad_value(tmp_path, "UPDATE history SET game = 'whist' WHERE deal = 4")
    with opened(tmp_path) as store:
        assert [record.deal for record in store.history(0, 9, ["twenty-one"])] == [4, 3, 1]
        assert (store.history_count(["twenty-one"]), store.history_count()) == (3, 4)


@pytest.mark.parametrize("remove", [lambda store, play: store.clear_history(), Store.forget])
def test_a_removed_games_facts_go_with_it(store, remove):
    store.save(removed := twenty_one("win"))
    store.save_facts(removed.id, {"choices": 9})
    remove(store, removed)
    store.save(later := twenty_one("loss"))
    assert (store.facts_of(later.id), store.statistics(TwentyOne).facts) == ({}, {})
    assert store.outcomes(TwentyOne)["win"] == 0

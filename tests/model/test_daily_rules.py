"""Which try at a day's deal counts, and the run of days."""

from datetime import date

import pytest

from cardgui.model import Blackjack, TwentyOne
from cardgui.model.core.daily import Calendar, Try, day_of, day_shown_by, deal_of
from cardgui.model.games.blackjack.daily import medal_of
from cardgui.model.games.blackjack.review import Medal

DAILY = Try("daily", ["bet 10"], is_practice=False, result="win")
PRACTICE = DAILY._replace(id="practice", is_practice=True)
WAITING = DAILY._replace(id="waiting", result=None)
TODAY = date(2027, 1, 9)


def test_a_day_is_its_deal_number():
    assert day_of(deal_of(date(2028, 2, 29))) == date(2028, 2, 29)
    assert [day_of(n) for n in (20270229, 1225, 120261225, 0)] == [None] * 4


@pytest.mark.parametrize(
    ("tries", "counts", "has_result"),
    [
        ([], None, False),
        ([DAILY._replace(moves=["leave"]), WAITING._replace(moves=[])], None, False),
        ([PRACTICE._replace(moves=[]), DAILY], "daily", True),
        ([DAILY, PRACTICE], "daily", True),
        ([DAILY, DAILY._replace(id="later")], "daily", True),
        ([PRACTICE, WAITING], "waiting", False),
        ([PRACTICE, DAILY], "daily", True),
        ([PRACTICE, WAITING._replace(moves=[])], "practice", False),
        ([PRACTICE._replace(result=None)], "practice", False),
        ([DAILY._replace(result="abandoned")], "daily", False),
    ],
)
def test_the_first_try_with_a_bet_counts_whenever_it_ends(tries, counts, has_result):
    calendar = Calendar(Blackjack, TODAY, lambda day: tries)
    assert getattr(calendar.counting_try(TODAY), "id", None) == counts
    assert calendar.has_tried(TODAY) == (counts is not None)
    assert calendar.is_waiting(TODAY) == (counts == "waiting")
    assert (calendar.result(TODAY) is not None) == has_result


@pytest.mark.parametrize(
    ("played", "days"),
    [([], 0), ([7, 8, 9], 3), ([7, 8], 2), ([6, 7], 0), ([6, 8, 9], 2), ([7, 8, 9, 10, 30], 3)],
)
def test_a_run_stands_until_a_whole_day_is_missed_and_ignores_days_to_come(played, days):
    tries = {TODAY.replace(day=day): [DAILY] for day in played}
    assert Calendar(Blackjack, TODAY, lambda day: tries.get(day, [])).run() == days


@pytest.mark.parametrize(
    ("played", "days"), [([], 0), ([1, 2, 3, 8, 9], 3), ([1, 6, 7, 8], 3), ([9, 10, 11, 12], 1)]
)
def test_the_longest_run_may_be_long_past_but_not_yet_to_come(played, days):
    tries = {TODAY.replace(day=day): [DAILY] for day in played}
    assert Calendar(Blackjack, TODAY, lambda day: tries.get(day, [])).longest_run(tries) == days


@pytest.mark.parametrize(
    ("rounds", "facts", "medal"),
    [
        (20, {"choices": 20, "best_choices": 19}, Medal.GOLD),
        (20, {"choices": 20, "best_choices": 17}, Medal.SILVER),
        (20, {"choices": 20, "best_choices": 14}, Medal.BRONZE),
        (20, {"choices": 20, "best_choices": 13}, None),
        (19, {"choices": 20, "best_choices": 20}, None),
        (20, {}, None),
    ],
)
def test_a_stored_day_has_a_medal_by_its_best_moves_if_every_round_was_played(rounds, facts, medal):
    assert medal_of(DAILY._replace(moves=["bet 10", "stay"] * rounds), facts) is medal


@pytest.mark.parametrize(
    ("tries", "yesterday_today_and_tomorrow"),
    [
        ([], [False, True, True]),
        ([WAITING._replace(moves=[])], [False, True, True]),
        ([WAITING], [True, True, True]),
        ([DAILY], [False, False, False]),
        ([PRACTICE], [False, False, False]),
    ],
)
def test_practice_spends_any_try_that_could_still_count(tries, yesterday_today_and_tomorrow):
    calendar = Calendar(Blackjack, TODAY, lambda day: tries)
    days = [TODAY.replace(day=day) for day in (8, 9, 10)]
    assert list(map(calendar.practice_spends, days)) == yesterday_today_and_tomorrow


def test_only_the_first_bet_on_a_days_deal_shows_its_cards():
    deal = deal_of(TODAY)
    assert day_shown_by(Blackjack(deal), "bet 10") == TODAY
    assert day_shown_by(Blackjack(deal), "leave") is None
    assert day_shown_by(Blackjack(deal, ["bet 10"]), "stay") is None
    assert day_shown_by(Blackjack(7), "bet 10") is None
    assert day_shown_by(TwentyOne(deal), "hit") is None

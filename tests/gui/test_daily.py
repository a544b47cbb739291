"""The daily game in the window: which try counts, midnight, and what the page says."""

from datetime import date, timedelta
from types import SimpleNamespace

import pygame
import pytest

from cardgui.gui.shell import session
from cardgui.model import Blackjack, HouseRules
from cardgui.model.core.daily import deal_of
from cardgui.model.core.dealer import Dealer
from cardgui.model.games.blackjack.odds import advise
from cardgui.storage.plays import Play

CHRISTMAS = date(2026, 12, 25)
DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(today=CHRISTMAS)
    monkeypatch.setattr(session, "local_date", lambda: clock.today)
    return clock


def finish_round(driver):
    """Play on, with a bet first if none has been made, until the table can be left."""
    while not driver.has("leave table"):
        driver.click(driver.moves[0])


def finish(driver):
    """Returns the chips that the daily game ended on."""
    finish_round(driver)
    chips = driver.session.play.game.view.chips
    driver.click("leave table", "yes", "result")
    return chips


def copied(driver):
    driver.click("copy")
    return pygame.scrap.get_text()


def bet_on_it_as_a_chosen_deal(driver, bet="chip 100"):
    driver.click("blackjack")
    driver.deal(Dealer(deal_of(CHRISTMAS)))
    driver.click(bet)
    driver.press("Enter", "Y")


def save_result(driver, day):
    game = Blackjack(deal_of(day), ["bet 10"])
    while not game.result:
        game.apply(game.legal_moves()[-1])
    driver.store.save(Play(game))


def test_the_first_try_counts_has_no_coach_and_cannot_be_dealt_again(open_app):
    driver = open_app(coach=True, options='{"blackjack": {"decks": 6}}')
    assert driver.button("daily").label == "Play today's Blackjack"
    driver.click("daily", "play", "bet 10")
    game = driver.session.play.game
    assert (game.deal.number, game.options) == (20261225, HouseRules())
    assert "Coach" not in driver.text and not driver.has("coach")
    assert not (driver.has("deal") or driver.has("new game"))
    driver.press("F2")
    assert driver.session.play.game is game
    chips = finish(driver)
    line = copied(driver)
    assert line.startswith(f"Card Table, 2026-12-25: {chips} chips")
    driver.click("play", "chip 100")
    again = driver.session.play
    assert again.practice and (again.game.deal, again.game.options) == (game.deal, game.options)
    driver.press("Enter")
    finish_round(driver)
    driver.click("leave table")
    driver.press("Esc")
    assert driver.button("daily").label == "You have played today"
    driver.click("daily")
    assert copied(driver) == line


@pytest.mark.parametrize("is_opened_first", [False, True])
def test_a_bet_on_a_chosen_deal_uses_up_the_day_at_once(open_app, is_opened_first):
    driver = open_app()
    if is_opened_first:
        driver.click("daily", "play")
        driver.press("Esc", "Esc")
    bet_on_it_as_a_chosen_deal(driver)
    driver.press("Esc")
    driver.click("daily")
    assert "another try is practice" in driver.text and not driver.has("copy")
    driver.click("play", "yes")
    assert driver.session.play.practice


def test_a_look_at_the_table_without_a_bet_uses_up_nothing(open_app):
    driver = open_app(Dealer(deal_of(CHRISTMAS)))
    driver.click("blackjack")
    driver.press("Esc")
    for _ in range(2):
        driver.click("daily", "play")
        assert not driver.session.play.practice
        driver.press("Esc", "Esc")
    assert len(driver.store.list_unfinished(Blackjack)) == 2


def test_games_played_under_a_clock_set_ahead_are_ignored(open_app, clock):
    clock.today = CHRISTMAS + 366 * DAY
    driver = open_app()
    for day in CHRISTMAS - 2 * DAY, CHRISTMAS - DAY, CHRISTMAS + 365 * DAY:
        save_result(driver, day)
    driver.click("daily", "play", "bet 10")
    clock.today = CHRISTMAS
    driver = open_app()
    driver.click("daily")
    assert "2 days in a row" in driver.text and driver.button("play").label == "Play today's game"
    driver.click("play")
    finish(driver)
    assert "3 days in a row" in driver.text


def test_a_page_left_open_turns_to_the_new_day_by_itself(open_app, clock):
    driver = open_app()
    save_result(driver, CHRISTMAS)
    driver.click("daily")
    assert driver.button("play").label == "Play it for practice"
    pygame.event.clear()
    clock.today += DAY
    driver.tick()
    assert driver.button("play").label == "Play today's game"


def test_a_press_at_the_stroke_of_midnight_does_what_the_button_said(open_app, clock):
    driver = open_app()
    save_result(driver, CHRISTMAS)
    driver.click("daily")
    clock.today += DAY
    driver.press("P")
    play = driver.session.play
    assert play.practice and play.game.deal.number == deal_of(CHRISTMAS)


@pytest.mark.parametrize("days_later", [1, 60])
def test_a_game_finished_on_a_later_day_counts_for_its_own_and_can_be_copied(
    open_app, clock, days_later
):
    open_app().click("daily", "play", "bet 10")
    clock.today += days_later * DAY
    driver = open_app()
    driver.click("daily")
    assert "25 Dec 2026 is waiting" in driver.text
    driver.click("play")
    chips = finish(driver)
    line = copied(driver)
    assert line.startswith(f"Card Table, 2026-12-25: {chips} chips") and "1 day in a row" in line
    assert driver.button("play").label == "Play today's game"


def test_a_day_that_comes_twice_counts_once(open_app, clock):
    driver = open_app()
    save_result(driver, CHRISTMAS)
    save_result(driver, CHRISTMAS + DAY)
    driver.click("daily")
    assert "1 day in a row" in driver.text and "practice" in driver.button("play").label


def test_clearing_the_history_says_what_it_does_to_the_daily_game(open_app):
    driver = open_app()
    save_result(driver, CHRISTMAS)
    driver.press("H", "Del")
    assert "ends your run of days and gives you a new try" in driver.text
    driver.press("Y", "Esc")
    assert driver.button("daily").label == "Play today's Blackjack"


def test_it_and_an_ordinary_game_wait_side_by_side(open_app):
    driver = open_app()
    ids = []
    for _ in range(2):
        for way_in in ["blackjack"], ["daily", "play"]:
            driver.click(*way_in)
            driver.click(*driver.moves[:1])
            ids.append(driver.session.play.id)
            driver.press("Esc", "Esc")
    assert ids[:2] == ids[2:] and len(set(ids)) == 2
    assert "Continue" in driver.button("blackjack").detail


def test_the_calendar_shows_an_old_days_medal_and_the_longest_run(open_app):
    driver = open_app()
    for days_ago in 60, 61, 62:
        save_result(driver, CHRISTMAS - days_ago * DAY)
    game = Blackjack(deal_of(CHRISTMAS - DAY))
    while not game.result:
        position = game.view.position
        game.apply(advise(position).best if position else "bet 10")
    driver.store.save(Play(game))
    driver.click("daily")
    assert "1 day in a row" in driver.text and "Longest run: 3 days" in driver.text
    assert "Bronze: make the best move 70% of the time" in driver.text
    (calendar,) = driver.picture.readings
    assert [entry.endswith("Gold medal") for entry in calendar.entries] == [True]


@pytest.mark.parametrize(
    ("plays_well", "outlook"), [(True, "on course for gold"), (False, "Bronze needs 70%")]
)
def test_the_table_says_how_the_try_is_going_and_that_leaving_forfeits_the_medal(
    open_app, plays_well, outlook
):
    driver = open_app()
    driver.click("daily", "play")
    game = driver.session.play.game
    made = 0
    while made < 3 or not driver.has("leave table"):
        if position := game.view.position:
            advice = advise(position)
            worst = max(game.legal_moves(), key=advice.cost_of)
            driver.click(advice.best if plays_well else worst)
            made += 1
        else:
            driver.click("bet 10")
    assert f"Best moves so far: {made if plays_well else 0} of {made}." in driver.text
    assert outlook in driver.text
    driver.click("leave table")
    assert "You will earn no medal" in driver.text


def test_finish_later_keeps_the_try(open_app):
    driver = open_app()
    driver.click("daily", "play")
    finish_round(driver)
    moves = driver.session.play.game.moves
    driver.click("leave table", "later", "play")
    assert driver.session.play.game.moves == moves and not driver.session.play.practice

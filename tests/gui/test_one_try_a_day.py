"""Only the first try at the daily game counts, and its cards cannot be changed."""

import io
import sys

import pygame
import pytest
from pinning import NOW, pinned

from cardgui.cli import main
from cardgui.model import Blackjack
from cardgui.model.core.dealer import Dealer
from cardgui.resources import data_folder
from cardgui.storage.plays import Play

TODAYS_DEAL = int(f"{NOW:%Y%m%d}")
PRACTISE = "Play it for practice"
NO_BET = "\n" * 4  # The usual house rules
BET = NO_BET + "10\n"


@pytest.fixture(autouse=True)
def one_day():
    with pinned():
        yield


def play_one_round(driver, chip):
    """Bet this chip, stay and leave. Returns the chips that are left."""
    game = driver.session.play.game
    assert game.deal.number == TODAYS_DEAL
    driver.click(f"chip {chip}", f"bet {chip}")
    if driver.has("yes"):
        driver.click("yes")
    driver.click("stay", "leave table")
    if driver.has("yes"):
        driver.click("yes")
    assert game.result
    return game.view.chips


def daily_page(open_app):
    """All that the daily game's page says after a restart, and the window that shows it."""
    driver = open_app(speed="off")
    driver.click("daily")
    return driver, [reading.entries for reading in driver.picture.readings]


def test_practice_on_todays_cards_is_not_todays_result(open_app):
    _, before = daily_page(open_app)
    driver = open_app(Dealer(TODAYS_DEAL), speed="off")
    driver.click("blackjack")
    play_one_round(driver, 50)
    driver, after = daily_page(open_app)
    assert after == before
    assert not driver.has("copy")


@pytest.mark.parametrize(("deal", "day"), [(TODAYS_DEAL, "10 Mar"), (TODAYS_DEAL + 1, "11 Mar")])
def test_a_bet_that_would_spend_a_try_is_asked_about_once(open_app, deal, day):
    driver = open_app(Dealer(deal), speed="off")
    driver.click("blackjack", "bet 10")
    assert f"daily game of {day} 2027" in driver.text
    driver.press("Enter")
    assert driver.session.play.game.moves == ()
    driver.click("bet 10", "yes")
    assert driver.session.play.game.moves == ("bet 10",)
    driver.deal(Dealer(deal))
    driver.click("bet 10")
    assert driver.session.play.game.moves == ("bet 10",)


def test_a_day_that_is_past_is_practised_unasked(open_app):
    driver = open_app(Dealer(TODAYS_DEAL - 1), speed="off")
    driver.click("blackjack", "bet 10")
    assert driver.session.play.game.moves == ("bet 10",)


@pytest.mark.parametrize(("answer", "button"), [("no", "Continue"), ("yes", PRACTISE)])
def test_a_try_that_is_under_way_cannot_be_rehearsed_and_still_count(open_app, answer, button):
    driver, _ = daily_page(open_app)
    driver.click("play", "bet 10", "stay")
    driver = open_app(Dealer(TODAYS_DEAL), speed="off", coach=True)
    driver.click("blackjack", "bet 10", answer)
    driver, _ = daily_page(open_app)
    assert driver.button("play").label == button
    assert not driver.has("copy")


def in_the_terminal(monkeypatch, folder, deal, typed):
    monkeypatch.setenv("CARDGUI_HOME", str(folder))
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    return main(["blackjack", "--text", "--coach", "--deal", str(deal)])


@pytest.mark.parametrize(("typed", "button"), [(NO_BET, "Play today's game"), (BET, PRACTISE)])
def test_the_terminal_warns_first_and_its_bet_spends_the_try(
    open_app, tmp_path, monkeypatch, capsys, typed, button
):
    assert in_the_terminal(monkeypatch, tmp_path, TODAYS_DEAL, typed) == 0
    assert "uses up its one try" in capsys.readouterr().err
    driver, _ = daily_page(open_app)
    assert driver.button("play").label == button


def test_the_terminal_shows_no_card_of_a_try_that_it_cannot_mark_as_spent(
    open_app, tmp_path, monkeypatch, capsys
):
    open_app()
    assert in_the_terminal(monkeypatch, tmp_path, TODAYS_DEAL, BET) == 1
    output, errors = capsys.readouterr()
    assert " of " not in output and "Close Card Table's window" in errors


def test_the_terminal_leaves_the_saved_data_alone_for_any_other_deal(tmp_path, monkeypatch, capsys):
    assert in_the_terminal(monkeypatch, tmp_path, TODAYS_DEAL - 1, BET) == 0
    assert (capsys.readouterr().err, list(tmp_path.iterdir())) == ("", [])


def test_a_later_try_leaves_the_first_result_as_it_was(open_app):
    driver, unplayed = daily_page(open_app)
    driver.click("play")
    first = play_one_round(driver, 10)
    driver, played = daily_page(open_app)
    assert played != unplayed
    driver.click("play")
    assert driver.session.play.practice
    assert play_one_round(driver, 100) != first
    driver, again = daily_page(open_app)
    assert again == played
    driver.click("copy")
    assert str(first) in pygame.scrap.get_text()


def test_of_two_windows_at_the_daily_table_the_first_to_bet_and_finish_counts(open_app):
    """The other window's game is no practice, so only the order of the two decides."""
    driver, _ = daily_page(open_app)
    driver.click("play")
    rival = Play(Blackjack(TODAYS_DEAL))
    first = play_one_round(driver, 10)
    for move in "bet 100", "stay", "leave":
        rival.game.apply(move)
    assert rival.game.view.chips != first
    driver.store.save(rival)
    driver, _ = daily_page(open_app)
    driver.click("copy")
    assert str(first) in pygame.scrap.get_text()


def by_key(driver):
    for keys in ["F2", "Y"], ["D", "7"], ["R"]:
        driver.press(*keys)
        if driver.session.scene.is_dialog:
            driver.press("Enter")


def by_paste(driver):
    pygame.scrap.put_text("7")
    driver.post_key("V", pygame.KMOD_CTRL)
    driver.settle()
    if driver.session.scene.is_dialog:
        driver.press("Enter")


def by_dropped_deck(driver):
    driver.post(pygame.DROPFILE, file=str(data_folder("seeds") / "blackjack.deck"))
    driver.settle()


@pytest.mark.parametrize("redeal", [by_key, by_paste, by_dropped_deck])
@pytest.mark.parametrize("moves", [[], ["bet 10", "stay"]], ids=["at first", "after a round"])
def test_the_daily_game_cannot_be_dealt_again(open_app, redeal, moves):
    driver, _ = daily_page(open_app)
    driver.click("play", *moves)
    game = driver.session.play.game
    redeal(driver)
    assert driver.session.play.game is game
    assert driver.store.history_count() == 0


@pytest.mark.parametrize("redeal", [by_key, by_paste, by_dropped_deck])
def test_the_same_tricks_do_redeal_an_ordinary_game(open_app, redeal):
    driver = open_app(speed="off")
    driver.click("blackjack")
    game = driver.session.play.game
    redeal(driver)
    assert driver.session.play.game is not game

"""Deal numbers and deck files, given to the window."""

from pathlib import Path
from threading import current_thread, main_thread

import pygame
import pytest
from driver import stacked

from cardgui.gui.desktop import clipboard
from cardgui.gui.screens import deck_loader
from cardgui.model import CardTrick, PickACard, TwentyOne
from cardgui.model.core.dealer import Dealer
from cardgui.storage.opening import Opening

SHOE = Path(__file__).parents[1] / "deck-files" / "shoe-with-repeats.deck"


@pytest.mark.parametrize("key, game", [("1", TwentyOne), ("2", CardTrick), ("3", PickACard)])
def test_a_typed_number_deals_the_models_cards(open_app, key, game):
    driver = open_app()
    driver.press(key)
    assert driver.button("deal").label == f"Deal no. {driver.session.play.game.deal.number}"
    driver.press("D", *"1234567899", "Backspace", "0", "Enter")
    if game is not PickACard:  # Only that one has shown no card yet.
        driver.click("yes")
    assert driver.button("deal").label == "Deal no. 123456780"
    assert driver.session.play.game.steps == game(123456780, recorded=True).steps
    assert driver.session.play.practice


@pytest.mark.parametrize("pasted, number", [("Deal 4,096\n", 4096), ("tomorrow", None)])
def test_pasting(open_app, monkeypatch, pasted, number):
    monkeypatch.setattr(clipboard, "pasted", lambda: pasted)
    driver = open_app(Dealer(7))
    driver.press("1")
    driver.post_key("V", pygame.KMOD_LCTRL)
    driver.settle()
    assert number or "tomorrow" in driver.text
    driver.press("Enter")
    assert driver.session.play.game.deal.number == (number or 7)


def test_same_deal_again_is_the_same_cards_as_practice(open_app):
    driver = open_app()
    driver.press("1", "S")
    first = driver.session.play
    driver.press("R", "S")
    assert driver.session.play.id != first.id
    assert driver.session.play.game.view == first.game.view
    assert [record.practice for record in driver.store.history(0, 9)] == [True, False]
    assert driver.store.statistics(TwentyOne).played == 1


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.settle()


def test_a_dropped_deck_replaces_the_game_and_then_runs_out(open_app, tmp_path):
    (tmp_path / "two.deck").write_text("KS QS\n---\n9H 9D")
    driver = open_app()
    driver.press("1", "F1")
    drop(driver, tmp_path / "two.deck")
    driver.click("yes")
    assert "You\n20" in driver.text and driver.button("deal").label == "Prepared deck"
    driver.press("S", "Y")
    assert "You\n18" in driver.text
    driver.press("S", "Y")
    assert not driver.session.play.practice
    assert driver.store.history(0, 9)[-1].result == "abandoned"


@pytest.mark.parametrize(
    "content, cause", [(b"AS\nAS", "line 2"), (b"AS zork", "zork"), (b"\0\1\2\3" * 9, "binary")]
)
def test_a_bad_deck_is_a_notice_and_the_game_stays(open_app, tmp_path, content, cause):
    (tmp_path / "bad.deck").write_bytes(content)
    driver = open_app(stacked("twenty-one"))
    driver.press("1", "H")
    before = driver.text
    drop(driver, tmp_path / "bad.deck")
    assert cause in driver.text
    driver.press("Enter")
    assert driver.text == before and driver.store.history_count() == 0


def test_leaving_a_stacked_game_and_coming_back_continues_it(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.press("1", "H", "Esc", "1")
    assert driver.session.play.game.moves == ("hit",)


def test_decks_stay_with_the_first_game_opened(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.press("1", "S", "Esc", "2")
    assert not driver.session.play.practice and driver.session.play.game.deal.stacks == ()
    driver.press("Esc", "1")
    assert "You\n18" in driver.text


def test_no_frame_waits_for_a_dropped_deck(open_app, monkeypatch):
    threads = []
    monkeypatch.setattr(deck_loader, "_read", lambda *_: threads.append(current_thread()) or "No.")
    drop(open_app(), "any")
    assert len(threads) == 1 and main_thread() not in threads


def test_a_shoe_gets_the_decks_that_it_needs_and_fewer_are_refused_by_name(open_app):
    driver = open_app()
    driver.click("blackjack")
    drop(driver, SHOE)
    driver.click("house")
    assert driver.button("decks 6").checked
    driver.click("decks 2")
    assert "8S is listed 3 times, which is too many for a shoe of 2 decks" in driver.text
    driver.click("ok")
    assert driver.button("decks 6").checked
    driver.click("done", "bet 10")
    driver = open_app()
    driver.click("blackjack", "split", "stay")
    hands = [[card.code for card in bet.hand.faces] for bet in driver.session.play.game.view.hands]
    assert hands == [["8S", "3C"], ["8S", "8S"]]


@pytest.mark.parametrize("way_in", [[], ["twenty-one"], ["daily", "play"]], ids=str)
def test_a_shoe_is_refused_anywhere_else_and_does_not_wait_for_the_next_game(open_app, way_in):
    driver = open_app()
    driver.click(*way_in)
    drop(driver, SHOE)
    assert "listed twice" in driver.text or "more than once" in driver.text
    driver.press("Enter", "Esc", "Esc", "2")
    assert driver.button("deal").label != "Stacked deck"


def test_a_second_start_opens_its_game_and_the_one_that_was_open_waits(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.press("1", "H", "F1")
    driver.app.follow(Opening("trick", deal=7))
    driver.settle()
    assert driver.button("deal").label == "Deal no. 7"
    driver.app.follow(Opening(deal=8))
    driver.settle()
    assert (driver.session.play.game.name, driver.button("deal").label) == ("trick", "Deal no. 8")
    driver.press("Esc", "1")
    assert driver.session.play.game.moves == ("hit",)

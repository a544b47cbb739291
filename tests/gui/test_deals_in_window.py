"""Deal numbers and deck files, given to the window."""

from threading import current_thread, main_thread

import pygame
import pytest
from driver import stacked

from cardgui.gui.desktop import clipboard
from cardgui.gui.screens import deck_loader
from cardgui.model import CardTrick, PickACard, TwentyOne
from cardgui.model.core.dealer import Dealer


@pytest.mark.parametrize("key, game", [("1", TwentyOne), ("2", CardTrick), ("3", PickACard)])
def test_a_typed_number_deals_the_models_cards(open_app, key, game):
    driver = open_app()
    driver.press(key)
    assert driver.button("deal").label == f"Deal no. {driver.session.play.game.deal.number}"
    driver.press("D", *"1234567899", "Backspace", "0", "Enter")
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
    monkeypatch.setattr(
        deck_loader, "_read", lambda path: threads.append(current_thread()) or "No."
    )
    drop(open_app(), "any")
    assert len(threads) == 1 and main_thread() not in threads

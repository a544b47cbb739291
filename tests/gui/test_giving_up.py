"""No game is given up without a question, whichever way leads there."""

import pygame
import pytest

from cardgui.catalogue import GAMES
from cardgui.model import Court, CourtOptions
from cardgui.model.core.dealer import Dealer
from cardgui.resources import data_folder
from cardgui.storage.opening import Opening
from cardgui.storage.plays import Play

DECK = str(data_folder("seeds") / "twenty-one.deck")


def new_game(driver, name):
    driver.open(name)
    driver.press("F2")


def typed_number(driver, name):
    driver.open(name)
    driver.click("deal")
    driver.press("7", "Enter")


def dropped_deck(driver, name):
    driver.open(name)
    driver.press("F1")
    driver.post(pygame.DROPFILE, file=DECK)


def deck_that_waits(driver, name):
    driver.post(pygame.DROPFILE, file=DECK)
    driver.settle()
    driver.click("ok")
    driver.open(name)


def deal_that_waits(driver, name):
    driver.app.follow(Opening(deal=7))
    driver.open(name)


def start_with_a_deal(driver, name):
    driver.app.follow(Opening(name, deal=7))


def second_start_at_the_table(driver, name):
    driver.open(name)
    driver.app.follow(Opening(deal=7))


def play_this_deal(driver, name):
    rules = next(game.rules() for game in GAMES if game.listing.name == name)
    driver.store.save(Play(rules(7), practice=True), give_up=True)
    driver.press("H")
    driver.click("record 0")
    driver.press("P")


WAYS = [
    *(new_game, typed_number, dropped_deck, deck_that_waits, deal_that_waits),
    *(start_with_a_deal, second_start_at_the_table, play_this_deal),
]


def asked(open_app, game, way):
    """The window at the question, and the game that is at stake."""
    driver = open_app(speed="off")
    play = Play(game.rules()(1))
    play.game.apply(play.game.legal_moves()[0])
    if play.game.result:
        play = Play(game.rules()(1))  # The deal alone has shown some cards.
    driver.store.save(play)
    way(driver, game.listing.name)
    driver.settle()
    assert "will count as given up" in driver.text
    return driver, play


def given_up(driver):
    return [record.id for record in driver.store.history(0, 9) if not record.practice]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.listing.name)
def test_every_way_asks_and_enter_keeps_the_game(open_app, game, way):
    driver, play = asked(open_app, game, way)
    driver.press("Enter")
    assert (driver.session.play.id, driver.session.play.game.moves) == (play.id, play.game.moves)
    assert not driver.session.scene.is_dialog
    assert (given_up(driver), driver.session.chosen_deal) == ([], None)


@pytest.mark.parametrize("way", WAYS)
def test_agreeing_gives_it_up_for_the_cards_that_were_asked_for(open_app, way):
    driver, play = asked(open_app, GAMES[2], way)
    driver.click("yes")
    assert given_up(driver) == [play.id]
    assert driver.session.play.practice == (way is not new_game)


def test_a_game_of_which_nothing_was_seen_is_no_loss_and_leaves_no_record(open_app):
    driver = open_app()
    driver.press("3", "D", "7", "Enter")
    assert driver.session.play.game.deal.number == 7
    assert driver.store.history_count() == 0


def test_practice_with_no_move_is_no_loss_either(open_app):
    driver = open_app(Dealer(6))
    driver.press("1", "D", "7", "Enter")
    assert driver.session.play.game.deal.number == 7
    assert driver.store.history_count() == 0


@pytest.mark.parametrize("practice", [False, True])
def test_an_abandoned_run_is_listed_with_its_level_and_duels(open_app, practice):
    run = next(run for run in map(first_duel, range(50)) if run.view.beaten)
    driver = open_app()
    driver.store.save(Play(run, practice))
    driver.open("court")
    driver.press("F2", "Y")
    driver.session.close_all_but_the_menu()
    driver.press("H")
    assert driver.button("record 0").detail.startswith("Abandoned")
    assert "Level 1, 1 duel" in driver.button("record 0").detail
    assert driver.store.statistics(Court).facts == {}


def first_duel(deal):
    run = Court(deal, ["face 1"])
    while not (run.result or run.view.beaten):
        run.apply("stay")
    return run


def test_an_old_runs_way_of_counting_aces_is_not_dealt_again(open_app):
    old = Court(301, ["face 1"], options=CourtOptions(sleight="QD", one_high_ace=True))
    driver = open_app(speed="off")
    driver.store.save(Play(old), give_up=True)
    driver.press("H")
    driver.click("record 0")
    driver.press("P")
    assert driver.session.play.game.options == CourtOptions(sleight="QD")

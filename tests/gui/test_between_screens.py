"""What no transcript of a screen at rest can show: paging, motion, pixels and nearness."""

import math

import pygame
import pytest
from driver import stacked

from cardgui.gui.ui.outline import outline
from cardgui.model import PickACard, TwentyOne
from cardgui.storage.plays import Play
from cardgui.storage.settings import LOUDEST
from cardgui.words.controls import INSTRUCTIONS


def piles(driver):
    """The first card of each pile, by the pile's name."""
    return {spot.pile: spot for spot in reversed(driver.picture.cards.values())}


def apart(one, other):
    return math.dist((one.x, one.y), (other.x, other.y))


def test_a_setting_changed_by_its_key_shows_at_once(open_app):
    driver = open_app(volume=LOUDEST)
    driver.click("settings")
    chosen = [button.id for button in driver.picture.buttons if button.checked]
    driver.press("M")
    assert driver.session.settings.muted
    assert [button.id for button in driver.picture.buttons if button.checked] != chosen


def test_the_history_pages_through_every_game_and_each_tab_starts_at_its_newest(open_app):
    driver = open_app()
    deals = range(7001, 7013)
    for rules in TwentyOne, PickACard:
        for deal in deals:
            game = rules(deal)
            while game.legal_moves():
                game.apply(game.legal_moves()[-1 if rules is TwentyOne else 0])
            driver.store.save(Play(game))

    def listed():
        rows = [button.detail for button in driver.picture.buttons if "record" in button.id]
        return [deal for row in rows for deal in deals if str(deal) in row]

    driver.click("history", "twenty-one")
    newest = listed()
    assert newest[0] == deals[-1] and not driver.has("newer")
    driver.click("older")
    assert listed()[-1] == deals[0] and not driver.has("older")
    assert {*newest, *listed()} == set(deals)
    driver.click("newer")
    assert listed() == newest
    driver.click("older", "pick-a-card")
    assert listed() == newest


def test_the_screen_shows_through_the_veil_of_a_dialog(open_app):
    seen = []
    for game in "twenty-one", "trick":
        driver = open_app(speed="off")
        driver.click(game)
        driver.press("O")
        seen.append(pygame.image.tobytes(driver.screenshot(), "RGB"))
    assert seen[0] != seen[1]


def test_the_last_games_cards_are_swept_away_and_do_not_just_vanish(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.click("twenty-one", "stay")
    on_show = {spot.face for spot in driver.picture.cards.values()} - {None}
    driver.click("again", settle=False)
    assert on_show
    assert on_show <= {spot.face for spot in driver.session.scene.frame().cards.values()}


def test_in_blackjack_both_hands_are_of_one_size_and_the_stake_covers_no_card(open_app):
    driver = open_app(stacked("blackjack"), speed="off")
    driver.click("blackjack", "bet 10")
    dealers = piles(driver)["dealer"]
    yours = piles(driver)["hand 0"]
    assert yours.height == pytest.approx(dealers.height)
    for token in driver.picture.tokens.values():
        if token.chip and token.key[0][0] == "stake":
            assert abs(token.box.cy - yours.y) > yours.height / 2


def test_in_open_cards_the_computers_spare_card_lies_beside_its_own(open_app):
    driver = open_app(stacked("open-cards"), speed="off")
    driver.open("open-cards")
    driver.press("A", "1")
    at = piles(driver)
    assert apart(at["other"], at["computer"]) < apart(at["other"], at["player"])


def test_a_screen_reader_is_given_the_instructions_and_every_control(open_app):
    pytest.importorskip("accesskit", exc_type=ImportError)
    from cardgui.gui.access.nodes import Nodes

    driver = open_app()
    entries = outline(driver.picture, "")
    nodes = Nodes()
    nodes.start_scene()
    nodes.set_scene("A title", None, entries, None, driver.session.canvas)
    update = nodes.update()
    by_number = dict(update.nodes)
    assert by_number[update.tree.root].description == INSTRUCTIONS()
    assert {"A title", *(it.name for it in entries)} <= {it.label for it in by_number.values()}

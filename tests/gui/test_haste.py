"""Hasty clicks, typed words and stray keys do only what the player meant."""

import pytest
from driver import stacked

from cardgui.gui.shell.haste import TIME_TO_DECIDE, TIME_TO_SEE
from cardgui.model import PlayingCard
from cardgui.model.core.dealer import Dealer


def spades(*ranks):
    return Dealer(stacks=[[PlayingCard(rank, "S") for rank in ranks]])


def click(driver, box, times, apart):
    for _ in range(times):
        driver.tick(apart)
        driver.post_click((box.cx, box.cy))
        driver.tick(0)


@pytest.mark.parametrize("speed", ["normal", "off"])
def test_a_double_click_moves_once_and_does_not_sweep_the_result_away(open_app, speed):
    driver = open_app(spades(2, 13, 3, 12), speed=speed)
    driver.press("1")
    game, hit = driver.session.play.game, driver.button("hit").box
    driver.tick(1)
    click(driver, hit, 3, apart=0.1)
    assert game.moves == ("hit",)
    driver.tick(1)
    click(driver, hit, 4, apart=0.1)
    assert "You lose: bust!" in driver.text
    click(driver, hit, 1, apart=1)
    assert driver.session.play.game is not game


def test_a_choice_must_be_seen_and_ignored_clicks_do_not_put_it_off(open_app):
    driver = open_app(stacked("trick"))
    driver.press("2")
    game, column = driver.session.play.game, driver.button("column 1").box
    driver.tick(1)
    click(driver, column, 3, apart=0.3)
    assert len(game.moves) == 1
    click(driver, column, 6, apart=0.9 * TIME_TO_SEE)
    assert len(game.moves) == 3


@pytest.mark.parametrize("size", [(800, 600), (1000, 700), (1280, 720), (900, 1400)])
@pytest.mark.parametrize("coach", [False, True])
@pytest.mark.parametrize("structures", [False, True])
@pytest.mark.parametrize("large_text", [False, True])
def test_only_play_again_appears_under_hit_and_stay(open_app, size, coach, structures, large_text):
    settings = {"coach": coach, "structures": structures, "large_text": large_text}
    driver = open_app(stacked("twenty-one"), size=size, **settings)
    driver.press("1")
    hit, stay = driver.button("hit").box, driver.button("stay").box
    if not (structures or coach):
        hand = [spot.x for spot in driver.picture.cards.values() if spot.pile == "player"]
        assert sum(hand) / 2 == pytest.approx((hit.x + stay.right) / 2, abs=25)
    driver.press("S")
    again = driver.button("again").box
    assert (again.x, again.right) == pytest.approx((hit.x, stay.right), abs=8)


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_hit_and_stay_do_not_move_when_the_coach_comes(open_app, size):
    driver = open_app(stacked("twenty-one"), size=size)
    driver.press("1")
    before = driver.button("hit").box
    driver.press("C")
    assert driver.button("hit").box == pytest.approx(before, abs=8)


@pytest.mark.parametrize("ending", [(), ("Enter",)])
def test_a_typed_word_makes_exactly_its_move(open_app, ending):
    driver = open_app(stacked("twenty-one"))
    driver.press("1")
    game = driver.session.play.game
    for word in "HIT", "STAY":
        driver.press(*word, *ending, settle=False)
        assert driver.session.scene.is_behind
        driver.settle()
    assert driver.session.play.game is game and game.moves == ("hit", "stay")
    driver.press(*"STAY", settle=False)
    assert driver.session.play.game is game
    driver.press(*"YES", *ending, settle=False)
    driver.settle()
    assert driver.session.play.game is not game and driver.session.play.game.moves == ()
    driver.press("S", "F2", "S")
    driver.press(*"NO", *ending, settle=False)
    assert driver.session.scene.title == "Menu" and driver.store.history_count() == 3


@pytest.mark.parametrize(
    ("keys", "hint"),
    [
        ("1", "Press H to HIT"),
        ("1S", "Press Y to play again"),
        ("2", "Press 1, 2 or 3"),
        ("3", "Press A for a stack"),
        ("3A", "from 1 to 5"),
    ],
)
def test_a_stray_key_gets_a_hint_shown_and_spoken(open_app, monkeypatch, keys, hint):
    driver, said = open_app(), []
    driver.press(*keys)
    monkeypatch.setattr(driver.session, "say", said.append)
    assert hint not in driver.text
    driver.press("Q")
    assert hint in driver.text and hint in said[0]


def test_clicking_the_deck_hits(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.click("twenty-one", "deck")
    assert driver.session.play.game.moves == ("hit",)


@pytest.mark.parametrize("apart", [0.2, 0.6, 1.0])
def test_impatient_clicks_on_deal_never_draw_a_card_and_a_considered_one_does(open_app, apart):
    driver = open_app(spades(2, 9, 3, 8, 4))
    driver.press("4")
    game, deal = driver.session.play.game, driver.button("bet 10").box
    pointer = deal.at_most(deal.w / 2).cut_right(deal.w / 4).strip
    driver.tick(1)
    click(driver, pointer, 12, apart)
    assert game.moves == ("bet 10",)
    click(driver, pointer, 1, apart=TIME_TO_DECIDE + 0.1)
    assert game.moves == ("bet 10", "hit")

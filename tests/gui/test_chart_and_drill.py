"""The strategy chart and the drill tell the truth, in whatever words."""

import pytest

from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Panel
from cardgui.model import Blackjack, HouseRules
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.deals import Deal
from cardgui.model.games.blackjack.situations import ROWS, UP_CARDS, Situation, best_moves
from cardgui.storage.plays import Play
from cardgui.words.games.blackjack import coach as words
from cardgui.words.games.blackjack.play import MOVES

HARD_8_V_10 = Situation("hard", 8, 10)
SOFT_13_V_7 = Situation("soft", 13, 7)
CARDS = {HARD_8_V_10: "5S KH 3D 9C", SOFT_13_V_7: "AS 7H 2D KC"}


def after_staying_on(open_app, *situations):
    """The window at Blackjack's table, for a player who has made just these mistakes."""
    driver = open_app(speed="off")
    for situation in situations:
        stack = [CARDS_BY_CODE[code] for code in CARDS[situation].split()]
        game = Blackjack(Deal(1, [stack]), ["bet 10", "stay", "leave"])
        driver.store.save(Play(game))
    driver.settle()
    driver.click("blackjack")
    return driver


def open_chart(driver):
    driver.click("chart")
    while driver.session.background.worker.is_busy:
        driver.settle()


def cells(picture):
    """The label in each cell, found as a player finds it: by its row's and column's headings."""
    found = {}
    for family, rows in ROWS.items():
        area = next(it.box for it in picture.readings if it.name == words.FAMILIES[family]())
        labels = [it for it in picture.labels if area.holds((it.box.cx, it.box.cy))]
        left = min(it.box.x for it in labels)
        top = min(it.box.y for it in labels if it.text == words.card_name(UP_CARDS[0]))
        across = {it.text: it.box.cx for it in labels if it.box.y == top}
        down = {it.text: it.box.cy for it in labels if it.box.x == left}
        for row in rows:
            for up_card in UP_CARDS:
                point = across[words.card_name(up_card)], down[words.row_name(family, row)]
                found[Situation(family, row, up_card)] = next(
                    it for it in labels if it.box.holds(point)
                )
    return found


def ringed(picture):
    rings = [it.box for it in picture.fixed if isinstance(it, Panel) and it.fill == theme.CLEAR]
    return {
        situation
        for situation, label in cells(picture).items()
        if any(label.box.holds((ring.cx, ring.cy)) for ring in rings)
    }


def test_each_cell_holds_the_best_move_and_only_the_mistakes_are_ringed(open_app):
    driver = after_staying_on(open_app, HARD_8_V_10, SOFT_13_V_7)
    open_chart(driver)
    moves = {letter(): move for move, letter in words.LETTERS.items()}
    shown = {situation: moves[label.text] for situation, label in cells(driver.picture).items()}
    best = {}
    for up_card in UP_CARDS:
        best |= best_moves(up_card, HouseRules())
    assert shown == best
    assert shown[HARD_8_V_10] == "hit"
    assert shown[Situation("hard", 11, 6)] == "double"
    assert shown[Situation("hard", 16, 10)] == "surrender"
    assert shown[Situation("hard", 17, 10)] == "stay"
    assert shown[Situation("pair", 8, 6)] == "split"
    assert ringed(driver.picture) == {HARD_8_V_10, SOFT_13_V_7}


def test_with_no_mistakes_there_is_no_ring_and_no_drill(open_app):
    driver = after_staying_on(open_app)
    open_chart(driver)
    assert ringed(driver.picture) == set()
    assert not driver.has("practise")


@pytest.mark.parametrize("situation", CARDS)
def test_the_drill_deals_the_missed_hand_and_shows_a_mistake_only_once_it_is_made(
    open_app, situation
):
    driver = after_staying_on(open_app, situation)
    driver.click("practise")
    correction = words.BETTER(move=MOVES["hit"]())
    assert Situation.of(driver.session.scene.shown_step.view.position) == situation
    assert correction not in driver.text
    driver.click("stay")
    assert correction in driver.text
    assert any("Hitting " in sentence for sentence in driver.session.announcements)


def test_the_drill_praises_the_best_move(open_app):
    driver = after_staying_on(open_app, HARD_8_V_10)
    driver.click("practise", "hit")
    assert words.RIGHT(move=MOVES["hit"]()) in driver.text

"""What a table lights, dims or points to is the right thing. A transcript cannot say so."""

import pytest
from driver import stacked

from cardgui.gui.ui import theme
from cardgui.model.classroom.benches import Workshop
from cardgui.model.classroom.tracing import SourceLine
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.dealer import Dealer
from cardgui.words.classroom.source import lines_of

WHOLE_DECK = set(CARDS_BY_CODE)


def dealt(codes):
    return Dealer(1, [[CARDS_BY_CODE[code] for code in codes.split()]])


def undimmed(driver):
    spots = driver.picture.cards.values()
    return {spot.face.code for spot in spots if spot.face and not spot.dim}


def lettered_in(driver, ink):
    return [label.text for label in driver.picture.labels if label.ink == ink]


def nodes(driver):
    return {token.face.code for token in driver.picture.tokens.values() if token.face}


@pytest.fixture
def tree(open_app):
    """The classroom's search tree, as it starts."""
    driver = open_app(speed="off")
    driver.press("C", "4")
    assert nodes(driver) == {"2D", "4C", "5S", "7H", "9C", "JS", "KH"}
    return driver


@pytest.mark.parametrize("method", ["find", "remove"])
def test_to_seek_a_card_the_picker_lights_those_that_are_there(tree, method):
    held = nodes(tree)
    tree.click(method)
    assert undimmed(tree) == held


def test_to_add_a_card_the_picker_lights_those_that_are_not_there(tree):
    held = nodes(tree)
    tree.click("insert")
    assert undimmed(tree) == WHOLE_DECK - held


def test_a_typed_rank_lights_only_its_likely_cards_and_a_suit_takes_one(tree):
    tree.click("insert")
    tree.press("7")
    assert undimmed(tree) == {"7S", "7D", "7C"}
    tree.press("D")
    assert "7D" in nodes(tree)


def test_a_random_card_to_remove_is_one_that_is_there(tree):
    for left in reversed(range(7)):
        tree.click("remove", "random")
        assert len(nodes(tree)) == left


def test_the_call_stack_lights_the_newest_call(tree):
    tree.press("K", "I", "L", "L")
    assert "in_order(7H)" in lettered_in(tree, theme.IVORY)
    assert lettered_in(tree, theme.INK) == ["if node is None:", "in_order(4C)", "is running"]


def test_the_code_on_show_has_no_docstring_and_no_example():
    for bench in Workshop().benches.values():
        for method in bench.kit.methods:
            heading = SourceLine.heading(bench.function(method))
            code = "\n".join(lines_of(heading.module, heading.start).values())
            assert code.startswith(f"def {method}(")
            assert ">>>" not in code
            assert '"""' not in code


@pytest.mark.parametrize(
    ("yours", "theirs", "sign", "ringed"),
    [("KH", "2S", ">", ["KH"]), ("2S", "KH", "<", ["KH"]), ("5H", "8S", "=", [])],
)
def test_pick_a_cards_sign_and_ring_go_to_the_higher_card(open_app, yours, theirs, sign, ringed):
    driver = open_app(dealt(f"{yours} 3C 4C 5C 6C {theirs}"), speed="off")
    driver.click("pick-a-card", "version B", "pick 1")
    spots = {spot.face.code: spot for spot in driver.picture.cards.values() if spot.face}
    [between] = [label for label in driver.picture.labels if label.text in ("<", "=", ">")]
    assert spots[yours].x < between.box.cx < spots[theirs].x
    assert between.text == sign
    assert [code for code, spot in spots.items() if spot.ringed] == ringed


def test_the_tricks_fan_lights_the_middle_place_of_21(open_app):
    driver = open_app(stacked("trick"), speed="off", structures=True)
    driver.click("trick")
    driver.press("1", "2", "1")
    assert driver.session.play.game.result == "found"
    assert [text for text in lettered_in(driver, theme.BRASS) if text.isdecimal()] == ["11"]


def test_after_a_split_the_hand_that_waits_is_dimmed(open_app):
    driver = open_app(dealt("8S 6H 8D KD 3C 2C"), speed="off")
    driver.click("blackjack", "bet 10", "split")
    assert undimmed(driver) == {"6H", "8S", "3C"}
    driver.click("stay")
    assert undimmed(driver) == {"6H", "8D", "2C"}


@pytest.mark.parametrize(("hole", "amounts"), [("KD", [50, 150]), ("7D", [50])])
def test_insurance_is_half_the_bet_and_comes_back_trebled_if_it_wins(open_app, hole, amounts):
    driver = open_app(dealt(f"10S AH 9D {hole}"))
    driver.click("blackjack", "chip 100", "bet 100")
    driver.click("insure", settle=False)
    seen = set()
    for _ in driver.frames():
        tokens = driver.picture.tokens.values()
        seen.add(sum(token.chip for token in tokens if token.key[0] == "insurance"))
    assert sorted(seen - {0}) == amounts

"""What the Court's table shows, in worked hands against the Jack of Clubs unless said otherwise.

A hand is dealt to the player, the opponent, the player and the opponent. The draws follow.
"""

import pytest

from cardgui.gui.games.court import drawings
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Prop
from cardgui.model import Court, CourtOptions, Deal
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.storage.plays import Play
from cardgui.words.games.court.courtiers import twist_of
from cardgui.words.games.court.play import WORDS

LOST_HANDS = ["2C 10C 3C 9C", "2D 10D 3D 9D", "2H 10H 3H 9H", "2S 10S 3S 9S"]


def run(cards, *moves, **options):
    deal = Deal(1, (tuple(CARDS_BY_CODE[code] for code in f"{cards} JC".split()),))
    return Court(deal, ["face 1", *moves], options=CourtOptions(**options), recorded=True)


@pytest.fixture
def sit_at(open_app):
    def sit_at(game):
        driver = open_app(speed="off")
        driver.store.save(Play(game, practice=True))
        driver.open("court")
        return driver

    return sit_at


def pile(driver, name):
    spots = driver.picture.cards.values()
    return {spot.face.code: spot for spot in spots if spot.pile == name and spot.face}


def tokens(driver, shapes):
    return sum(token.shapes == shapes for token in driver.picture.tokens.values())


def tips(driver):
    return {tip.owner: tip.text for tip in driver.picture.tips}


@pytest.mark.parametrize(
    "level, losses, hearts, places", [(1, 0, 5, 5), (1, 1, 4, 5), (1, 4, 1, 5), (2, 1, 3, 4)]
)
def test_there_is_a_heart_for_each_life_and_a_place_for_each_at_the_start(
    sit_at, level, losses, hearts, places
):
    driver = sit_at(run(" ".join(LOST_HANDS), *["stay"] * losses, level=level))
    props = [item.shapes for item in driver.picture.fixed if isinstance(item, Prop)]
    assert tokens(driver, drawings.HEART) == hearts
    assert props.count(drawings.LOST_HEART) == places
    assert ("Your last life" in driver.text) == (hearts == 1)


@pytest.mark.parametrize("card, coins", [("8S", 0), ("9S", 1), ("AS", 2)])
def test_there_is_a_coin_for_each_point(sit_at, card, coins):
    driver = sit_at(run(f"10S 10H {card} 8H", "stay"))
    assert tokens(driver, drawings.COIN) == coins


@pytest.mark.parametrize("by_key", [False, True])
def test_pickpocket_takes_the_opponents_card_and_is_then_shown_as_used(sit_at, by_key):
    driver = sit_at(run("10S AH KS 8H 10D", sleight="QC"))
    assert not pile(driver, "sleights")["QC"].dim
    assert "used it" not in tips(driver)["sleight QC"]
    if by_key:
        driver.press("T")
    else:
        driver.click("steal")
    assert list(pile(driver, "sleeve")) == ["AH"]
    assert list(pile(driver, "opponent")) == ["10D"]
    assert not driver.has("steal")
    assert pile(driver, "sleights")["QC"].dim
    assert "You have used it in this duel." in tips(driver)["sleight QC"]


def test_without_pickpocket_the_opponents_card_is_no_button(sit_at):
    assert not sit_at(run("10S AH KS 8H")).has("steal")


def test_every_legal_move_has_a_button(sit_at):
    game = run("2S 8D 9H 10C 10D  5H 10S 4C QD", "palm 1", "hit", "stay", sleight="QC")
    moves = {button.move for button in sit_at(game).picture.buttons if button.move}
    assert moves == {"hit", "stay", "palm 1", "palm 2", "play 1", "steal"}


@pytest.mark.parametrize(
    "card, shown, typed",
    [
        ("AD", "Next: Ace to 6", "LOW"),
        ("6D", "Next: Ace to 6", "LOW"),
        ("7D", "Next: 7 or more", "HIGH"),
        ("KD", "Next: 7 or more", "HIGH"),
    ],
)
def test_peek_tells_the_truth_on_the_table_aloud_and_in_the_terminal(sit_at, card, shown, typed):
    game = run(f"2S 3S 4S 5S {card}", sleight="JH")
    assert shown in WORDS.spoken_prompt(game.steps[-1])
    assert f"THE NEXT CARD IS {typed}." in WORDS.dialogue.question(game.view)
    driver = sit_at(game)
    assert shown in driver.text
    driver.click("hit")
    assert card in pile(driver, "player")


def test_without_peek_nothing_is_said_of_the_next_card(sit_at):
    assert "Next:" not in sit_at(run("2S 3S 4S 5S 6S")).text


@pytest.mark.parametrize("card, is_ringed", [("6S", True), ("5S", False)])
def test_a_sleeve_card_is_ringed_only_if_it_makes_21(sit_at, card, is_ringed):
    driver = sit_at(run(f"4S 10H {card} 8H", sleight="JC"))
    assert pile(driver, "sleeve")["AC"].ringed == is_ringed


def test_the_twist_lights_up_when_it_acts(sit_at):
    def is_lit(driver):
        (label,) = (it for it in driver.picture.labels if it.text == twist_of("JS"))
        return label.ink == theme.INK

    driver = sit_at(run("2D KH 3D AH 4D JS"))
    assert not is_lit(driver)
    driver.click("palm 1")
    assert is_lit(driver)
    driver.click("hit")
    assert not is_lit(driver)


def test_two_aces_with_near_miss_are_shown_and_explained_as_20(sit_at):
    driver = sit_at(run("AS 10H AD 8H", sleight="QD"))
    totals = {label.pop: label.text for label in driver.picture.labels}
    assert totals["player"] == "20"
    assert "You are one over, which counts as 20." in driver.text
    assert tips(driver)["palm 1"] == "Palm it, and you have 11"

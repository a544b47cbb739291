"""What the Court's table shows, in worked hands against the Jack of Clubs unless said otherwise.

A hand is dealt to the player, the opponent, the player and the opponent. The draws follow.
"""

from types import SimpleNamespace

import pygame
import pytest
from detours_court import LONG_RUN, LONG_RUNS_OPTIONS, long_runs_move
from test_court_twists import duel

from cardgui.gui.games.court import drawings, overlays
from cardgui.gui.games.court.earnings import save_earnings
from cardgui.gui.games.court.table import CourtTable
from cardgui.gui.playback.arrangement import Surround, arrange
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import LEAST_CANVAS
from cardgui.gui.ui.picture import Picture, Prop
from cardgui.model import Court, CourtOptions, Deal
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.games.court.earnings import Earnings
from cardgui.model.games.court.view import CourtKind
from cardgui.storage.plays import Play
from cardgui.words.games.court.courtiers import twist_of
from cardgui.words.games.court.play import WORDS
from cardgui.words.games.court.voices import speech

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


def props(driver):
    return [item.shapes for item in driver.picture.fixed if isinstance(item, Prop)]


def tips(driver):
    return {tip.owner: tip.text for tip in driver.picture.tips}


@pytest.mark.parametrize(
    "level, losses, hearts, places", [(1, 0, 5, 5), (1, 1, 4, 5), (1, 4, 1, 5), (2, 1, 3, 4)]
)
def test_there_is_a_heart_for_each_life_and_a_place_for_each_at_the_start(
    sit_at, level, losses, hearts, places
):
    driver = sit_at(run(" ".join(LOST_HANDS), *["stay"] * losses, level=level))
    assert tokens(driver, drawings.HEART) == hearts
    assert props(driver).count(drawings.LOST_HEART) == places
    assert ("Your last life" in driver.text) == (hearts == 1)


@pytest.mark.parametrize("card, coins", [("8S", 0), ("9S", 1), ("AS", 2)])
def test_there_is_a_coin_for_each_point(sit_at, card, coins):
    driver = sit_at(run(f"10S 10H {card} 8H", "stay"))
    assert tokens(driver, drawings.COIN) == coins


@pytest.mark.parametrize("by_key", [False, True])
def test_pickpocket_takes_the_opponents_card_and_is_then_shown_as_used(sit_at, by_key):
    driver = sit_at(run("10S AH KS 8H 10D", sleight="QC"))
    assert "Pickpocket" in driver.text and drawings.CROSS not in props(driver)
    assert "used it" not in tips(driver)["sleight QC"]
    if by_key:
        driver.press("P")
    else:
        driver.click("steal")
    assert list(pile(driver, "sleeve")) == ["AH"]
    assert list(pile(driver, "opponent")) == ["10D"]
    assert not driver.has("steal")
    assert drawings.CROSS in props(driver)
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


def against(courtier, cards, *moves, **options):
    """The run is not saved, so its table is laid out directly."""
    game = duel(courtier, cards, *moves, **options)
    picture = Picture()
    CourtTable().lay_out(game.steps[-1], arrange(LEAST_CANVAS, Surround()), picture)
    return SimpleNamespace(picture=picture, text="\n".join(it.text for it in picture.labels))


def test_a_card_that_waits_and_one_that_would_bust_each_have_a_badge(sit_at):
    driver = sit_at(
        run("KS 8D 9H 9C 10D  QH 10S 2C 7C 5S", "palm 1", "hit", "stay", "hit", "palm 2")
    )
    sleeve = pile(driver, "sleeve")
    assert (sleeve["KS"].overlay, sleeve["2C"].overlay) == (overlays.BUSTS, overlays.WAITS)


def test_the_palms_left_are_shown_and_the_last_card_must_stay(sit_at):
    driver = sit_at(run("KS 8D 9H 9C", sleight="JS"))
    assert "Palms left: 2" in driver.text
    driver.click("palm 1")
    assert "Palms left: 1" in driver.text
    assert tips(driver)["kept 1"] == "One card must stay in your hand"


def test_no_tip_scolds_a_player_who_has_just_palmed(sit_at):
    driver = sit_at(run("KS 8D 9H 9C 2D", "hit", "palm 1"))
    assert "Palms left: 0" in driver.text and list(tips(driver)) == ["waiting 1", "hit"]


def test_the_queen_of_hearts_badge_is_on_every_heart_of_yours():
    table = against("QH", "9H 5H KH 9C 2S", "hit", "palm 1")
    badged = {
        spot.face.code
        for spot in table.picture.cards.values()
        if overlays.COUNTS_ONE in spot.overlay
    }
    assert badged == {"9H", "KH"}


@pytest.mark.parametrize(("sleight", "true"), [("KD", "exactly 25"), ("QD", "26 is 24")])
def test_a_sleights_tip_goes_by_the_queen_of_diamonds_limit(sleight, true):
    assert true in tips(against("QD", "9H 5H KH 9C", sleight=sleight))[f"sleight {sleight}"]


def test_the_felt_says_what_a_loss_would_cost_now():
    assert "A loss costs 1 life." in against("KD", "9H 5H KH 9C").text
    assert "A loss costs 2 lives." in against("KD", "9H 5H KH 9C", "palm 1").text


@pytest.mark.parametrize("is_owned", [False, True])
def test_the_last_king_offers_to_unlock_only_a_sleight_that_is_not_owned(open_app, is_owned):
    game = Court(LONG_RUN, options=LONG_RUNS_OPTIONS)
    while not (game.view.is_choosing and game.view.duel == 6):
        game.apply(long_runs_move(game.view))
    driver = open_app(speed="off")
    save_earnings(driver.session, Earnings(dict.fromkeys(game.view.offered * is_owned, 1)))
    driver.store.save(Play(game))
    driver.open("court")
    driver.click("go on")
    assert driver.text.count("Win to unlock") == (0 if is_owned else 2)


def test_the_cards_gone_are_those_seen_and_never_a_hole_card(sit_at):
    driver = sit_at(run("KS 8D 9H AC 5D  2S 3S 4S 6S", "hit"))
    assert "Your chance" not in driver.text and tips(driver)["hit"] == "No card can bust you"
    driver.click("gone")
    left = {spot.face.code for spot in driver.picture.cards.values()}
    assert set(CARDS_BY_CODE) - left == {"KS", "8D", "9H", "5D", "2S", "3S", "4S"}


def test_hit_says_the_chance_of_a_bust_among_the_unseen_cards(sit_at):
    # With 20, only the four Aces are safe, of 49 cards.
    assert tips(sit_at(run("KS 8D QH AC")))["hit"] == f"Your chance of a bust is {45 / 49:.0%}"


def drag(driver, id, to):
    box = driver.button(id).box
    driver.now += 1
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.position((box.cx, box.cy)), button=1)
    driver.post(pygame.MOUSEMOTION, pos=driver.position(to), rel=(0, 0), buttons=(1, 0, 0))
    driver.tick()
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.position(to), button=1)
    driver.settle()


def test_a_card_can_be_dragged_to_and_from_the_sleeve_and_goes_back_from_anywhere_else(sit_at):
    driver = sit_at(run("KS 8D 9H 9C", sleight="JC"))
    hand = driver.button("palm 2").box
    sleeve = driver.button("play 1").box
    before = pile(driver, "player")
    drag(driver, "palm 1", (hand.cx, hand.y - hand.h))
    assert pile(driver, "player") == before
    drag(driver, "palm 2", (sleeve.cx, sleeve.cy))
    drag(driver, "play 1", (hand.cx, hand.cy))
    assert driver.session.play.game.moves == ("face 1", "palm 2", "play 1")


def heard(driver, *keys):
    driver.session.last_news.close()
    driver.press(*keys)
    return " ".join(driver.session.last_news.sentences)


def test_a_refused_key_is_answered_with_the_keys_that_work(sit_at):
    driver = sit_at(run("KS 8D 9H 9C"))
    assert heard(driver, "Q") == "HIT: H. STAY: S. To palm a card, press 1 or 2."
    driver.press("1")
    assert heard(driver, "1") == "HIT: H. STAY: S."


def test_resuming_says_all_that_is_needed_to_play_on(sit_at):
    said = " ".join(sit_at(run("KS 8D 9H 9C", sleight="JC")).session.last_news.sentences)
    for needed in (
        "Duel 1 of 6",
        "5 lives",
        twist_of("JC"),
        "0 of 3",
        "8 of Diamonds, One card face down",
        "King of Spades, 9 of Hearts, Total 19",
        "Your sleeve: Ace of Clubs",
    ):
        assert said.count(needed) == 1


def test_a_new_hands_total_is_said_once(sit_at):
    said = heard(sit_at(run("KS 8D 9H 9C  7S 2D 6H 3D")), "S")
    assert (said.count("You have 13"), said.count("You have 7")) == (1, 0)


def test_the_lesson_tells_a_listener_which_key_to_press_and_that_a_bust_is_final(open_app):
    driver = open_app(speed="off")
    driver.open("court")
    said = " ".join(driver.session.last_news.sentences)
    assert "Press 1." in said
    said += "".join(heard(driver, key) for key in "1HS2")
    assert "Press Q." in said and "too late to palm" in said and "lick" not in said


@pytest.mark.parametrize("first", ["10S", "9S", "8S"])
def test_the_jack_of_clubs_never_says_that_he_would_have_drawn_when_he_did(first):
    def line(cards):
        steps = run(cards, "stay").steps
        return next(speech(it.view) for it in steps if it.event.kind is CourtKind.SCORED)

    assert "would have drawn" not in line(f"{first} 2D KH 3D 4D")
    assert any("would have drawn" in line(f"{it} 10D KH 7D") for it in ("10S", "9S", "8S"))

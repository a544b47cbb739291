"""Each game, played to its end through the real loop by posted clicks and keys."""

import pygame
import pytest
from benchmark_games import twenty_four_ties
from detours import LONGEST_HAND, PICKS
from driver import stacked

from cardgui.model.core.dealer import Dealer


def faces(driver, pile):
    spots = sorted(driver.picture.cards.values(), key=lambda spot: spot.z)
    return [spot.face.code for spot in spots if spot.pile == pile]


def test_twenty_one_by_mouse(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.click("twenty-one")
    assert faces(driver, "player") == ["5D", "AH"]
    assert "Ace = 11" in driver.text and faces(driver, "computer") == []
    driver.click("hit")
    assert "You\n13" in driver.text and "Your Ace now counts 1" in driver.text
    driver.click("hit", "hit", "hit", "stay")
    assert faces(driver, "computer") == ["KC", "9D"]
    assert "Your 21 beats the computer's 19." in driver.text
    driver.click("again", "stay")
    assert "The computer's 20 beats your 18." in driver.text
    driver.click("again", "hit")
    assert "You lose: bust!\nYour 22 is over 21" in driver.text and faces(driver, "computer") == []
    driver.click("again", "hit", "stay")
    assert "You lose on a tie" in driver.text
    driver.click("again", "stay")
    assert "The computer busts with 26." in driver.text
    driver.click("leave")
    assert driver.session.scene.title == "Menu"


def test_twenty_one_by_keys(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.press("1", *"HHHHS", "Y", "S", "Enter", "H")
    assert "You lose: bust!" in driver.text
    driver.press("N")
    assert driver.session.scene.title == "Menu"


def test_the_trick_by_mouse(open_app):
    driver = open_app(stacked("trick"))
    driver.click("trick")
    assert " ".join(faces(driver, "column 1")) == "QS 5S 2D 5H 3C 4H JC"
    for round, column in enumerate((1, 2, 1), 1):
        assert f"Round {round} of 3" in driver.text
        assert not driver.has("explain")
        box = driver.button(f"column {column}").box
        driver.post_click((box.x + 3, box.bottom - 3))  # Anywhere on a column will do.
        driver.settle()
    assert faces(driver, "shown") == ["QS"]
    assert "Queen of Spades" in driver.text


def test_answers_that_fit_no_card_get_a_friendly_word(open_app):
    driver = open_app(stacked("trick"))
    driver.press("2", "2", "3", "3")
    assert "No card fits those three answers." in driver.text
    assert not any(spot.face for spot in driver.picture.cards.values())
    assert driver.has("again")


def test_pick_a_card_by_mouse(open_app):
    driver = open_app(stacked("pick-a-card"))
    driver.click("pick-a-card")
    assert "How to play" in driver.text
    driver.click("version A")
    assert not driver.has("switch")
    driver.click(*PICKS[:-2])
    assert "13 + 4 for Hearts = 17" in driver.text and "14 + 2 for Clubs = 16" in driver.text
    driver.click(*PICKS[-2:])
    assert "The final score is 5 to 1." in driver.text and "Highest" not in driver.text
    driver.click("extremes")
    assert (faces(driver, "highest"), faces(driver, "lowest")) == (["KH"], ["2S"])


def test_totals_and_verdicts_never_come_before_their_cards(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.press("1", *"HHHH")
    driver.session.play.practice = False
    driver.press("S", settle=False)
    seen = set()
    for _ in driver.frames():
        frame = driver.session.scene.frame()
        landed = [s for s in frame.cards.values() if s.pile == "computer" and not s.art_height]
        total = next((label.text for label in frame.labels if label.pop == "computer"), "0")
        seen.add((len(landed), total))
        assert ("21 in 6" in driver.text) == ("Won 1" in driver.text)
        assert "21 in 6" not in driver.text or len(landed) == 2
    assert seen == {(0, "0"), (1, "10"), (2, "19")}


@pytest.mark.parametrize("use", ["key", "click"])
def test_input_during_an_animation_skips_it_and_is_no_move(open_app, use):
    driver = open_app(stacked("twenty-one"))
    driver.press("1")
    for _ in range(2):
        (driver.press if use == "key" else driver.click)(
            "H" if use == "key" else "hit", settle=False
        )
    assert driver.session.play.game.moves == ("hit",)
    assert not driver.session.scene.is_behind and "You\n13" in driver.text


def test_a_click_needs_press_and_release_on_the_same_button(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.press("1")
    for kind, id in (pygame.MOUSEBUTTONDOWN, "hit"), (pygame.MOUSEBUTTONUP, "stay"):
        box = driver.button(id).box
        driver.post(kind, pos=driver.position((box.cx, box.cy)), button=pygame.BUTTON_LEFT)
    driver.settle()
    assert driver.session.play.game.moves == ()


@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_RALT, pygame.KMOD_LGUI])
def test_a_key_with_a_modifier_makes_no_move(open_app, modifier):
    driver = open_app(stacked("twenty-one"))
    driver.press("1")
    driver.post_key("H", modifier)
    driver.settle()
    assert driver.session.play.game.moves == ()


def test_clicks_land_true_on_a_hidpi_screen(open_app, monkeypatch):
    driver = open_app(stacked("trick"), size=(1600, 1200))
    monkeypatch.setattr(type(driver.app.window), "pixels_per_point", 2)
    driver.click("trick")
    box, scale = driver.button("column 3").box, driver.session.canvas.scale
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        driver.post(kind, pos=(box.cx * scale / 2, box.cy * scale / 2), button=pygame.BUTTON_LEFT)
    driver.settle()
    assert driver.session.play.game.moves == ("column 3",)


def test_eleven_cards_all_show_their_index_at_800_by_600(open_app):
    driver = open_app(Dealer(stacks=[LONGEST_HAND]))
    driver.press("1", *"H" * 9)
    hand = [spot for spot in driver.picture.cards.values() if spot.pile == "player"]
    width = hand[0].height * 0.71
    assert len(hand) == 11
    assert hand[1].x - hand[0].x >= 0.21 * width
    assert hand[0].x > width / 2 and hand[-1].x + width / 2 < driver.session.canvas.width


def test_with_animation_off_nothing_is_ever_between_two_places(open_app):
    driver = open_app(stacked("twenty-one"), speed="off")
    for key in "1HHHHS":
        driver.press(key, settle=False)
        pictures = [pygame.image.tobytes(driver.app.window.surface, "RGB") for _ in driver.frames()]
        assert len(pictures) == 1
    assert "21 in 6 cards!" in driver.text


def test_a_win_never_blocks_play_again(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.press("1", *"HHHH")
    driver.press("S", settle=False)
    next(None for _ in driver.frames() if driver.session.effects.is_flourishing)
    driver.press("Y")
    assert faces(driver, "player") == ["8H", "QS"]


def test_escape_leaves_the_game_as_its_button_says_and_only_at_the_menu_leaves_full_screen(
    open_app,
):
    driver = open_app()
    driver.press("1", "F11")
    assert driver.app.window.is_full_screen
    driver.press("Esc")
    assert driver.app.window.is_full_screen and driver.session.scene.title == "Menu"
    driver.press("Esc")
    assert not driver.app.window.is_full_screen


def test_help_lists_the_keys_that_the_screen_declares(open_app):
    driver = open_app()
    driver.press("1", settle=False)
    driver.press("?")
    keys = next(reading for reading in driver.picture.readings if reading.name == "Keys")
    assert {"H: HIT", "S: STAY", "C: Coach", "M: Sound on or off"} <= set(keys.entries)


def test_round_25_shuffles_a_new_deck_and_leaves_the_discards_alone(open_app):
    driver = open_app(Dealer(1, [twenty_four_ties()]), speed="off")
    driver.press("3", "B", *"1" * 23)
    driver.session.change(speed="normal")
    driver.press("1", settle=False)
    piles = set()
    for _ in driver.frames(0.1):
        frame = driver.session.scene.frame()
        piles |= {spot.pile for tag, spot in frame.cards.items() if tag <= 52 and spot.face}
        piles |= {"riffled" for _ in frame.packets}
    assert piles == {"player", "computer", "discards", "riffled"}
    assert "Round 25" in driver.text and "Queue of 47" in driver.text


def test_the_old_verdict_goes_as_soon_as_its_cards_are_swept_up(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.press("1", "S")
    assert "You lose" in driver.text
    driver.press("Y", settle=False)
    frame = driver.session.scene.frame()
    assert any(spot.face for spot in frame.cards.values())
    texts = {label.text for label in frame.labels}
    assert "Shuffling…" in texts and "You lose" not in texts

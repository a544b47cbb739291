"""What a player who uses a screen reader presses, and is told."""

import pygame
import pytest
from driver import stacked


def told(driver, *keys):
    driver.session.announcements.clear()
    driver.press(*keys)
    return driver.session.announcements


def readings(driver):
    return {reading.name: reading.entries for reading in driver.picture.readings}


@pytest.mark.parametrize("modifier", [pygame.K_INSERT, pygame.K_CAPSLOCK, pygame.K_KP_0])
def test_no_key_does_anything_while_a_readers_modifier_is_held(open_app, modifier):
    driver = open_app(stacked("twenty-one"))
    driver.press("1")
    driver.app.inputs.has_reader = True
    game = driver.session.play.game
    driver.post(pygame.KEYDOWN, key=modifier, mod=0)
    driver.press("H", "S", "Enter", "Space", "F2", "M", "Esc", settle=False)
    assert driver.session.play.game is game and game.moves == ()
    assert not driver.session.settings.muted
    driver.post(pygame.KEYUP, key=modifier, mod=0)
    driver.press("H")
    assert game.moves == ("hit",)


def test_a_modifier_that_is_let_go_in_another_window_is_not_held_for_ever(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.app.inputs.has_reader = True
    driver.post(pygame.KEYDOWN, key=pygame.K_INSERT, mod=0)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.press("1")
    assert driver.has("hit")


@pytest.mark.parametrize(("has_reader", "seconds"), [(False, 0), (True, 4.1)])
def test_a_lost_release_of_caps_lock_leaves_the_keyboard_alive(open_app, has_reader, seconds):
    driver = open_app(stacked("twenty-one"))
    driver.app.inputs.has_reader = has_reader
    driver.post(pygame.KEYDOWN, key=pygame.K_CAPSLOCK, mod=0)
    driver.tick()
    driver.tick(seconds)
    driver.press("1")
    assert driver.has("hit")


def test_a_typed_number_is_what_enter_takes_wherever_the_focus_was(open_app):
    driver = open_app(speed="off")
    driver.open("any-place")
    assert [len(readings(driver)[f"Column {number}"]) for number in (1, 2, 3)] == [9, 9, 9]
    driver.press("Tab", "1", "4", "Enter")
    assert driver.session.play.game.moves == ("place 14",)


def test_enter_deals_after_a_chips_key_wherever_the_focus_was(open_app):
    driver = open_app(stacked("blackjack"), speed="off")
    driver.press("4", "Tab", "Tab", "3", "Enter")
    assert driver.session.play.game.moves == ("bet 50",)


def test_blackjack_names_its_keys_confirms_stay_and_marks_the_round_before(open_app):
    driver = open_app(stacked("blackjack"), speed="off")
    keys = "H to HIT, S to STAY, D to DOUBLE, P to SPLIT, R to SURRENDER."
    assert told(driver, "4", "Enter")[-1].endswith(keys)
    assert "Your hand" in readings(driver)
    assert told(driver, "S")[0] == "You stay on 16."
    assert {"Round 2 of 20", "Your hand, in the round before"} <= {*readings(driver)}
    assert "Your hand" not in readings(driver)
    driver.press("Enter", "S")
    natural = " ".join(told(driver, "Enter"))
    assert "Total 21." in natural and "soft" not in natural


def test_the_chart_can_be_read_only_once_it_is_whole(open_app):
    driver = open_app(stacked("blackjack"), speed="off")
    driver.press("4")
    driver.session.announcements.clear()
    driver.press("G", settle=False)
    assert readings(driver) == {}
    while driver.session.background.worker.is_busy:
        driver.settle()
    assert len(readings(driver)) == 3
    assert len(driver.session.announcements) == 1

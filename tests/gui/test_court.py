"""Beat the Court in the window: the lesson, the sleeve, and what is earned and kept."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from court_players import routine
from driver import stacked

from cardgui.gui.games.court.earnings import earnings_in, save_earnings
from cardgui.gui.shell.crash import report_crash
from cardgui.model import Court, CourtOptions
from cardgui.model.games.court.earnings import Earnings
from cardgui.model.games.court.lesson import SCRIPT
from cardgui.model.games.court.opponents import COURTIERS
from cardgui.model.games.court.view import CourtKind
from cardgui.storage.plays import Play
from cardgui.storage.store import Store
from cardgui.words.games.court.claims import OnlyIf
from cardgui.words.games.court.voices import VOICES, speech

ROOT = Path(__file__).parents[2]


def one_move_from_winning_a_duel():
    """The run, that move, and the opponent."""
    game = Court(2024, ["face 1"])
    while not game.view.beaten:
        game.apply(routine(game.view))
    return Court(2024, game.moves[:-1]), game.moves[-1], game.view.beaten[0]


def win_a_duel(driver, practice=False):
    game, move, courtier = one_move_from_winning_a_duel()
    driver.store.save(Play(game, practice))
    driver.open("court")
    driver.click(move)
    return courtier


def tips(driver):
    return {tip.owner: tip.text for tip in driver.picture.tips}


def test_the_first_run_opens_with_a_lesson_that_scores_nothing_and_can_be_seen_again(open_app):
    driver = open_app()
    driver.open("court")
    assert "Palm it, to keep it" in driver.text
    driver.click(*SCRIPT[1:], "begin")
    assert driver.moves == ["face 1", "face 2"] and not earnings_in(driver.session).beaten
    driver = open_app()
    driver.open("court")
    assert driver.moves == ["face 1", "face 2"]
    driver.click("gallery", "lesson")
    assert "Palm it, to keep it" in driver.text


@pytest.mark.parametrize("key", ["K", "Esc"])
def test_the_lesson_can_be_skipped_for_good(open_app, key):
    driver = open_app()
    driver.open("court")
    driver.press(key, "Esc")
    driver.open("court")
    assert driver.moves == ["face 1", "face 2"]


def test_each_card_says_what_moving_it_would_do_and_the_buttons_stay_put(open_app):
    driver = open_app(stacked("court"))
    driver.open("court")
    driver.press("1")
    places = driver.button("hit").box, driver.button("stay").box
    assert tips(driver)["palm 1"] == "Palm it, and you have 9"
    driver.press("1")
    assert "next hand" in tips(driver)["waiting 1"]
    driver.press("H", "S", "2")
    assert tips(driver)["play 1"] == "Play it, and you have 21"
    assert (driver.button("hit").box, driver.button("stay").box) == places
    driver.press("Q", "S")
    assert "You win the duel!" in driver.text
    assert driver.moves == ["go on"]


def test_a_tip_is_drawn_only_while_its_card_is_pointed_at(open_app):
    driver = open_app(stacked("court"), speed="off")
    driver.open("court")
    driver.click("face 1")
    card = driver.button("palm 1").box
    beneath = driver.position((card.x, card.bottom + 14))
    felt = driver.screenshot().get_at(beneath)
    driver.post(pygame.MOUSEMOTION, pos=driver.position((card.cx, card.cy)))
    driver.settle()
    assert driver.screenshot().get_at(beneath).r > 200 > felt.r


def test_practice_earns_nothing(open_app):
    driver = open_app()
    win_a_duel(driver, practice=True)
    assert "You win the duel!" in driver.text and earnings_in(driver.session) == Earnings()


def test_what_is_earned_outlives_clear_history_and_a_reset_of_the_settings(open_app):
    driver = open_app(felt="wine")
    courtier = win_a_duel(driver)
    driver.store.clear_history()
    fault = RuntimeError("the same fault twice")
    for _ in range(2):
        report_crash(fault, driver.store, None)
    assert driver.session.settings.felt == "green"
    assert earnings_in(open_app().session).beaten == {courtier: 1}


KILLED_PLAYER = """
import os, sys
from pathlib import Path
from driver import Driver
driver = Driver(Path(sys.argv[1]), draws=False)
driver.session.change(speed="off", volume=0)
driver.open("court")
box = driver.button(sys.argv[2]).box
driver.now += 1
driver.post_click((box.cx, box.cy))
while not driver.has("go on"):
    driver.tick()
os._exit(0)
"""


def test_a_kill_as_soon_as_a_won_duel_is_shown_loses_nothing(open_app, tmp_path):
    game, move, courtier = one_move_from_winning_a_duel()
    store = Store(tmp_path)
    store.save(Play(game))
    store.close()
    path = os.pathsep.join([str(ROOT), str(ROOT / "tools")])
    command = [sys.executable, "-c", KILLED_PLAYER, tmp_path, move]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, check=True, timeout=60)
    driver = open_app()
    assert earnings_in(driver.session).beaten == {courtier: 1}
    driver.open("court")
    assert driver.moves == ["go on"]


def test_a_lost_run_says_what_it_opened_and_again_leads_to_the_choice_of_it(open_app):
    driver = open_app()
    courtier = win_a_duel(driver)
    while moves := driver.moves:
        driver.click(moves[0])
    assert "ends your run" in driver.text and "New there: Long hand." in driver.text
    driver.click("again")
    assert [code for code in COURTIERS if driver.has(code)] == [courtier]
    assert not driver.has("level 2")
    driver.click(courtier)
    assert driver.session.play.game.options == CourtOptions()
    driver.click(courtier, "done")
    assert driver.session.play.game.options == CourtOptions(1, courtier)
    assert not driver.session.play.practice and driver.moves == ["face 1", "face 2"]


def test_a_choice_in_the_middle_of_a_run_is_for_the_next(open_app):
    driver = open_app()
    save_earnings(driver.session, Earnings({"QH": 1}, level_won=1, has_had_lesson=True))
    driver.open("court")
    driver.click("face 1", "gallery", "QH", "level 2", "done")
    assert driver.session.play.game.options == CourtOptions()
    assert driver.session.settings.options_for(Court) == CourtOptions(2, "QH")


def test_the_gallery_never_hands_on_the_mark_of_a_saved_run(open_app):
    driver = open_app()
    save_earnings(driver.session, Earnings({"QH": 1}, has_had_lesson=True))
    marked = Court(2024, ["face 1"], options=CourtOptions(one_high_ace=True))
    driver.store.save_settings(driver.session.settings.with_options_of(marked))
    driver.store.save(Play(marked))
    driver.open("court")
    driver.click("gallery", "QH", "done")
    assert driver.session.play.game.options.one_high_ace
    assert driver.session.settings.options_for(Court) == CourtOptions(1, "QH")


def test_no_court_card_says_a_line_twice_before_it_has_said_the_others():
    game = Court(2024, recorded=True)
    while not game.result:
        game.apply("face 1" if game.view.is_choosing else routine(game.view))
    scored = [step.view for step in game.steps if step.event.kind is CourtKind.SCORED]
    for courtier in game.view.beaten:
        sulks = [speech(v) for v in scored if v.table.courtier == courtier and len(v.counted) == 1]
        always_true = [it for it in VOICES[courtier].sulks if not isinstance(it, OnlyIf)]
        first_few = sulks[: len(always_true)]
        assert len(set(first_few)) == len(first_few) > 0


def test_the_menu_offers_to_continue_a_run_and_a_hand_dims_only_once_it_is_judged(open_app):
    driver = open_app(speed="off")
    driver.store.save(Play(Court(2024, ["face 1"], recorded=True), practice=False))
    driver.session.reload()
    assert "Continue" in driver.text
    driver.open("court")
    scene = driver.session.scene
    while not any(step.view.player.is_bust for step in scene.steps):
        driver.press("H")
    bust = next(n for n, step in enumerate(scene.steps) if step.view.player.is_bust)
    dims = [
        any(spot.dim for spot in scene.lay_out_step(n).cards.values() if spot.pile == "player")
        for n in (bust, bust + 1)
    ]
    assert dims == [False, True]

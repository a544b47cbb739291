"""Blackjack in the window: betting, the coach and the review."""

import threading

import pygame
import pytest
from driver import stacked

from cardgui.gui.games.blackjack import coach
from cardgui.gui.ui.outline import outline
from cardgui.model import HouseRules, PlayingCard
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.dealer import Dealer
from cardgui.model.games.blackjack.review import review
from cardgui.words.games.blackjack.review import slip_told


def dealt(codes):
    return Dealer(1, [[CARDS_BY_CODE[code] for code in codes.split()]])


def staked(driver):
    return sum(t.chip for t in driver.picture.tokens.values() if t.key[0] == ("stake", 0))


def test_chips_make_a_bet_and_one_press_repeats_it(open_app):
    driver = open_app(stacked("blackjack"))
    driver.press("4", "4", "4")
    assert staked(driver) == 200 and not driver.has("chip 10")
    assert "The most that you can bet is 200." in driver.text
    assert all(chip.is_dimmed for chip in driver.picture.tokens.values() if chip.owner)
    driver.press("Backspace")
    assert staked(driver) == 10
    driver.click("chip 50", "chip 20")
    assert staked(driver) == 70 and driver.session.play.game.moves == ()
    driver.press("Enter", "S")
    assert staked(driver) == 70
    driver.press("Enter")
    assert driver.session.play.game.moves == ("bet 70", "stay", "bet 70")


@pytest.mark.parametrize("large_text", [False, True])
def test_the_moves_keep_their_places_and_deal_lies_under_hit_and_stay(open_app, large_text):
    driver, moves = open_app(stacked("blackjack"), large_text=large_text), []
    for key in "4", "Enter", "P", "H":
        driver.press(key)
        moves.append([button.box for button in driver.picture.buttons if button.move])
    assert moves[1] == moves[2] == moves[3] and len(moves[1]) == 5
    driver.press("S", "S")
    deal = driver.button("bet 10").box
    assert all(deal.holds((box.cx, box.cy)) for box in moves[1][2:4])


def test_a_round_takes_about_three_seconds_of_motion(open_app):
    driver, seconds = open_app(dealt("10S 6H 9D 10C 2D")), 0
    driver.press("4")
    for key in "Enter", "S":
        driver.press(key, settle=False)
        seconds += sum(driver.session.scene.is_behind for _ in driver.frames()) / 60
    assert seconds < 2.6 and "You win 10\nYour 19 beats the dealer's 18." in driver.text


def test_house_rules_keep_the_deal_and_are_remembered(open_app):
    driver = open_app(Dealer(5))
    driver.click("blackjack", "chip 50", "house", "decks 6", "rounds 10", "done")
    assert driver.session.play.game.deal.number == 5 and driver.store.history_count() == 0
    assert staked(driver) == 50 and "6 decks" in driver.text
    driver.click("bet 50")
    driver = open_app(Dealer(6))
    driver.click("blackjack")
    assert driver.session.play.game.options == HouseRules(decks=6, rounds=10)


@pytest.mark.parametrize("spoilt", ["[", "7", '{"blackjack": 3}', '{"blackjack": {"decks": 3}}'])
def test_spoilt_house_rules_are_the_usual_ones(open_app, spoilt):
    driver = open_app(options=spoilt)
    driver.click("blackjack", "house", "rounds 50")
    assert driver.session.play.game.options == HouseRules(rounds=50)


def test_the_quiz_speaks_only_after_a_weaker_move_and_no_frame_waits(open_app, monkeypatch):
    threads, advise = set(), coach.advise
    monkeypatch.setattr(
        coach, "advise", lambda at: threads.add(threading.get_ident()) or advise(at)
    )
    driver = open_app(stacked("blackjack"), quiz=True)
    driver.press("4", "Enter", "P", "D")
    assert "was better" not in driver.text and "on average" not in driver.text
    driver.press("H")
    slip = "You hit on 18 against a 6. Staying wins 9 chips more on average."
    assert "STAY was better" in driver.text and slip in driver.text
    assert threads and threading.get_ident() not in threads


def test_the_hole_card_is_neither_drawn_nor_read(open_app):
    seen = []
    for hole in "2D", "QS":
        driver = open_app(dealt(f"5S KH 4D {hole}"), coach=True)
        driver.press("4", "Enter")
        read = [(e.name, [c.name for c in e.children]) for e in outline(driver.picture, "")]
        seen.append((read, pygame.image.tobytes(driver.screenshot(), "RGB")))
    assert seen[0] == seen[1] and "Coach: HIT" in driver.text
    assert PlayingCard(12, "S") not in [spot.face for spot in driver.picture.cards.values()]


def test_the_costliest_choice_is_one_click_from_its_replay(open_app):
    driver = open_app(stacked("blackjack"))
    driver.press("4", "Enter", "P", "D", "H", "L")
    assert "mistakes cost\n−9\nWhat luck brought\n+19\nResult\n+10" in driver.text
    driver.click("slip 1")
    assert "Coach: STAY" in driver.text and "Move 4 of 5 comes next" in driver.text
    assert not driver.session.settings.coach


def test_a_change_of_rules_in_mid_game_waits_for_the_next_game(open_app):
    driver = open_app(dealt("10S 6H 9D 10C 2D"))
    driver.click("blackjack", "bet 10", "house", "decks 6", "done")
    assert driver.session.play.game.options == HouseRules() and "2 decks" in driver.text
    driver.click("stay", "leave table", "again")
    assert driver.session.play.game.options == HouseRules(decks=6)


def test_the_last_round_waits_and_every_mistake_can_be_reached_and_replayed(open_app):
    driver = open_app(Dealer(3, options=HouseRules(decks=1, rounds=10)), speed="off")
    driver.click("blackjack")
    game = driver.session.play.game
    while not game.result:
        driver.click(driver.moves[0])
    assert "Round 10 of 10" in driver.text and "Your mistakes" not in driver.text
    driver.click("go on")
    listed = []
    for _ in range(3):
        listed += [button.detail for button in driver.picture.buttons if "slip " in button.id]
        driver.click("more slips")
    assert listed == [slip_told(slip) for slip in review(game.view).slips] and len(listed) == 12
    driver.click("more slips", "slip 1")
    assert driver.session.scene.title == "Replay: Blackjack" and "comes next" in driver.text


def test_history_lists_the_chips_that_a_sitting_ended_with(open_app):
    driver = open_app()
    driver.press("4", "Enter")
    game = driver.session.play.game
    while not driver.has("leave table"):
        driver.click(driver.moves[0])
    driver.click("leave table")
    driver.press("Esc", "H")
    assert f"{game.view.chips} chips" in driver.button("record 0").detail


def test_the_circle_takes_back_a_repeated_bet_and_each_chip_says_what_it_would_bet(open_app):
    driver = open_app(stacked("blackjack"), speed="off")
    driver.press("4", "4", "Enter", "S")
    assert staked(driver) == 100
    assert {tip.owner: tip.text for tip in driver.picture.tips}["chip 50"] == "Bet 50"
    driver.click("clear")
    assert staked(driver) == 10
    driver.click("chip 20")
    assert {tip.owner: tip.text for tip in driver.picture.tips}["chip 50"] == "Raise to 70"


@pytest.mark.parametrize(
    ("cards", "moves", "headline"),
    [
        ("KS AH QS KH", ["insure"], "You break even"),
        ("KS 10H QS KH", ["stay"], "A tie"),
        ("8S 10H 8D 8H AS 9D", ["split", "stay", "stay"], "You break even"),
    ],
)
def test_only_equal_hands_are_called_a_tie(open_app, cards, moves, headline):
    driver = open_app(dealt(cards))
    driver.click("blackjack", "bet 10", *moves)
    assert headline in driver.text.splitlines()

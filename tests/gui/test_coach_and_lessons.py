"""The coach, "How did it know?" and "You be the magician", in the window."""

import re
import threading

import pygame
import pytest
from driver import stacked

from cardgui.gui.games.twenty_one import coach as twenty_one


def lit(driver):
    return [spot.face.code for spot in driver.picture.cards.values() if not spot.dim]


def test_the_coach_is_off_until_asked_for_and_then_exact(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.press("1")
    assert "%" not in driver.text
    driver.press("C")
    assert "Coach: HIT\nWin if you HIT\n40.4%\nWin if you STAY\n29.2%" in driver.text
    driver.press("H")
    assert "HIT\n27.9%\nWin if you STAY\n29.5%\nBust on the next card\n40.8%" in driver.text
    assert "20 of 49 cards would bust you" in driver.text
    driver.press(*"HHHS")
    assert "Staying on 21 was the best move." in driver.text
    assert "Hitting on 17 cut your chance to win from 30% to 19%." in driver.text


def test_no_frame_waits_for_the_coach(open_app, monkeypatch):
    threads, advise = set(), twenty_one.advise

    def spy(view):
        threads.add(threading.current_thread())
        return advise(view)

    monkeypatch.setattr(twenty_one, "advise", spy)
    open_app(stacked("twenty-one"), coach=True).press("1", "H")
    assert threads and threading.main_thread() not in threads


def test_the_explanation_narrows_to_the_eleventh_place(open_app):
    driver = open_app(stacked("trick"))
    driver.press("2", "1", "2", "1", "W")
    counts, sentences = [], []
    for _ in range(10):
        counts.append(len(lit(driver)))
        sentences.append(driver.text)
        driver.press("L")
    assert counts == [21, 7, 7, 7, 3, 3, 3, 1, 1, 1]
    assert "places 8 to 14" in sentences[2] and "10, 11 or 12" in sentences[5]
    assert "place 11" in sentences[8] and lit(driver) == ["QS"]
    driver.press(*"JJJJ")
    assert driver.text == sentences[5]


def test_the_explanation_shows_where_the_last_candidates_dropped_out(open_app):
    driver = open_app(stacked("trick"))
    driver.press("2", "2", "1", "1", "W", *"L" * 6)
    assert len(lit(driver)) == 2
    driver.press("L")
    assert lit(driver) == [] and "cards were in columns 2 and 3" in driver.text


def gather(driver, named_at):
    named = next(button.id for button in driver.picture.buttons if button.checked)
    assert f"My card is in {named}" in driver.text
    order = [id for id in ("column 1", "column 2", "column 3") if id != named]
    order.insert(named_at, named)
    driver.click(*order)


def test_the_player_can_be_the_magician_and_undo_a_wrong_gathering(open_app):
    driver = open_app(stacked("trick"))
    driver.press("2", "1", "2", "1", "B")
    table = driver.picture.cards
    gather(driver, named_at=2)
    assert "went last, not in the middle, which left the card in places 15 to 21" in driver.text
    driver.click("undo")
    assert driver.picture.cards == table
    for _ in range(3):
        gather(driver, named_at=1)
    driver.click("card 11")
    assert "You found it!" in driver.text
    assert driver.store.history_count() == 1


def test_a_column_is_gathered_by_dragging_it_off_but_not_onto_another(open_app):
    driver = open_app()
    driver.click("more", "learn", "lesson 1")

    def drag(column, to):
        driver.tick(1)
        box, left = driver.button(column).box, pygame.BUTTON_LEFT
        driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.position((box.cx, box.cy)), button=left)
        driver.post(pygame.MOUSEMOTION, pos=driver.position(to))
        driver.tick()
        carried = {spot.x for spot in driver.picture.cards.values() if spot.owner == column}
        assert list(carried) == [pytest.approx(to[0], abs=2)]
        driver.post(pygame.MOUSEBUTTONUP, pos=driver.position(to), button=left)
        driver.settle()

    table, other = driver.picture.cards, driver.button("column 2").box
    drag("column 1", (other.cx, other.cy))
    assert (driver.session.scene.source.game.moves, driver.picture.cards) == ((), table)
    drag("column 1", (100, 500))
    assert driver.session.scene.source.game.moves == ("column 1",)


@pytest.mark.parametrize("wrong_round", [None, 2])
def test_the_test_gives_no_hint_until_it_is_over(open_app, wrong_round):
    driver = open_app()
    driver.click("more", "learn", "lesson 4")
    number = int(re.search(r"card number (\d+)", driver.text)[1])
    for round in 1, 2, 3:
        assert not re.search("first|middle|last|×", driver.text) and not driver.has("undo")
        gather(driver, ((number - 1) // 3 ** (round - 1) + (round == wrong_round)) % 3)
    assert "1" not in driver.text.split("\n")
    driver.press(*str(number), "Enter")
    assert (
        "You lost track of the card in round 2." if wrong_round else "You passed!"
    ) in driver.text


def test_any_place_is_counted_out_and_explained_in_base_3(open_app):
    driver = open_app(stacked("any-place"))
    driver.press("5", "2", "9", "2", "0", "Enter", "3", "1")
    driver.press("2", settle=False)
    counts = {
        label.text
        for _ in driver.frames(0.05)
        for label in driver.picture.labels
        if label.pop == "count"
    }
    assert counts == {"", *map(str, range(1, 21))}
    assert "Card number 20 is the\nQueen of Spades" in driver.text
    driver.press("W", *"L" * 9)
    assert "1 × 1: in the middle\n+ 0 × 3: first\n+ 2 × 9: last" in driver.text
    assert "2 × 9 + 0 × 3 + 1 cards" in driver.text and lit(driver) == ["QS"]


def test_open_cards_waits_with_the_four_up_even_across_a_restart(open_app):
    def row(driver):
        spots = sorted((s.x, s) for s in driver.picture.cards.values() if s.pile == "row")
        return [spot.face.code if spot.face else spot.label for _, spot in spots]

    driver = open_app(stacked("open-cards"))
    driver.press("6", "A", "1")
    assert "The Ace of Hearts would have won." in driver.text
    driver.press("2")
    driver = open_app()
    driver.press("6")
    assert row(driver) == ["KD", "AH", "3S", "2C"] and len(driver.session.play.game.moves) == 2
    driver.press("Enter")
    assert row(driver) == ["Seen"] * 4 + [""] and driver.button("next A").checked
    driver.press("B")
    assert row(driver) == ["Seen"] * 4 + [""] and driver.button("next B").checked

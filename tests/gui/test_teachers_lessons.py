"""The lessons of docs/teachers.md, by the very keys that the page gives in bold."""

import re
from pathlib import Path

import pytest
from driver import stacked

PAGE = (Path(__file__).parents[2] / "docs" / "teachers.md").read_text(encoding="utf-8")
# For each step of each lesson, what the class must see or hear during it, in this order
EXPECTED = {
    1: [
        ["Start: empty", "The 2 of Spades is on top.", "pop() returns the 2 of Spades."],
        ["Start: empty", "Size 3", "dequeue() returns the 7 of Clubs."],
        ["Next: node.next = self._top", "Next: self._top = node", "The 5 of Diamonds is on top."],
        ["Start: one card", "_rear is now None", "IndexError: the queue is empty"],
        ["Behind the table on", "the same four cards are offered again", "wait at the rear"],
        ["spare stack"],
    ],
    2: [
        ["Start: six cards", "Cards compared 6"],
        ["head now points to the 9 of Hearts", "tail now points to the 7 of Spades"],
        ["Size 7  ·  Cards compared 3", "Start: a chain", "Size 5  ·  Cards compared 5"],
        ["Ace of Clubs was a leaf", "6 of Diamonds had one child"],
        ["heir follows the right link", "heir follows the left link to the 10", "had two children"],
        [
            "In what order will in_order visit the cards?",
            "2 of Diamonds; 4 of Clubs; 5 of Spades; 7 of Hearts; 9 of Clubs; Jack of Spades; King",
            "7 of Hearts; 4 of Clubs; 2 of Diamonds; 5 of Spades; Jack of Spades; 9 of Clubs; King",
            "2 of Diamonds; 5 of Spades; 4 of Clubs; 9 of Clubs; King of Hearts; Jack of Spades; 7",
        ],
        ["Behind the table on", "takes the empty place", "The in-order walk is done"],
    ],
    3: [
        [
            "Which are fair?",
            "have changed places",
            "Every order of the 52 cards was equally likely",
        ],
        ["def swaps_anywhere(cards, rng):", "Decide, and then press Answers."],
        ["Fair: each 1/6", "Unfair: 4/27 to 5/27", "27 ways, which 6 orders cannot share"],
        [
            "Unfair: only 6 of 24",
            "2 A 4 3: came 0.0%, exactly 0",
            "3 4 A 2: came 0.0%, exactly 0",
            "4 3 2 A: came 0.0%, exactly 0",
        ],
    ],
}


def keys_by_step(lesson):
    section = re.search(rf"(?ms)^## Lesson {lesson}:.*?(?=^## |\Z)", PAGE)[0]
    for step in re.findall(r"(?m)^\d\. .*(?:\n   .*)*", section):
        words = " ".join(re.findall(r"\*\*(.+?)\*\*", step)).split()
        yield [key for word in words for key in ([word] if word in ("Esc", "Enter") else word)]


def seen_and_heard(driver, key):
    said = []
    driver.session.say = lambda *sentences: said.extend(sentences)
    driver.press(key)
    readings = ["; ".join(reading.entries) for reading in driver.picture.readings]
    return "\n".join([*said, driver.text, *readings])


def follow(driver, lesson):
    driver.session.close_all_but_the_menu()
    driver.session.refresh()
    driver.press("C")
    for keys, expected in zip(keys_by_step(lesson), EXPECTED[lesson], strict=True):
        rest = "\n".join(seen_and_heard(driver, key) for key in keys)
        for text in expected:
            assert text in rest, keys
            rest = rest.partition(text)[2]


@pytest.fixture(autouse=True)
def fewer_runs(monkeypatch):
    monkeypatch.setattr("cardgui.gui.classroom.fairness.MOST_RUNS", 300)
    monkeypatch.setattr("cardgui.words.classroom.fairness.ENOUGH_RUNS", 300)


def test_the_lessons_follow_one_another_and_can_be_given_again(open_app):
    driver = open_app(size=(1280, 720), speed="off")
    for lesson in 1, 2, 3, 1, 2, 3:
        follow(driver, lesson)


@pytest.mark.parametrize("lesson", EXPECTED)
def test_a_lesson_works_whatever_was_left_before_it(open_app, lesson):
    driver = open_app(size=(1280, 720), speed="off")
    driver.press(*"3B1XE", "Esc", "Esc", *"E6B1E", "Esc", "Esc", "3", "E")
    assert driver.button("enlarge").checked and len(driver.store.unfinished_games()) == 2
    driver.session.back()
    driver.press(*"CS2SS3S4SSVKI54LA", "Esc", "Esc")
    driver.session.choose_deal(stacked("twenty-one"))
    follow(driver, lesson)


@pytest.mark.parametrize(
    ("lesson", "step", "moves"),
    [
        (1, 5, ("version A", "pick 1", "switch", "pick 1")),
        (2, 7, ("version B", *["pick 1"] * 5)),
    ],
)
def test_a_step_at_a_games_table_can_be_typed_ahead(open_app, lesson, step, moves):
    driver = open_app(size=(1280, 720))
    driver.press("C")
    for key in list(keys_by_step(lesson))[step - 1]:
        driver.press(key, settle=False)
        driver.tick()
        driver.app.deck_loader.worker.wait()
        driver.tick()
    assert driver.session.play.game.moves != moves
    driver.settle()
    assert driver.session.play.game.moves == moves
    assert not (driver.has("go on") or driver.has("extremes"))


def test_keys_typed_ahead_go_with_their_game_and_pause_does_not_wait(open_app):
    driver = open_app(stacked("balanced-tree"), structures=True)
    driver.press("3")
    driver.press("B", "1", "1", "K", settle=False)
    assert driver.button("pause").label == "Play"
    driver.deal(stacked("chain-tree"))
    driver.press("A")
    assert driver.session.play.game.moves == ("version A",)


def test_no_key_waits_in_a_game_that_counts(open_app):
    driver = open_app(structures=True)
    driver.press("3")
    driver.press("B", "1", settle=False)
    driver.settle()
    assert driver.session.play.game.moves == ("version B",)

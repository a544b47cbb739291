"""The lessons of docs/teachers.md, by the very keys that the page gives in bold."""

import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "teachers.md").read_text(encoding="utf-8")
# For each step of each lesson, what the class must see or hear during it, in this order
EXPECTED = {
    1: [
        ["Start: empty", "The 2 of Spades is on top.", "pop() returns the 2 of Spades."],
        ["Start: empty", "Size 3", "dequeue() returns the 7 of Clubs."],
        ["Next: node.next = self._top", "Next: self._top = node", "The 5 of Diamonds is on top."],
        ["Start: one card", "_rear is now None", "IndexError: the queue is empty"],
        ["Structures on", "the same four cards are offered again", "wait at the rear"],
        ["spare stack"],
    ],
    2: [
        ["Start: six cards", "Cards compared 6"],
        ["head now points to the 9 of Hearts", "tail now points to the 7 of Spades"],
        ["Size 7  ·  Cards compared 3", "Start: a chain", "Size 5  ·  Cards compared 5"],
        ["Ace of Clubs was a leaf", "6 of Diamonds had one child"],
        ["heir follows the right link", "heir follows the left link", "had two children"],
        [
            "In what order will in_order visit the cards?",
            "2 of Diamonds; 4 of Clubs; 5 of Spades; 7 of Hearts",
            "7 of Hearts; 4 of Clubs; 2 of Diamonds; 5 of Spades",
            "2 of Diamonds; 5 of Spades; 4 of Clubs; 9 of Clubs",
        ],
        ["Structures on", "takes the empty place", "The in-order walk is done"],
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


@pytest.mark.parametrize("lesson", EXPECTED)
def test_each_step_of_a_lesson_shows_what_the_page_says(open_app, monkeypatch, lesson):
    monkeypatch.setattr("cardgui.gui.classroom.fairness.MOST_RUNS", 300)
    monkeypatch.setattr("cardgui.words.classroom.fairness.ENOUGH_RUNS", 300)
    driver = open_app(size=(1280, 720), speed="off")
    driver.open("classroom")
    for keys, expected in zip(keys_by_step(lesson), EXPECTED[lesson], strict=True):
        rest = "\n".join(seen_and_heard(driver, key) for key in keys)
        for text in expected:
            assert text in rest, keys
            rest = rest.partition(text)[2]

"""The game in a real window under Xvfb, played by a client that sees only AT-SPI.

What should be heard comes from the transcripts in seeds/, which the terminal game is held to.
"""

import re
from contextlib import closing

import pytest
from private_desktop import ROOT, opened_desktop, until
from real_window import RealWindow

from cardgui.gui.access.orca import misses_announcements
from cardgui.storage.store import Store

CARD = r"(?:\d+|Jack|Queen|King|Ace) of (?:Spades|Hearts|Diamonds|Clubs)"
RANKS = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    yield from opened_desktop(tmp_path_factory)


@pytest.fixture
def open_window(desktop, tmp_path):
    opened = []

    def open_window(game, **options):
        arguments = game, "--deck", f"seeds/{game}.deck"
        opened.append(RealWindow(desktop, tmp_path, arguments, **options))
        return opened[-1]

    yield open_window
    for window in opened:
        window.close()


def transcript(game):
    return (ROOT / "seeds" / f"{game}.out").read_text(encoding="utf-8")


def cards_in(*sentences):
    return re.findall(CARD, " ".join(sentences))


def trick_rounds():
    """Each round's three columns, as lists of full names."""
    columns = [
        [f"{RANKS.get(rank, rank)} of {suit}" for rank, suit in re.findall(r"(\w+) (\w+)", row)]
        for row in re.findall(r"\[(.*)\]", transcript("trick"))
    ]
    return columns[:3], columns[3:6], columns[6:]


def test_twenty_one_is_played_by_ear_with_animations_watched_or_skipped(open_window):
    game = transcript("twenty-one").split("PLAY AGAIN?")[0]
    window = open_window("twenty-one", speed="fast")
    window.take_keyboard()
    window.xdotool("key", "z")  # A key that means nothing only skips the shuffle.
    heard = window.listen("STAY?")
    assert heard[0] == "The cards are in the order of your deck file."
    for move in re.findall(r"HIT or STAY\? (\w+)", game):
        if move == "STAY":
            assert {*cards_in(window.everything())} == {*cards_in(*heard)}
        window.press(move.upper())
        heard += window.listen("?")
    draws = re.findall(
        rf"(You draw|The computer draws) the ({CARD}).*Total (\d+)", "\n".join(heard)
    )
    yours, computers = (re.findall(rf"({CARD}) (\d+)", t) for t in game.split("COMPUTER'S TURN"))
    assert draws == [
        *(("You draw", *draw) for draw in yours),
        *(("The computer draws", *draw) for draw in computers),
    ]
    assert heard[-2:] == [
        "You win with 21 in 6 cards! Your 21 beats the computer's 19.",
        "Play again?",
    ]
    assert cards_in(*window.reading("Your hand")) == [card for card, _ in yours]
    assert cards_in(*window.reading("The computer's hand")) == [card for card, _ in computers]

    # No move of the focus cut the news off. The button that had it was renamed afterwards.
    window.node("Play again", "focused")
    stayed = next(n for n, (_, text) in enumerate(window.events) if "You stay on 21." in text)
    since_staying = window.events[stayed:]
    assert ["focused", ""] not in since_staying
    assert window.quit() == 0


def test_the_trick_is_played_by_ear_and_then_explained_and_learnt(open_window):
    window = open_window("trick")
    for columns in trick_rounds():
        heard = [cards_in(sentence) for sentence in window.listen("?")]
        assert [cards for cards in heard if cards] == columns
        number = next(n for n, cards in enumerate(columns, 1) if "Queen of Spades" in cards)
        assert cards_in(*window.reading(f"Column {number}")) == columns[number - 1]
        window.press(f"Column {number}")
    reveal, offer = window.listen("?")[-2:]
    assert reveal == "Your card is the Queen of Spades." and re.match("Press W.* B .*again", offer)

    window.press("How did it know?")
    window.listen("any of these 21")
    window.press("Step")
    assert "leaves 7 cards" in window.listen("column 1")[-1]
    window.press("Close")
    window.press("You be the magician")
    window.listen("My card is in column")
    window.press("Column 2")
    assert window.listen("gather") == ["You gather column 2."]


def test_pick_a_card_is_played_by_ear_and_gives_no_card_away(open_window):
    game = transcript("pick-a-card")
    rounds = re.findall(
        rf"\(1-5\): (\d)\nYOUR CARD: ({CARD}) (\d+)\nCOMPUTER'S CARD: ({CARD}) (\d+)\n"
        r".*\nSCORE: YOU (\d), COMPUTER (\d)\n(?:SWITCH.* (.))?",
        game,
    )
    window = open_window("pick-a-card")
    assert "first to 5 wins" in window.listen("A for a stack")[0]
    window.press("Version A: stack")
    window.listen("Round 1")
    seen, other_version = set(), "queue"
    for place, yours, value, theirs, their_value, score, their_score, switch in rounds:
        window.press(f"Card {place}")
        mine, computers, outcome, *_ = heard = window.listen("to switch" if switch else "Press 2")
        assert re.fullmatch(rf"Your card is the {yours}\b.* {value}\.", mine)
        assert re.fullmatch(rf"The computer's card is the {theirs}\b.* {their_value}\.", computers)
        assert outcome.endswith(f"Score: you {score}, computer {their_score}.")
        seen |= {yours, theirs}
        if switch == "Y":
            window.press(f"Switch to {other_version}")
            assert f"The deck is now a {other_version}." in window.listen("pick a card")
            other_version = "stack"
            window.press("Behind the table")
            window.node("Behind the table", "checked")
            assert {*cards_in(window.everything())} == seen
            window.press("Behind the table")
    assert heard[-2].startswith("You win!" if "YOU WIN!" in game else "You lose")
    assert {*cards_in(*window.heard)} == seen
    window.press("See the highest and lowest card")
    assert cards_in(*window.listen("Lowest")) == re.findall(rf"EST CARD: ({CARD})", game)


def check_screen(window, title, role="panel"):
    x, y, width, height = window.node(title, role=role)["place"]

    def once_one_has_the_focus():
        controls = window.controls()
        return any("focused" in control["states"] for control in controls) and controls

    controls = until(once_one_has_the_focus, lambda: f"for the focus in {title}")
    for control in controls:
        left, top, across, down = control["place"]
        assert control["name"]
        assert x <= left < left + across <= x + width
        assert y <= top < top + down <= y + height
        is_usable = control["description"] != "unavailable"
        assert control["can_be_pressed"] == ("focusable" in control["states"]) == is_usable
    assert sum("focused" in control["states"] for control in controls) == 1


def test_every_other_screen_can_be_read_and_worked(open_window):
    window = open_window("twenty-one", coach=True)
    window.listen("Coach: HIT wins")
    assert "%" in window.reading("Coach")[0]
    window.focus("Your hand")
    assert cards_in(window.node("Your hand", "focused", role="list")["description"]) == [
        "5 of Diamonds",
        "Ace of Hearts",
    ]

    window.press("Help")
    check_screen(window, "Help", "dialog")
    assert "H: HIT" in window.reading("Keys")
    window.press("Close")
    window.node("Help", "focused")

    window.press("Prepared deck")
    check_screen(window, "Choose a deal", "dialog")
    window.listen("Then the computer")
    for _ in range(2):
        window.press("Deal")
        assert window.listen("first") == ["Type a deal number first."]
    echoed = ["accessible-description", "Type a deal number first."] in window.events
    assert echoed == misses_announcements()
    window.press("Cancel")

    window.press("Settings")
    check_screen(window, "Settings", "dialog")
    window.press("Blue")
    assert window.node("Blue", "checked")["role"] == "radio button"
    assert window.listen("Blue") == ["Blue selected."]
    window.press("Done")

    window.press("STAY")
    window.press("Menu")
    check_screen(window, "Menu")
    window.press("History")
    check_screen(window, "History")
    assert window.reading("Statistics")
    assert not window.node("Older")["can_be_pressed"]
    window.press("Clear history")
    check_screen(window, "Clear the history?", "dialog")
    window.listen("This forgets 1 game")
    window.press("Cancel")
    window.press("Replay Twenty-One")
    check_screen(window, "Replay: Twenty-One")
    window.listen("You draw the 5 of Diamonds")


def test_real_keys_and_clicks(desktop, open_window):
    desktop.run("setxkbmap", "fr")
    window = open_window("twenty-one")
    window.take_keyboard()
    window.listen("STAY?")

    # The X server's own repeat begins after 660 ms. This is time to hold a key, not to wait.
    window.xdotool("keydown", "h", "sleep", 0.8, "keyup", "h")
    window.xdotool("key", "ctrl+h", "alt+h", "super+h", "Insert+h", "F6", "F6")
    hand = window.node("Your hand", "focused", role="list")
    assert cards_in(hand["description"]) == ["5 of Diamonds", "Ace of Hearts", "7 of Clubs"]

    window.xdotool("key", "Down", "Down")
    window.node("Ace of Hearts", "focused", role="list item")
    relayed = ["Control_L", "F6", "F6", "Down", "Down"]
    assert window.keys_heard == relayed

    window.xdotool("key", "d", "ampersand", "eacute", "KP_3", "Tab")
    window.node("Deal", "focused")
    assert window.node("Deal number")["text"] == "123"
    window.xdotool("key", "Escape")
    window.node("HIT", "focused")
    window.listen("1 2 3")

    window.click("HIT")
    assert cards_in(*window.listen("STAY?")) == ["3 of Clubs"]
    window.click("STAY")
    assert window.listen("again?")[-2] == "You win! The computer busts with 24."


def test_the_game_plays_without_a_bus(open_window, tmp_path):
    window = open_window("twenty-one", env={"DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path}/no"})
    window.take_keyboard()

    def is_finished():
        window.xdotool("key", "s")
        store = Store(tmp_path)
        count = store.history_count()
        store.close()
        return count

    until(is_finished, lambda: "for the game to be saved")
    assert window.quit() == 0
    assert window.heard == []


def test_the_shuffle_room_is_worked_by_ear(desktop, tmp_path):
    with closing(RealWindow(desktop, tmp_path, ["shuffle"])) as window:
        window.take_keyboard()
        window.press("Faro")
        window.listen("That was 1 faro")
        window.press("Spread")
        assert window.listen("Run 2")[-1].startswith("Run 2: from Ace of Diamonds to King")
        assert len(window.reading("The cards, from the top")) == 52

"""The example game gets saving, replay, history and the terminal without a line of its own."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from tour import plain_game

from cardgui.cli import main
from cardgui.gui.screens.entries import Catalogue
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.dealer import Dealer
from cardgui.model.core.deals import Deal
from cardgui.model.core.steps import Kind
from examples.cut.entry import ENTRY
from examples.cut.rules import Cut

PLAY_CUT = Path(__file__).parent.parent / "examples" / "play_cut.py"


def cards(codes):
    return [CARDS_BY_CODE[code] for code in codes.split()]


@pytest.fixture
def open_cut(open_app, monkeypatch, tmp_path):
    monkeypatch.setenv("CARDGUI_HOME", str(tmp_path))

    def open_cut(codes=""):
        dealer = Dealer(stacks=[cards(codes)]) if codes else None
        return open_app(dealer, catalogue=Catalogue([ENTRY], []))

    return open_cut


def face_up(driver):
    return [spot.face.code for spot in driver.picture.cards.values() if spot.face]


@pytest.mark.parametrize(
    ("codes", "move", "result"),
    [
        ("7S KH", "higher", "win"),
        ("7S KH", "lower", "loss"),
        ("7S AH", "lower", "win"),
        ("7S 7H", "higher", "draw"),
    ],
)
def test_its_rules(codes, move, result):
    assert Cut(Deal(1, [cards(codes)]), [move]).result == result


def test_a_move_that_records_no_step_is_given_one():
    class Silent(Cut):
        def _play(self, move):
            pass

    assert Silent(1, ["higher"], recorded=True).steps[-1].event.kind is Kind.MOVED


def test_it_is_played_saved_resumed_listed_and_replayed_in_the_window(open_cut, capsys):
    open_cut("7S 7H").press("1")
    driver = open_cut()
    driver.press("1")
    assert face_up(driver) == ["7S"]
    driver.press("F1")
    assert "An Ace is the lowest." in driver.text
    driver.press("Esc", "H")
    assert "nobody wins" in driver.text

    driver.press("Esc", "H")
    assert "Cut\nDrawn (practice)" in driver.text
    driver.click("record 0")
    assert face_up(driver) == ["7S", "7H"]
    driver.press("J", "J")
    assert face_up(driver) == ["7S"] and "Move 1 of 1 comes next: Higher." in driver.text

    assert main(["--history"]) == 0
    [drawn] = map(json.loads, capsys.readouterr().out.splitlines())
    assert (drawn["moves"], drawn["result"]) == (["higher"], "draw")


def test_a_win_is_celebrated_though_its_table_says_nothing_of_that(open_cut):
    driver = open_cut("7S KH")
    driver.press("1")
    driver.press("H", settle=False)
    assert any(driver.session.effects.is_flourishing for _ in driver.frames())


def test_its_statistics_count_draws(open_cut, monkeypatch):
    by_result = {Cut(number, ["higher"]).result: number for number in range(99)}
    deals = iter([by_result[result] for result in ("win", "draw", "win", "loss")])
    monkeypatch.setattr("cardgui.model.core.dealer.random_deal_number", lambda: next(deals))
    driver = open_cut()
    driver.press("1", *"HYHYHYH", "Esc", "H")
    figures = next(each.entries for each in driver.picture.readings if each.name == "Statistics")
    assert figures == ("Played: 4", "Won: 2 · 50%", "Wins in a row: 0 (best 2)", "Abandoned: 0")


def test_the_tour_takes_it_in(open_cut):
    driver = open_cut()
    titles = [driver.session.scene.title for _ in plain_game(driver, "cut")]
    assert titles == ["Cut", "Help", "Cut", "History", "Replay: Cut"]


def test_its_one_command_plays_it_in_the_terminal_too(tmp_path):
    (tmp_path / "seven.deck").write_text("7S KH")
    command = [sys.executable, PLAY_CUT, "--text", "--deck", "seven.deck"]
    said = subprocess.check_output(command, input="higher\nn\n", text=True, cwd=tmp_path)
    assert said.splitlines() == [
        "7 of Spades",
        "HIGHER or LOWER? higher",
        "King of Hearts",
        "WIN",
        "PLAY AGAIN? (Y/N) n",
    ]

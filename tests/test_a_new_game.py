"""A game is its rules, its words, its scene and one entry. This one lives outside the package."""

import io
import json
import sys
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import pytest
from cardgui.gui.playback.play_scene import PlayScene
from tour import plain_game

from cardgui.catalogue import GAMES
from cardgui.cli import main
from cardgui.gui.playback.table import Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.screens.entries import GameEntry
from cardgui.gui.ui import pieces
from cardgui.gui.ui.picture import Button, Label
from cardgui.gui.ui.widgets import tool
from cardgui.model import PlayingCard
from cardgui.model.core.dealer import Dealer
from cardgui.model.core.game import DRAW, LOSS, WIN, Game, Options
from cardgui.model.core.shuffles import swaps_ahead
from cardgui.words.game import Dialogue, Figure, GameWords
from cardgui.words.listing import Listing, Rule
from cardgui.words.phrases import phrase


@dataclass(frozen=True)
class Target(Options):
    rank: int = 7

    def __post_init__(self):
        if self.rank not in (7, 13):
            raise ValueError("the rank to beat is 7 or 13")


class CutView(NamedTuple):
    card: object
    knocks: int


class Cut(Game):
    """Knock for luck, which records no step. Then cut: beat the target's rank, or equal it."""

    name = "cut"
    default_options = Target()
    outcomes: ClassVar = {"above": WIN, "below": LOSS, "level": DRAW}

    @property
    def view(self):
        return CutView(self._card, self._knocks)

    def legal_moves(self):
        return () if self.result else ("cut", "knock")

    def facts(self):
        return {"knocks": self._knocks}

    def _begin(self):
        self._deck, self._card, self._knocks = self._shuffled_deck(swaps_ahead), None, 0
        self._record_shuffle()

    def _play(self, move):
        if move == "knock":
            self._knocks += 1
            return
        self._card = self._deal_from(self._deck)
        lead = self._card.face.rank - self.options.rank
        self._end("above" if lead > 0 else "below" if lead else "level", self._card)


KEY = str(len(GAMES) + 1)
RULE = Rule("7S", phrase("Cut"), phrase("Beat the target."))
WORDS = GameWords(
    rules=Cut,
    title=phrase("Cut"),
    short_title=phrase("Cut"),
    help=[RULE],
    prompt=lambda step: f"It is {step.result}." if step.result else "Cut the deck.",
    figures=lambda facts: [Figure("Knocks", str(sum(facts["knocks"].elements())))],
    dialogue=Dialogue(
        "Cut",
        lambda step: [f"{step.view.card.face}: {step.result}"] if step.result else [],
        lambda view: "CUT or KNOCK?",
        options={"rank": ("TARGET (7/K)?", {"7": 7, "K": 13})},
    ),
)


class CutTable(Table):
    def lay_out(self, step, layout, picture):
        left, right = layout.area.columns(2)
        picture.add(Label(f"{step.view.knocks} knocks", left))
        if step.view.card:
            picture.add(pieces.lay(step.view.card, right, "cut", 0))

    def motion(self, step):
        return Motion(0.2)

    def moves(self, view):
        return [Button(move, move, (move[0].upper(),), move=move) for move in ("cut", "knock")]


class CutScene(PlayScene):
    game_words, game_table = WORDS, CutTable()

    def surround(self, index):
        kings = tool("kings", "Beat a King", "T", lambda: self.choose_options(Target(13)))
        return super().surround(index)._replace(right=[kings])


@pytest.fixture(autouse=True)
def entry(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDGUI_HOME", str(tmp_path))
    listing = Listing("cut", WORDS.title, phrase("One card decides."), "? 7S", RULE.text)
    GAMES.append(GameEntry(listing, lambda: WORDS, lambda: CutScene))
    yield
    GAMES.pop()


def kings(count):
    return Dealer(stacks=[[PlayingCard(13, "S")]] * count)


def test_it_is_played_saved_resumed_listed_and_replayed_in_the_window(open_app, capsys):
    driver = open_app(kings(2))
    assert "One card decides." in driver.text
    driver.press(KEY, "T", "K", "K")
    assert "2 knocks" in driver.text

    driver = open_app()
    assert driver.text.count("Continue") == 1
    driver.press(KEY)
    assert "2 knocks" in driver.text
    driver.press("F1")
    assert "Beat the target." in driver.text
    driver.press("Esc", "C")
    assert "It is level." in driver.text
    driver.press("Y")
    assert driver.session.play.game.options == Target(13)

    driver.press("Esc", "H")
    assert "Cut\nDrawn (practice)" in driver.text and "Unreadable" not in driver.text
    driver.click("record 0")
    assert [spot.face.code for spot in driver.picture.cards.values()] == ["KS"]
    driver.press("J")
    assert "2 knocks" in driver.text and "Move 3 of 3 comes next: cut." in driver.text

    driver.store.catch_up().wait()
    assert main(["--history"]) == 0
    [drawn] = map(json.loads, capsys.readouterr().out.splitlines())
    assert (drawn["options"], drawn["result"]) == ({"rank": 13}, "level")
    assert drawn["moves"] == ["knock", "knock", "cut"]


def test_a_win_is_celebrated_though_the_table_shows_no_verdict(open_app):
    driver = open_app(kings(1))
    driver.press(KEY)
    driver.press("C", settle=False)
    assert any(driver.session.effects.flourish() for _ in driver.frames())


def test_its_statistics_count_draws_and_facts(open_app, monkeypatch):
    by_result = {Cut(number, ["cut"]).result: number for number in range(99)}
    deals = iter([by_result[result] for result in ("above", "level", "above", "below")])
    monkeypatch.setattr("cardgui.model.core.dealer.random_deal_number", lambda: next(deals))
    driver = open_app()
    driver.press(KEY, *"KCYKKCYCYC", "Esc", "H", KEY)
    figures = next(each.entries for each in driver.picture.readings if each.name == "Statistics")
    assert figures == (
        "Played: 4",
        "Won: 2 · 50%",
        "Wins in a row: 0 (best 2)",
        "Abandoned: 0",
        "Knocks: 3",
    )


def test_the_tour_takes_it_in(open_app):
    driver = open_app()
    titles = [driver.session.scene.title for _ in plain_game(driver, "cut")]
    assert titles == ["Cut", "How to play", "Cut", "History", "Replay: Cut"]


def test_it_is_played_in_the_terminal(monkeypatch, capsys, tmp_path):
    (tmp_path / "king.deck").write_text("KS")
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{KEY}\nk\nknock\ncut\nn\nq\n"))
    assert main(["--text", "--deck", str(tmp_path / "king.deck")]) == 0
    assert capsys.readouterr().out.splitlines()[len(GAMES) :][:7] == [
        f"{KEY}: Cut",
        f"CHOOSE A GAME (1-{KEY}), OR Q TO QUIT: {KEY}",
        "TARGET (7/K)? k",
        "CUT or KNOCK? knock",
        "CUT or KNOCK? cut",
        "King of Spades: level",
        "PLAY AGAIN? (Y/N) n",
    ]
    assert main(["cut", "--text", "--coach"]) == 2 and "cut has no coach" in capsys.readouterr().err

"""Closing and coming back; the history, its figures, and replay."""

import pytest
from detours import PICKS
from driver import stacked

from cardgui.catalogue import CATALOGUE
from cardgui.gui.app import App
from cardgui.gui.front import Front
from cardgui.gui.ui import text
from cardgui.model.core.dealer import Dealer
from cardgui.storage.keeper import Keeper
from cardgui.storage.store import Store


@pytest.mark.parametrize(
    "seed, moves",
    [("twenty-one", ["hit"]), ("trick", ["column 2"]), ("pick-a-card", ["version B", "pick 3"])],
)
def test_each_game_continues_where_it_was_left(open_app, seed, moves):
    driver = open_app(stacked(seed))
    assert "Continue" not in driver.text
    driver.click(seed, *moves)
    left = driver.picture.cards
    driver = open_app()
    assert driver.text.count("Continue") == 1
    driver.click(seed)
    assert driver.picture.cards == left
    driver.click("new game", "no")
    assert driver.picture.cards == left
    driver.click("new game", "yes")
    assert [(r.result, list(r.moves)) for r in driver.store.history(0, 9)] == [("abandoned", moves)]


def test_a_move_is_saved_before_any_of_it_is_shown(open_app, monkeypatch):
    driver = open_app(stacked("twenty-one"))
    driver.press("1")
    steps = driver.session.scene.steps
    before = len(steps)
    shown_when_saved = []
    monkeypatch.setattr(driver.store, "save", lambda play: shown_when_saved.append(len(steps)))
    driver.press("H")
    assert shown_when_saved == [before] and len(steps) > before


def test_settings_and_the_window_size_are_remembered(open_app, tmp_path):
    driver = open_app(size=(900, 640))
    driver.press("1", "C", "X", "M", "O")
    driver.click("felt wine", "back lattice", "four_colour", "speed fast", "large_text")
    driver.store.close()
    store = Store(tmp_path)
    assert store.settings == driver.session.settings
    assert store.settings.window == (900, 640) and store.settings.coach and store.settings.muted
    app = App(Front(CATALOGUE, store, Dealer()))
    assert app.window.native.size == (900, 640)
    app.close()
    store.close()


@pytest.mark.parametrize(
    "choice", ["felt blue", "back peacock", "four_colour", "large_index", "large_text"]
)
def test_a_setting_changes_the_table_at_once(open_app, choice):
    driver = open_app(stacked("trick"))
    driver.press("2")
    before = driver.screenshot().get_buffer().raw
    driver.click("settings", choice, "done")
    assert driver.screenshot().get_buffer().raw != before


def test_statistics_count_best_moves_and_clearing_asks_first(open_app):
    driver = open_app()
    driver.press("1", "S", "Y", "S", "Esc", "H")
    figures = next(r.entries for r in driver.picture.readings if r.name == "Statistics")
    assert "Played: 2" in figures and "Choices made: 2" in figures
    driver.press("Del", "Enter")
    assert driver.store.history_count() == 2
    driver.press("Del", "Y")
    assert driver.store.history_count() == 0 and "will be listed here" in driver.text


@pytest.mark.parametrize(
    "seed, moves",
    [
        ("twenty-one", ["hit", "stay"]),
        ("trick", ["column 1", "column 2", "column 1"]),
        ("pick-a-card", ["version A", *PICKS, "extremes"]),
    ],
)
def test_a_replay_shows_the_game_again_and_steps_both_ways(open_app, seed, moves):
    driver = open_app(stacked(seed))
    driver.click(seed, *moves)
    end = driver.picture.cards
    driver.press("Esc", "H")
    driver.click("record 0")
    assert driver.picture.cards == end
    assert not any(button.move and button.enabled for button in driver.picture.buttons)
    driver.press("J", "J", "J", "J")
    assert driver.picture.cards != end
    driver.press("L", "L", "L", "L")
    assert driver.picture.cards == end
    assert driver.store.history_count() == 1


@pytest.mark.parametrize("keys", [[], ["H"], ["T"], ["1"], ["7"]])
def test_layout_runs_no_query(open_app, monkeypatch, keys):
    driver = open_app()
    driver.press("1", "S", "Esc", *keys)
    monkeypatch.setattr(Keeper, "read", lambda *_: pytest.fail("a query during layout"))
    driver.session.refresh()
    assert driver.picture.buttons


@pytest.mark.parametrize("words", [f"{2**63 - 1:,}", "x" * 30_000, "x " * 30_000], ids=len)
def test_text_of_any_length_is_laid_out_within_bounds(open_app, words):
    open_app()
    for width in range(20, 400, 19):
        assert len("".join(text.fit(words, "serif", 27, (width, 60))[1])) <= text.LONGEST_TEXT + 1

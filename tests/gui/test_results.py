"""How results are marked and counted, how the trick keeps its secret, and the history."""

from itertools import product

import pygame
import pytest
from detours import PICKS
from driver import stacked

from cardgui.gui.shell.devices import WHEEL_STEP
from cardgui.gui.sound.speaker import Speaker
from cardgui.gui.ui.picture import Look
from cardgui.gui.ui.sounds import Sound
from cardgui.model import CardTrick, TwentyOne
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.dealer import Dealer
from cardgui.storage.plays import Play
from cardgui.words.games.trick.play import IN_DOUBT


def deck(codes):
    return Dealer(stacks=[[CARDS_BY_CODE[code] for code in codes.split()]])


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(Speaker, "play", lambda self, name, *rest: names.append(name))
    return names


@pytest.mark.parametrize(
    ("cards", "key", "headline", "sound"),
    [
        ("KS 9S 5S", "H", "You lose: bust!", Sound.THUD),
        ("KS 9S KH 9H", "S", "You lose on a tie", Sound.TIE),
        ("KS 9S KH 8H", "S", "You win by one", Sound.NOD),
        ("KS 9S KH 6H QH", "S", "The computer busts", Sound.WIN),
        ("KS AS KH 7H", "S", "You win with 21 in 2 cards!", Sound.BIG_WIN),
        ("KS 8S KH 9H", "S", "You lose", Sound.LOSS),
    ],
)
def test_each_ending_has_its_own_words_and_sound(open_app, heard, cards, key, headline, sound):
    driver = open_app(deck(cards), volume=30)
    driver.press("1", key)
    assert headline in driver.text and heard[-1] == sound


def test_a_dealt_21_is_marked_and_the_choice_remains(open_app):
    driver = open_app(deck("AS KH"))
    driver.press("1")
    assert "Twenty-one!" in driver.text and driver.app.inputs.focused().id == "stay"
    assert (driver.button("hit").look, driver.button("stay").look) == (Look.PLAIN, Look.PRIMARY)
    driver.press("H")
    assert driver.session.play.game.moves == ("hit",)


def test_practice_is_marked_and_stays_out_of_the_tally(open_app):
    driver = open_app(deck("KS 9S 5S"))
    driver.press("1", "H")
    assert "Practice" in driver.text and "Lost" not in driver.text
    driver.press("Y", "S")
    assert "Won 1\nLost 0" in driver.text or "Won 0\nLost 1" in driver.text


@pytest.mark.parametrize("third", ["5S", "2S"])
def test_no_card_is_dimmed_or_ringed_before_the_last_has_turned(open_app, third):
    driver = open_app(deck(f"KS 9S {third}"))
    driver.press("1")
    driver.press("H", settle=False)
    marked = set()
    for _ in driver.frames():
        hand = [s for s in driver.session.scene.frame().cards.values() if s.pile == "player"]
        marked.add((any(s.dim or s.ringed for s in hand), any(s.art_height for s in hand)))
    assert (True, False) in marked and (True, True) not in marked


def test_giving_up_ends_the_streak_only_if_the_hand_has_been_seen(open_app):
    driver = open_app()
    won = next(game for n in range(99) if (game := TwentyOne(n, ["stay"])).result == "win")
    driver.store.save(Play(won))
    driver.press("1", "F2", settle=False)
    driver.settle()
    assert driver.store.statistics(TwentyOne)[2:5] == (1, 1, 0)
    driver.press("F2")
    assert "ends your run of wins, which stands at 1" in driver.text
    driver.press("Y")
    assert driver.store.statistics(TwentyOne)[2:5] == (0, 1, 1)


def table_during(driver, key):
    """Each frame's cards, from the fold until the next deal or the reveal."""
    driver.press(key, settle=False)
    frames = []
    for _ in driver.frames(0.05):
        scene = driver.session.scene
        if scene.steps[scene.timeline.newest].event.kind.name == "GATHERED":
            frames.append(sorted(spot[:7] for spot in scene.frame().cards.values()))
    return frames


def test_the_gathering_is_face_down_and_the_same_whichever_column_is_named(open_app):
    seen = []
    for column in "123":
        driver = open_app(stacked("trick"))
        driver.press("2")
        if driver.has("yes"):
            driver.click("yes")
        seen.append(table_during(driver, column))
    assert len(seen[0]) > 5 and seen[0] == seen[1] == seen[2]
    assert not any(spot[1] for frame in seen[0] for spot in frame)


def test_the_reveal_shows_no_numbers_and_varies(open_app):
    driver, prompts = open_app(stacked("trick")), set()
    driver.press("2", *"121")
    for answers in product("123", repeat=2):
        driver.press("R", "1", *answers)
        assert not any(label.text.isdigit() for label in driver.picture.labels)
        prompts.add(driver.session.scene.source.prompt(-2))
    assert len(prompts - {IN_DOUBT()}) == 3


def test_an_answer_can_be_undone_until_the_card_shows(open_app):
    driver = open_app(stacked("trick"))
    driver.press("2", "3", "U", "1", "2")
    driver.press("3", settle=False)
    driver.press("U")
    assert "Round 3 of 3" in driver.text and driver.store.history_count() == 0
    assert driver.store.unfinished(CardTrick).game.moves == ("column 1", "column 2")
    driver.press("1")
    assert "Queen of Spades" in driver.text and not driver.has("undo")
    assert driver.store.history_count() == 1 and not driver.store.unfinished_games()
    driver.press("R", *"211")
    assert "No card fits" in driver.text
    driver.press("U")
    assert "Round 3 of 3" in driver.text and driver.store.history_count() == 1


def test_pick_a_card_marks_each_round_and_ends_by_offering_the_extremes(open_app, heard):
    driver = open_app(stacked("pick-a-card"), volume=30)
    driver.press("3", "A")
    driver.click(*PICKS)
    assert {Sound.POINT, Sound.POINT_LOST, Sound.TIE} <= set(heard)
    assert driver.app.inputs.focused().id == "extremes"
    driver.click("lowest")
    assert "King of Hearts\nYours" in driver.text and "2 of Spades\nThe computer's" in driver.text
    driver.press("Enter")
    assert driver.has("version A") and "How to play" in driver.text


def test_a_trackpad_scrolls_by_fractions_of_a_notch(open_app, monkeypatch):
    driver, moved = open_app(), []
    monkeypatch.setattr(driver.app.inputs, "pan", moved.append)
    driver.post(pygame.MOUSEWHEEL, x=0, y=0, precise_x=0.5, precise_y=-0.25)
    driver.tick()
    assert moved == [(-WHEEL_STEP / 2, -WHEEL_STEP / 4)]


def test_the_history_lists_one_game_scrolls_and_leads_back_to_a_deal(open_app):
    driver = open_app()
    for number in range(1, 21):
        driver.store.save(Play(TwentyOne(number, ["stay"])))
    driver.store.save(Play(CardTrick(1, ["column 1"] * 3)))
    driver.press("H")
    assert "1 to 1 of 1" in driver.text and "%" not in driver.text
    driver.press("1")
    driver.post(pygame.MOUSEWHEEL, precise_x=0, precise_y=-3)
    driver.settle()
    assert "4 to 11 of 20" in driver.text
    driver.click("record 0", "coach")
    assert "your first two cards win" in driver.text
    driver.click("play this deal")
    assert (driver.session.play.game.deal.number, driver.session.play.practice) == (17, True)
    driver.press("Esc")
    assert driver.session.scene.title == "Menu"


def test_the_shuffle_screen_has_its_own_help(open_app):
    driver = open_app(structures=True)
    driver.press("1", "W", "F1")
    keys = next(reading for reading in driver.picture.readings if reading.name == "Keys")
    assert "Draw and swap" in driver.text and any(key.startswith("F6") for key in keys.entries)

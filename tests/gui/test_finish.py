"""Details of the three games that someone holding their written rules would check."""

import pytest
from driver import stacked

from cardgui.gui.render.keeping_clear import short_of
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import CardSpot, Line, Role
from cardgui.model import TwentyOne
from cardgui.model.games.twenty_one.rules import Verdict
from cardgui.words.games.twenty_one.play import verdict


def test_every_ending_of_twenty_one_begins_by_saying_who_won():
    endings = set()
    for deal in range(400):
        game = TwentyOne(deal, recorded=True)
        while not game.result:
            game.apply("hit" if game.view.player.total < 15 + deal % 7 else "stay")
        headline, _ = verdict(game.steps[-1])
        assert headline.startswith("You win" if game.result == "win" else "You lose")
        endings.add("rare" if game.view.is_rare_win else game.view.verdict)
    assert endings == {*Verdict, "rare"}


@pytest.mark.parametrize("game", ["pick-a-card", "open-cards"])
def test_the_rules_open_every_game_and_are_one_click_from_the_table(open_app, game):
    driver = open_app(speed="off")
    driver.open(game)
    for _ in range(2):
        assert "A Jack is worth 11" in driver.text
        assert driver.button("version A").label == "Version A: stack"
        assert driver.button("version B").label == "Version B: queue"
        driver.click("version A", "how to play")
        assert "A Jack is worth 11" in driver.text and "Version B: queue" in driver.text
        driver.press("Enter", "F2", "Y")


def test_the_queue_runs_the_same_way_in_the_chooser_as_on_the_table(open_app):
    def directions(beyond):
        lines = [it for it in driver.picture.fixed if isinstance(it, Line) and it.arrow]
        return {
            end[0] > start[0] for start, end in (it.points for it in lines) if start[0] > beyond
        }

    driver = open_app()
    driver.press("3")
    in_the_chooser = directions(driver.button("version B").box.x)
    driver.press("B")
    assert in_the_chooser == directions(0) == {True}


@pytest.mark.parametrize("key", ["1", "4"])
def test_the_coach_is_the_same_switch_in_every_game(open_app, key):
    driver = open_app()
    driver.press(key)
    for is_on in False, True, False:
        coach = driver.button("coach")
        assert (coach.label, coach.role, coach.checked) == ("Coach", Role.TOGGLE, is_on)
        driver.press("C")


@pytest.mark.parametrize(
    ("seed", "keys"), [("trick", "2121"), ("twenty-one", "1HHHHS"), ("twenty-one", "1S")]
)
def test_no_celebration_touches_any_words(open_app, seed, keys):
    driver = open_app(stacked(seed), draws=True)
    driver.press(*keys[:-1])
    driver.press(keys[-1], settle=False)
    painter = driver.app.renderer._painter
    flying = 0
    for _ in driver.frames(0.1):
        effects = driver.session.effects
        frame = driver.session.scene.frame()
        words = [painter._brush.label(label).bounds for label in frame.labels if label.text]
        pips = painter.flourish(effects.flourish(driver.session.canvas.whole), frame)
        flying += len(pips)
        assert [pip for pip in pips if pip.bounds.inflate(-4, -4).collidelist(words) >= 0] == []
    assert bool(flying) == (keys != "1S")


def test_a_swaying_pile_stops_short_of_words_in_its_way():
    card = CardSpot("card", None, 100, 100, 100)
    above = Box(80, 20, 40, 20)  # Ten units over the card
    for lift in 0.05, 0.2, 5:
        assert -0.1 <= short_of([above], (0, -lift), [card])[1] < 0
    assert short_of([above], (0, 0.2), [card]) == (0, 0.2)
    assert short_of([above._replace(x=200)], (0, -0.2), [card]) == (0, -0.2)


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_the_three_games_are_the_largest_on_the_menu_and_the_court_leads_the_rest(open_app, size):
    driver = open_app(size=size)
    tallest = {spot.owner: spot.height for spot in driver.picture.cards.values()}
    three = [tallest.pop(name) for name in ("twenty-one", "trick", "pick-a-card")]
    assert min(three) > max(tallest.values()) and min(tallest.values()) > min(three) / 3
    court, blackjack = driver.button("court").box, driver.button("blackjack").box
    assert court.x < blackjack.x and court.w > blackjack.w

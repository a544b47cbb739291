"""The menu, key badges, clicks that come too soon, and the three sizes of result."""

import pygame
import pytest
from driver import stacked

from cardgui.catalogue import CATALOGUE
from cardgui.gui.games.court.earnings import save_earnings
from cardgui.gui.render import controls
from cardgui.gui.ui.picture import Look
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.dealer import Dealer
from cardgui.model.games.court.earnings import Earnings


def dealt(codes):
    return Dealer(1, [[CARDS_BY_CODE[code] for code in codes.split()]])


def test_the_three_games_come_first_and_largest_and_every_tile_says_what_it_is(open_app):
    driver = open_app()
    tiles = [button for button in driver.picture.buttons if button.look is Look.AREA]
    assert [tile.id for tile in tiles[:3]] == ["twenty-one", "trick", "pick-a-card"]
    for name in "blackjack", "court", "shuffle", "more":
        assert driver.button(name).box.h < tiles[0].box.h * 2 / 3
    assert all(f"{tile.label}\n{tile.detail}" in driver.text for tile in tiles)


@pytest.mark.parametrize("entry", CATALOGUE.entries, ids=lambda entry: entry.listing.name)
def test_everything_opens_by_its_key_and_by_clicks_and_leads_back_to_the_menu(open_app, entry):
    driver = open_app(speed="off")
    save_earnings(driver.session, Earnings({"QH": 1}))  # It opens the daily run.
    driver.press(CATALOGUE.key_of(entry))
    opened = type(driver.session.scenes[1])
    driver.press(*["Esc"] * len(driver.session.scenes[1:]))  # A lesson may have opened over it.
    driver.open(entry.listing.name)
    assert type(driver.session.scene) is opened
    assert driver.button("leave").label == "Menu"
    assert type(entry.scene()(driver.session)) is opened


@pytest.fixture
def badges(monkeypatch):
    """The keys whose badges are painted on a fresh frame."""
    painted, paint = set(), controls.paint_keycap

    def spy(brush, cap, ink, shown):
        painted.update([cap.key] if shown else [])
        return paint(brush, cap, ink, shown)

    def badges(driver):
        painted.clear()
        driver.session.flip("four_colour")  # So that nothing painted before is used again.
        driver.screenshot()
        return set(painted)

    monkeypatch.setattr(controls, "paint_keycap", spy)
    return badges


def test_key_badges_show_only_for_the_keyboard_on_hover_or_by_the_setting(open_app, badges):
    driver = open_app(stacked("twenty-one"))
    assert badges(driver) == set()
    driver.click("twenty-one")
    hit = driver.button("hit").box
    driver.post(pygame.MOUSEMOTION, pos=driver.position((hit.cx, hit.cy)))
    driver.settle()
    assert badges(driver) == {"H"}
    driver.press("H")
    assert badges(driver) >= {"H", "S", "Esc"}
    driver.click("hit")
    assert badges(driver) == set()
    driver.click("settings", "shows_keys", "done")
    assert badges(driver) >= {"H", "S", "Esc"}


def test_the_numbers_of_columns_and_of_the_row_always_show(open_app, badges):
    driver = open_app()
    driver.click("trick")
    assert badges(driver) == set("123")
    driver.click("leave", "pick-a-card", "version A")
    assert badges(driver) == set("12345")


def click_at_once(driver, id):
    box = driver.button(id).box
    driver.post_click((box.cx, box.cy))
    driver.tick(0)


def test_a_click_on_a_new_button_counts_if_the_pointer_was_moved_there(open_app):
    driver = open_app()
    driver.click("more")
    driver.click("open-cards", settle=False)
    while driver.session.scene.is_behind:
        driver.tick()
    click_at_once(driver, "version A")
    assert driver.session.play.game.moves == ("version A",)


def test_a_click_that_comes_too_soon_says_so_but_a_double_click_does_not(open_app):
    driver = open_app(dealt("2S 3S 4S 5S"), speed="off")
    driver.click("twenty-one")
    driver.click("hit", settle=False)
    click_at_once(driver, "hit")
    assert driver.app.inputs.too_soon is None
    driver.tick(0.3)
    before = pygame.image.tobytes(driver.screenshot(), "RGB")
    click_at_once(driver, "hit")
    assert driver.session.play.game.moves == ("hit",) and driver.app.inputs.too_soon.id == "hit"
    assert pygame.image.tobytes(driver.screenshot(), "RGB") != before
    driver.tick(0.3)
    driver.tick(2)
    assert driver.app.inputs.too_soon is None
    driver.click("hit")
    assert driver.session.play.game.moves == ("hit", "hit")


def celebration(driver, key):
    """The seconds that the table moves after the last card, and how wide the suit signs fly."""
    driver.press(key, settle=False)
    seconds, xs = 0, [0]
    for _ in driver.frames(0.05):
        seconds += 0 if driver.session.scene.is_behind else 0.05
        xs += [pip.x for pip in driver.session.effects.flourish(driver.session.canvas.whole)]
    return seconds, max(xs) - min(xs[1:], default=0)


def test_an_ordinary_hand_gets_a_nod_and_a_blackjack_its_name_and_a_fountain(open_app):
    driver = open_app(dealt("10S 6H 9D 10C 2D AS 9H KD 7C"))
    driver.press("4", "Enter")
    seconds, reach = celebration(driver, "S")
    assert seconds < 1 and reach == 0 and "You win 10" in driver.text
    seconds, reach = celebration(driver, "Enter")
    assert seconds > 1 and reach > 0
    assert max(driver.picture.labels, key=lambda label: label.pop == "verdict").text == "Blackjack!"


def test_the_round_that_wins_open_cards_leads_straight_to_the_match(open_app):
    driver = open_app(stacked("open-cards"))
    driver.press("6", "A")
    for key in "121B111":
        driver.press(key, *["Enter"] * key.isdigit())
    driver.press("3", settle=False)
    texts, xs = set(), []
    for _ in driver.frames(0.05):
        texts.add(driver.text)
        xs += [pip.x for pip in driver.session.effects.flourish(driver.session.canvas.whole)]
    assert "You win!" in driver.text and not driver.has("go on")
    assert not any("You  5" in text and "the round" in text for text in texts)
    assert max(xs) - min(xs) > 0.9 * driver.session.canvas.width


def test_open_cards_says_why_a_tie_cost_a_point(open_app):
    driver = open_app(dealt("KC 5D 4D 4H AC JH 2D"), speed="off")
    driver.open("open-cards")
    driver.press("A", "1")
    assert "It is a tie, so you each lose a point." in driver.text

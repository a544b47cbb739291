"""Random clicks, keys, resizes and minimising on every frame, mid-animation included."""

import random

import pygame
import pytest

from cardgui.catalogue import GAMES
from cardgui.gui.playback.live_game import LiveGame
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.screens.menu import MenuScene
from cardgui.model.core.game import Game

RULES = {game.listing.name: game.rules() for game in GAMES}
FRAMES = 360
KEYS = [
    *"HHHSS1112223334455ABYRWUGCXJKLVZMODPIN",
    "Enter",
    "Space",
    "Tab",
    "Left",
    "Down",
    "F1",
    "F2",
]
WINDOW_EVENTS = [
    pygame.WINDOWMINIMIZED,
    *[pygame.WINDOWRESTORED] * 3,
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWLEAVE,
    pygame.WINDOWEXPOSED,
]


def disturb(driver, rng):
    canvas, roll = driver.session.canvas, rng.random()
    anywhere = rng.uniform(-20, canvas.width + 20), rng.uniform(-20, canvas.height + 20)
    if roll < 0.3:
        buttons = [b for b in driver.picture.buttons if b.move] or driver.picture.buttons
        box = rng.choice(buttons).box
        driver.post_click((box.cx, box.cy))
    elif roll < 0.38:
        driver.post_click(anywhere)
    elif roll < 0.46:
        kind = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION])
        driver.post(kind, pos=driver.position(anywhere), button=rng.randint(1, 3))
    elif roll < 0.84:
        driver.post_key(rng.choice(KEYS))
    elif roll < 0.87:
        driver.post_key("Esc")
    elif roll < 0.88:
        driver.app.window.native.size = rng.randint(500, 1100), rng.randint(400, 800)
    elif roll < 0.9:
        driver.post(pygame.MOUSEWHEEL, precise_x=rng.uniform(-3, 3), precise_y=rng.uniform(-3, 3))
    else:
        driver.post(rng.choice(WINDOW_EVENTS))


def is_enlarged(scene):
    return any(button.id == "enlarge" and button.checked for button in scene.picture().buttons)


def check_cards(scene):
    """No card is lost or doubled, even in flight."""
    spots = [spot for spot in scene.frame().cards.values() if isinstance(spot.key, int)]
    if hasattr(scene.steps[0].view, "shoe") or is_enlarged(scene):
        return  # Only the top of a shoe is drawn, and an enlarged view hides the table.
    shown = [spot.face for spot in spots if spot.face]
    assert len(shown) == len(set(shown))
    view = scene.steps[scene.timeline.shown].view
    if hasattr(view, "sleeve") and not spots:
        return  # There is no deck while an opponent is chosen, or once the run is over.
    if scene.play and not scene.timeline.flights:
        is_revealing = hasattr(view, "spread") and view.spread.named and len(spots) in (21, 27)
        assert is_revealing or sorted(spot.key for spot in spots) == list(range(1, 53))


@pytest.mark.parametrize(
    "seed, game", [(1, "1"), (2, "2"), (3, "3"), (4, "3"), (5, "4"), (6, "5"), (7, "6"), (8, "7")]
)
def test_a_storm_breaks_nothing(open_app, monkeypatch, seed, game):
    rng = random.Random(seed)
    monkeypatch.setattr("os.urandom", rng.randbytes)
    driver = open_app(structures=seed == 4, draws=True)
    moves, apply = [], Game.apply

    def spy(self, move):
        scene = driver.session.scene
        source = getattr(scene, "source", None)
        if isinstance(source, LiveGame) and scene.steps and source.game is self:
            assert scene.steps[scene.timeline.shown].view == self.view, "a move on unseen cards"
            moves.append(move)
        return apply(self, move)

    driver.press(game)
    monkeypatch.setattr(Game, "apply", spy)
    for _ in range(FRAMES):
        if len(driver.session.scenes) == 1:
            driver.post_key(game)
        else:
            disturb(driver, rng)
        before = len(moves)
        driver.tick(rng.choice([0.004, 1 / 60, 0.2, 2]))
        assert len(moves) - before <= 1
        if isinstance(driver.session.scene, TableScene):
            check_cards(driver.session.scene)
    assert len(moves) > 8

    driver.post(pygame.WINDOWRESTORED)
    driver.settle()
    for _ in range(len(driver.session.scenes)):
        driver.press("Esc")
    assert isinstance(driver.session.scene, MenuScene)
    for record in driver.store.history(0, 1000):
        assert record.rebuild(RULES[record.game]).moves == record.moves


def test_a_storm_in_the_shuffle_room_loses_no_card(open_app, monkeypatch):
    rng = random.Random(8)
    monkeypatch.setattr("os.urandom", rng.randbytes)
    driver = open_app(draws=True)
    frames_in_the_room = 0
    for _ in range(FRAMES // 2):
        if len(driver.session.scenes) == 1:
            driver.post_key("S")
        elif driver.session.scene.title != "Shuffles":
            driver.post_key("Esc")
        else:
            disturb(driver, rng)
        driver.tick(rng.choice([0.004, 1 / 60, 0.2, 2]))
        if driver.session.scene.title == "Shuffles":
            frames_in_the_room += 1
            cards = sum(len(packet.leaves) for packet in driver.session.scene.frame().packets)
            assert cards in (52, 104)  # A new deck comes in while the old one is leaving.
    assert frames_in_the_room > 50

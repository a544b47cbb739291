"""The causes of speed. The speed itself is measured by tools/benchmark.py."""

import gc
import weakref
from collections import Counter
from functools import partial

import pygame
import pytest
from driver import stacked

from cardgui.gui.render import overlap, sprites
from cardgui.gui.render.overlap import showing
from cardgui.gui.shell import memory
from cardgui.gui.ui import text
from cardgui.model.core.dealer import Dealer


@pytest.fixture
def open_app(open_app):
    return partial(open_app, draws=True)


@pytest.mark.parametrize("keys", ["", "1", "2", "3A", "H", "O", "1CX"])
def test_at_rest_nothing_is_drawn(open_app, monkeypatch, keys):
    driver = open_app()
    driver.press(*keys)
    driver.finish_art()
    monkeypatch.setattr(driver.app.renderer, "draw", lambda surface: pytest.fail("drew at rest"))
    for _ in range(5):
        driver.tick()
    assert not driver.app.is_moving


def test_minimised_nothing_is_drawn_and_nothing_keeps_moving(open_app, monkeypatch):
    driver = open_app()
    driver.press("2", settle=False)
    monkeypatch.setattr(driver.app.renderer, "draw", lambda surface: pytest.fail("drew unseen"))
    driver.post(pygame.WINDOWMINIMIZED)
    assert len([None for _ in driver.frames()]) == 1


def test_a_card_is_rasterised_once_for_each_size(open_app, monkeypatch):
    made = Counter()
    render = sprites.render_design

    def counting(design, height):
        made[design, height] += 1
        return render(design, height)

    monkeypatch.setattr(sprites, "render_design", counting)
    driver = open_app(Dealer(3))
    made.clear()  # The menu has sizes of its own.
    for key in "2121":
        driver.press(key, settle=False)
        for _ in driver.frames(0.04):
            pass
    driver.finish_art()
    assert len(made) > 21 and set(made.values()) == {1}
    assert len({height for _, height in made}) <= 6


def test_caches_stay_bounded_through_resizes(open_app):
    driver = open_app(Dealer(3), speed="off")
    driver.press("1")
    sprites = driver.app.renderer.sprites.cache
    for step in range(25):
        driver.resize((800 + 9 * step, 600 + 7 * step))
        assert sprites.used <= sprites.budget
    assert sprites.used > sprites.budget * 0.9, "the cache never filled, so this proved nothing"
    assert text.font.cache_info().currsize <= text.MOST_FONTS


def test_a_click_changes_the_very_next_frame(open_app):
    driver = open_app(stacked("twenty-one"))
    driver.press("1")
    driver.finish_art()
    box = driver.button("hit").box
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        before = driver.app.window.surface.get_buffer().raw
        driver.post(kind, pos=driver.position((box.cx, box.cy)), button=pygame.BUTTON_LEFT)
        driver.tick()
        assert driver.app.window.surface.get_buffer().raw != before


@pytest.mark.parametrize("structures", [False, True])
def test_redrawing_only_what_changed_gives_the_same_picture(open_app, structures):
    driver = open_app(stacked("pick-a-card"), structures=structures)
    renderer = driver.app.renderer
    window = driver.app.window.surface
    for key in "3A1":
        driver.press(key, settle=False)
        for _ in driver.frames(0.13):
            fresh = renderer._felt.copy()
            for mark in renderer.compositor.marks:
                fresh.set_clip(mark.clip)
                mark.draw(fresh)
            assert pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(window, "RGB")


def test_leaving_out_the_covered_part_of_a_card_changes_no_card(open_app, monkeypatch):
    driver = open_app(stacked("trick"))
    driver.press("2")
    assert sum(bool(card.part) for card in showing(list(driver.picture.cards.values()))) == 18
    cropped = driver.screenshot()
    monkeypatch.setattr(overlap, "_uncovered", lambda spot, above: None)
    whole = driver.screenshot()
    scale = driver.session.canvas.scale
    for spot in driver.picture.cards.values():
        face = pygame.Rect(0, 0, spot.height * scale * 0.6, spot.height * scale * 0.9)
        face.center = spot.x * scale, spot.y * scale
        one, other = (pygame.image.tobytes(p.subsurface(face), "RGB") for p in (cropped, whole))
        assert one == other


def test_a_pile_casts_one_shadow_and_buried_cards_are_not_drawn(open_app):
    driver = open_app()
    driver.press("3")
    deck = showing([spot for spot in driver.picture.cards.values() if spot.pile == "deck"])
    assert len(deck) <= 13 and [card.casts_shadow for card in deck].count(True) == 1


def test_garbage_waits_for_the_end_of_a_motion_and_is_then_collected(open_app):
    driver = open_app()
    usual = gc.get_threshold()
    gc.set_threshold(memory.COLLECT_IN_MOTION_FROM)
    try:
        driver.press("1")
        driver.press("S", settle=False)
        gc.collect()
        loop = Counter({number: [] for number in range(2 * memory.COLLECT_AT_REST_FROM)})
        loop["self"] = loop
        garbage = weakref.ref(loop)
        del loop
        for _ in driver.frames(0.2):
            assert garbage() is not None or not driver.app.is_moving
        assert garbage() is None
    finally:
        gc.set_threshold(*usual)


def test_a_resize_sets_no_type_until_the_size_holds_and_then_leaves_no_stand_in(
    open_app, monkeypatch
):
    driver = open_app(Dealer(3), (1000, 760))
    sizes_set = []
    render = text.render_lines
    monkeypatch.setattr(text, "render_lines", lambda *what: sizes_set.append(what) or render(*what))
    driver.press("1")
    driver.resize((1010, 770))
    driver.finish_art()
    sizes_set.clear()
    driver.resize((960, 730))
    assert sizes_set == []
    driver.finish_art()
    settled = pygame.image.tobytes(driver.app.window.surface, "RGB")
    assert sizes_set and settled == pygame.image.tobytes(driver.screenshot(), "RGB")

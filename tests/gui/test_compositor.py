"""Redrawing only what changed must give the picture that redrawing everything would."""

from random import Random

import pygame
import pytest

from cardgui.gui.render.compositor import Compositor, Stamp, Stroke

SIZE = (200, 150)


def sprite(colour):
    square = pygame.Surface((20, 20), pygame.SRCALPHA)
    square.fill(colour)
    return square


RED = sprite((255, 0, 0, 200))
GREEN = sprite((0, 255, 0, 120))
BLUE = sprite((0, 0, 255, 255))


def random_mark(rng):
    def point():
        return rng.uniform(-30, 220), rng.uniform(-30, 170)

    clip = rng.choice([None, None, (40, 30, 90, 70)])
    if rng.random() < 0.2:
        return Stroke(point(), point(), (255, 255, 0, 255), rng.randint(1, 3), clip=clip)
    return Stamp(rng.choice([RED, GREEN, BLUE]), *map(round, point()), rng.choice([255, 90]), clip)


@pytest.mark.parametrize("seed", range(5))
def test_marks_that_come_go_repeat_and_change_order_leave_no_trace(seed):
    rng = Random(seed)
    compositor = Compositor()
    window, shown, background = (pygame.Surface(SIZE, depth=32) for _ in range(3))
    marks = [random_mark(rng) for _ in range(40)]
    for _ in range(100):
        marks = marks.copy()
        taken = marks.pop(rng.randrange(len(marks)))
        marks.insert(rng.randrange(40), rng.choice([taken, rng.choice(marks), random_mark(rng)]))
        for area in compositor.compose(window, background, marks):
            shown.blit(window, area, area)
        fresh = background.copy()
        for mark in marks:
            fresh.set_clip(mark.clip)
            mark.draw(fresh)
        assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(fresh, "RGB")


def test_what_lies_between_two_changes_is_not_redrawn():
    compositor = Compositor()
    window = pygame.Surface(SIZE)
    background = pygame.Surface(SIZE)
    still = Stamp(GREEN, 90, 60)
    red = Stamp(RED, 0, 0)
    blue = Stamp(BLUE, 5, 0)
    compositor.compose(window, background, [still, red, blue])
    areas = compositor.compose(window, background, [still, blue, red, Stamp(RED, 170, 120)])
    assert sorted(map(tuple, areas)) == [(0, 0, 25, 20), (170, 120, 20, 20)]

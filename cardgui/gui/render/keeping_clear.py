"""A celebration keeps clear of the words on the table, so that a result can always be read."""

import math
from collections.abc import Iterable, Sequence

import pygame

from cardgui.gui.ui.easing import clamp
from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.picture import CardSpot, Pip
from cardgui.gui.ui.theme import ASPECT

FADES_OVER = 22  # units


def faded_near(pip: Pip, words: Sequence[Box]) -> Pip:
    """A suit sign fades away as it nears any words, and comes back beyond them."""
    reach = pip.size + 2 * FADES_OVER
    near = pygame.FRect(Box.around(pip.x, pip.y, reach, reach)).collidelistall(words)
    nearest = min((_distance(pip, words[index]) for index in near), default=math.inf)
    return pip._replace(alpha=pip.alpha * clamp((nearest - pip.size / 2) / FADES_OVER))


def _distance(pip: Pip, box: Box) -> float:
    return math.hypot(
        pip.x - clamp(pip.x, box.x, box.right), pip.y - clamp(pip.y, box.y, box.bottom)
    )


def short_of(words: Sequence[Box], sway: Point, pile: Iterable[CardSpot]) -> Point:
    """A pile's sway, eased off so that it stops short of any words above or below it."""
    across, down = sway
    room = min((_room(spot, box, down) for spot in pile for box in words), default=math.inf)
    if room == math.inf:
        return sway
    return across, room * math.tanh(down / room) if room else 0


def _room(spot: CardSpot, words: Box, down: float) -> float:
    """How far the card can go in that direction, in its own heights."""
    card = Box.around(spot.x, spot.y, spot.height * ASPECT, spot.height)
    is_in_line = words.x < card.right and card.x < words.right
    if down > 0:
        is_ahead = words.cy > card.bottom
        gap = words.y - card.bottom
    else:
        is_ahead = words.cy < card.y
        gap = card.y - words.bottom
    return max(gap, 0) / spot.height if is_in_line and is_ahead else math.inf

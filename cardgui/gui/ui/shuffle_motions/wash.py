"""The wash: the deck is smeared over the felt, swirled in two whirls, and gathered up."""

import math
from typing import NamedTuple

from cardgui.gui.ui.easing import clamp, ease_in_out, mix, phase
from cardgui.gui.ui.picture import CardSpot, Packet
from cardgui.gui.ui.shuffle_motions.stage import (
    Cue,
    Place,
    Stage,
    cues_between,
    one_by_one,
    stacked,
)
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.shuffle_room.mixing import Mix

# The cards are as large as these shares of the stage allow.
CARD_HEIGHT = 0.32
CARD_WIDTH = 0.17
REACH = 0.62  # from a card's middle to its corner, in card heights
WHIRLS_APART = 0.44  # of the room on either side
INNERMOST = 0.25
SLOWEST_LAPS = 1.3
FASTEST_LAPS = 2.6
# Turning a card's picture is slow. So a card turns only now and then, as if a finger caught it.
TWISTS = 2
TWIST_SHARE = 0.1
WIDEST_TWIST = 50
ON_THEIR_WAY = 12
TURNING_SHARE = 0.65  # of the way between the deck and the whirl, next to the deck
# Multiples of these never repeat, so that the cards are scattered evenly but in no pattern.
SCATTERS = (math.sqrt(2), math.sqrt(3), math.sqrt(7), (1 + math.sqrt(5)) / 2)

SHRUNK = 0.08
SCATTERED = 0.3
GATHERS = 0.68
GATHERED = 0.91
WASH_CUES = (
    Cue(0.01, Sound.SLIDE),
    *cues_between(SHRUNK / 2, GATHERED - SHRUNK, 14, Sound.SWISH),
    Cue(GATHERED, Sound.KNOCK),
)


class Habit(NamedTuple):
    """What makes one card's path its own. Each is from 0 to 1."""

    radius: float
    pace: float
    twist: float
    start: float


HABITS = [Habit(*(card * step % 1 for step in SCATTERS)) for card in range(DECK_SIZE)]


def wash(stage: Stage, result: Mix, progress: float) -> list[Packet]:
    """Cards leave the deck from the top, and come back from the bottom of the result."""
    box = stage.box
    height = min(box.h * CARD_HEIGHT, box.w * CARD_WIDTH)
    small = stage._replace(spot=stage.spot._replace(y=box.cy, height=height))
    if progress < SHRUNK:
        return [small.towards(stage, 1 - progress / SHRUNK).squared()]
    if progress >= GATHERED:
        return [small.towards(stage, phase(progress, GATHERED, 1)).squared(result)]
    left = one_by_one(phase(progress, SHRUNK, SCATTERED), ON_THEIR_WAY)
    called = one_by_one(phase(progress, GATHERS, GATHERED), ON_THEIR_WAY)
    pile = [place for place in stacked(range(DECK_SIZE)) if place.card >= left]
    loose = []
    for place in stacked(result.order):
        out = clamp((left - place.card) / ON_THEIR_WAY)
        back = clamp((called - place.level) / ON_THEIR_WAY)
        if back == 1:
            pile.append(place)
        elif out:
            level = place.level if back else DECK_SIZE - 1 - place.card
            away = ease_in_out(out - back)
            spot = _swirled(small, place.card, progress, away)
            card = small._replace(spot=spot).packet([Place(place.card, 0, level * (1 - away))])
            loose.append(card._replace(is_loose=True))
    return [small.packet(pile), *loose] if pile else loose


def _swirled(stage: Stage, card: int, progress: float, away: float) -> CardSpot:
    """Where a card is, when it has gone the share `away` from the deck to its whirl."""
    habit = HABITS[card]
    deck = stage.spot
    room = stage.box.inset(REACH * deck.height)
    side = 1 if card % 2 else -1
    laps = mix(SLOWEST_LAPS, FASTEST_LAPS, habit.pace) * ease_in_out(progress)
    turn = math.tau * (habit.start + laps)
    radius = mix(INNERMOST, 1, math.sqrt(habit.radius))
    across = side * (WHIRLS_APART + (1 - WHIRLS_APART) * radius * math.cos(turn))
    down = radius * math.sin(turn)
    twists, twisting = divmod(TWISTS * phase(progress, SCATTERED, GATHERS) + habit.start, 1)
    twisted = twists + ease_in_out(phase(twisting, 0, TWIST_SHARE))
    angle = mix(-90, 90, habit.twist) - side * WIDEST_TWIST * (twisted - TWISTS / 2)
    return deck._replace(
        x=deck.x + away * across * room.w / 2,
        y=deck.y + away * down * room.h / 2,
        angle=round(deck.angle + phase(away, 0, TURNING_SHARE) * angle),
    )

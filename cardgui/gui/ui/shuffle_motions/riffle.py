"""The riffle and the faro: cut, weave the halves together, and square up."""

import math
from typing import NamedTuple

from cardgui.gui.ui.easing import ease_in_out, ease_out, hump, mix, phase
from cardgui.gui.ui.geometry import Point
from cardgui.gui.ui.picture import Packet
from cardgui.gui.ui.shuffle_motions.stage import (
    SEGMENTS,
    Cue,
    Curve,
    Place,
    Stage,
    cues_between,
    curve_of,
    one_by_one,
    stacked,
)
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.shuffle_room.mixing import Mix

LEFT = -1
RIGHT = 1

CUT_APART = 0.56  # from the middle of the stage to the middle of either half
CUT_LIFT = 22  # levels
BOW = 1.0  # radians, at the thumb
STIFFNESS = 1.4  # The higher this is, the more of the bend is near the thumb.
THUMB_GAP = -0.003  # from the middle of the stage to either bowed half: they just touch
IN_THE_AIR = 4  # So many cards are falling at any moment.
IN_THE_ARCH = 3  # And so many in the cascade.
ARCH = 0.82  # radians, at the foot of the bridge
ARCH_LEFT = 0.55  # The share of that which the last card falls from.
ARCH_SINKS = 0.78  # It stands until this share of the cards have fallen.
ARCH_POINTS = 96  # Enough that any part of it can be taken, and still be smooth.
BRIDGE_APART = 0.15
FARO_WOVEN = 0.3
FARO_SPRUNG = 2.8  # The halves spring open to this many times their thickness.
IN_THE_ZIP = 10  # So many cards are sliding in at any moment.
FARO_ARCH = 0.42


def _side(card: int, result: Mix) -> int:
    """The upper half is cut to the right."""
    return RIGHT if card in result.parts[0] else LEFT


def _woven(result: Mix, apart: float) -> list[Place]:
    """Every card at its new level, but still out to its own side."""
    pile = stacked(result.order)
    return [Place(card, _side(card, result) * apart, level) for card, _, level in pile]


def _cut(stage: Stage, result: Mix, progress: float) -> list[Packet]:
    """The upper half is lifted across, and comes down only when it is clear."""
    upper, lower = result.parts
    apart = CUT_APART * ease_in_out(phase(progress, 0, 3 / 4))
    lift = CUT_LIFT * ease_in_out(phase(progress, 0, 1 / 2))
    level = (len(lower) + lift) * (1 - ease_in_out(phase(progress, 0.6, 1)))
    halves = stacked(lower, -apart), stacked(upper, apart, level)
    return [stage.packet(half) for half in halves if half]


def _bow(bend: float) -> list[Point]:
    return curve_of(lambda along: bend * along**STIFFNESS)


def _bowed(stage: Stage, places: list[Place], side: int, outer: float, bend: float) -> Packet:
    """Cards whose inner end is bent up. Their outer end stays down, `outer` from the middle."""
    curve = sorted((side * (outer - x), height) for x, height in _bow(bend))
    return stage.packet(places, curve)


def _falling(card: Packet) -> Packet:
    """Little shows of a falling card, so every other point of its curve will do."""
    return card._replace(curve=card.curve[::2])


WOVEN_APART = THUMB_GAP + _bow(BOW)[-1][0] - 1 / 2


def _lift(stage: Stage, result: Mix, progress: float) -> list[Packet]:
    """Each half bows under a thumb, and they close in until the thumbs nearly meet."""
    share = ease_in_out(progress)
    outer = mix(CUT_APART - 1 / 2, THUMB_GAP, share) + _bow(BOW * share)[-1][0]
    halves = zip(result.parts, (RIGHT, LEFT), strict=True)
    return [_bowed(stage, stacked(half), side, outer, BOW * share) for half, side in halves if half]


def _release(stage: Stage, result: Mix, progress: float) -> list[Packet]:
    """The cards slip past the thumbs in the order of the result, and whip down on to the pile."""
    places = _woven(result, WOVEN_APART)
    outer = WOVEN_APART + 1 / 2
    let_go = one_by_one(progress, IN_THE_AIR)
    landed = [place for place in places if place.level <= let_go - IN_THE_AIR]
    falling = [place for place in places[len(landed) :] if place.level < let_go]
    held = places[len(landed) + len(falling) :]
    packets = [stage.packet(landed)] if landed else []
    for place in falling:
        bend = BOW * (1 - (let_go - place.level) / IN_THE_AIR)
        packets.append(_falling(_bowed(stage, [place], _side(place.card, result), outer, bend)))
    for side in LEFT, RIGHT:
        if half := [place.card for place in reversed(held) if _side(place.card, result) == side]:
            # The half whose turn is next waits where it is, and the other rides up on the pile.
            level = held[0].level if half[-1] == held[0].card else let_go + 1
            packets.append(_bowed(stage, stacked(half, level=level), side, outer, BOW))
    return packets


class Arch(NamedTuple):
    """The woven deck bent upwards. Were it laid flat, its halves would lie `apart`."""

    curve: Curve
    apart: float

    def beneath(self, places: list[Place]) -> Curve:
        """The part of the curve that these cards lie along."""
        length = 1 + 2 * self.apart
        start = (min(place.x for place in places) + self.apart) / length
        end = (max(place.x for place in places) + self.apart + 1) / length
        count = round(SEGMENTS * length * (end - start))
        return [self._point(mix(start, end, step / count)) for step in range(count + 1)]

    def _point(self, share: float) -> Point:
        along = share * (len(self.curve) - 1)
        piece = min(int(along), len(self.curve) - 2)
        (x, height), (next_x, next_height) = self.curve[piece : piece + 2]
        return mix(x, next_x, along - piece), mix(height, next_height, along - piece)


def _arch(feet_apart: float, steepness: float) -> Arch:
    """An arch that stands where flat halves would end, if they lay `feet_apart`."""
    shape = curve_of(lambda along: steepness * math.cos(math.pi * along), ARCH_POINTS)
    width = 1 + 2 * feet_apart
    length = width / shape[-1][0]
    curve = [(x * length - width / 2, height * length) for x, height in shape]
    return Arch(curve, apart=(length - 1) / 2)


def _arched(stage: Stage, result: Mix, feet_apart: float, steepness: float) -> list[Packet]:
    arch = _arch(feet_apart, steepness)
    places = _woven(result, arch.apart)
    return [stage.packet(places, arch.beneath(places))]


def _bridge(stage: Stage, result: Mix, progress: float) -> list[Packet]:
    """The ends are pressed in, and the woven halves rise as one arch."""
    share = ease_in_out(progress)
    return _arched(stage, result, mix(WOVEN_APART, BRIDGE_APART, share), ARCH * share)


def _cascade(stage: Stage, result: Mix, progress: float) -> list[Packet]:
    """The cards spring out of the arch from the bottom, and lie flat beneath it."""
    arch = _arch(BRIDGE_APART, ARCH * mix(1, ARCH_LEFT, phase(progress, ARCH_SINKS, 1) ** 2))
    places = _woven(result, arch.apart)
    let_go = one_by_one(progress, IN_THE_ARCH)
    flat = _woven(result, BRIDGE_APART)
    landed = [place for place in flat if place.level <= let_go - IN_THE_ARCH]
    falling = [place for place in places[len(landed) :] if place.level < let_go]
    held = places[len(landed) + len(falling) :]
    packets = [stage.packet(landed)] if landed else []
    for place in falling:
        fallen = (let_go - place.level) / IN_THE_ARCH
        left = _side(place.card, result) * BRIDGE_APART - 1 / 2
        start = arch.beneath([place])
        curve = [
            (mix(x, left + step / (len(start) - 1), fallen), height * (1 - fallen))
            for step, (x, height) in enumerate(start)
        ]
        packets.append(_falling(stage.packet([place], curve)))
    if held:
        packets.append(stage.packet(held, arch.beneath(held)))
    return packets


def _square_up(stage: Stage, result: Mix, apart: float, progress: float) -> list[Packet]:
    return [stage.packet(_woven(result, apart * (1 - progress)))]


# The progress at which each part ends.
CUT_ENDS = 0.13
LIFT_ENDS = 0.22
RELEASE_ENDS = 0.58
BRIDGE_ENDS = 0.7
CASCADE_ENDS = 0.92
RIFFLE_CUES = (
    Cue(0.01, Sound.SLIDE),
    *cues_between(LIFT_ENDS, RELEASE_ENDS, DECK_SIZE, Sound.SNAP),
    *cues_between(BRIDGE_ENDS, CASCADE_ENDS, DECK_SIZE, Sound.PATTER),
    Cue(0.98, Sound.KNOCK),
)


def riffle(stage: Stage, result: Mix, progress: float) -> list[Packet]:
    """Cut, bow, release, bridge, cascade and square up."""
    stage = stage.lowered(phase(progress, 0, LIFT_ENDS) - phase(progress, CASCADE_ENDS, 1))
    if progress < CUT_ENDS:
        return _cut(stage, result, phase(progress, 0, CUT_ENDS))
    if progress < LIFT_ENDS:
        return _lift(stage, result, phase(progress, CUT_ENDS, LIFT_ENDS))
    if progress < RELEASE_ENDS:
        return _release(stage, result, phase(progress, LIFT_ENDS, RELEASE_ENDS))
    if progress < BRIDGE_ENDS:
        return _bridge(stage, result, phase(progress, RELEASE_ENDS, BRIDGE_ENDS))
    if progress < CASCADE_ENDS:
        return _cascade(stage, result, phase(progress, BRIDGE_ENDS, CASCADE_ENDS))
    return _square_up(stage, result, BRIDGE_APART, ease_in_out(phase(progress, CASCADE_ENDS, 1)))


BRIEF_CUT_ENDS = 0.2
BRIEF_LIFT_ENDS = 0.32
BRIEF_RELEASE_ENDS = 0.8
BRIEF_CUES = (
    *cues_between(BRIEF_LIFT_ENDS, BRIEF_RELEASE_ENDS, DECK_SIZE // 4, Sound.SNAP),
    Cue(BRIEF_RELEASE_ENDS, Sound.SLIDE),
)


def brief_riffle(stage: Stage, result: Mix, progress: float) -> list[Packet]:
    """A riffle with no bridge: the woven halves are just pushed together."""
    if progress < BRIEF_CUT_ENDS:
        return _cut(stage, result, phase(progress, 0, BRIEF_CUT_ENDS))
    if progress < BRIEF_LIFT_ENDS:
        return _lift(stage, result, phase(progress, BRIEF_CUT_ENDS, BRIEF_LIFT_ENDS))
    if progress < BRIEF_RELEASE_ENDS:
        return _release(stage, result, phase(progress, BRIEF_LIFT_ENDS, BRIEF_RELEASE_ENDS))
    return _square_up(stage, result, WOVEN_APART, ease_out(phase(progress, BRIEF_RELEASE_ENDS, 1)))


FARO_CUT_ENDS = 0.16
FARO_MEETS = 0.22
FARO_OPENS = 0.34
FARO_WEAVES = 0.7
FARO_RISES = 0.85
FARO_CUES = (
    Cue(0.01, Sound.SLIDE),
    Cue(FARO_MEETS, Sound.KNOCK),
    *cues_between(FARO_OPENS, FARO_WEAVES, DECK_SIZE // 2, Sound.ZIP),
    Cue(FARO_WEAVES, Sound.SWISH),
    Cue(0.98, Sound.KNOCK),
)


def _spring_open(stage: Stage, result: Mix, progress: float) -> list[Packet]:
    """Pressed end to end, the halves spring open from the bottom up."""
    opened = progress * DECK_SIZE
    places = []
    for place in _woven(result, 1 / 2):
        in_its_half = place.level // 2
        gaps_beneath = min(place.level - in_its_half, opened / 2)
        places.append(place._replace(level=in_its_half + gaps_beneath))
    return [stage.packet(places)]


def _zip_together(stage: Stage, result: Mix, progress: float) -> list[Packet]:
    """From the bottom up, each card slides in between two of the other half."""
    set_off = one_by_one(progress, IN_THE_ZIP)
    places = []
    for place in _woven(result, 1):
        slid = ease_in_out(phase(set_off, place.level, place.level + IN_THE_ZIP))
        places.append(place._replace(x=place.x * mix(1 / 2, FARO_WOVEN, slid)))
    packet = stage.packet(places)
    *buried, left_top, right_top = packet.leaves
    edges = [leaf._replace(is_buried=True) for leaf in buried]
    return [packet._replace(leaves=(*edges, left_top, right_top))]


def faro(stage: Stage, result: Mix, progress: float) -> list[Packet]:
    """Cut exactly, press the ends together until they weave, and push the halves home."""
    stage = stage.lowered(phase(progress, 0, FARO_CUT_ENDS) - phase(progress, FARO_RISES, 1))
    opened = phase(progress, FARO_MEETS, FARO_OPENS) - phase(progress, FARO_WEAVES, FARO_RISES)
    stage = stage._replace(thickness=stage.thickness * mix(1, FARO_SPRUNG, ease_in_out(opened)))
    if progress < FARO_CUT_ENDS:
        return _cut(stage, result, phase(progress, 0, FARO_CUT_ENDS))
    if progress < FARO_MEETS:
        upper, lower = result.parts
        apart = mix(CUT_APART, 1 / 2, phase(progress, FARO_CUT_ENDS, FARO_MEETS) ** 2)
        return [stage.packet(stacked(lower, -apart)), stage.packet(stacked(upper, apart))]
    if progress < FARO_OPENS:
        return _spring_open(stage, result, phase(progress, FARO_MEETS, FARO_OPENS))
    if progress < FARO_WEAVES:
        return _zip_together(stage, result, phase(progress, FARO_OPENS, FARO_WEAVES))
    home = ease_in_out(phase(progress, FARO_WEAVES, 1))
    if home == 1:
        return [stage.squared(result)]
    return _arched(stage, result, FARO_WOVEN * (1 - home), FARO_ARCH * hump(home))

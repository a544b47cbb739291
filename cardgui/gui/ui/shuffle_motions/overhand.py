"""The overhand shuffle: one hand swings the deck over the other, and leaves a packet each time."""

from cardgui.gui.ui.easing import ease_in_out, hump, mix, phase
from cardgui.gui.ui.picture import Packet
from cardgui.gui.ui.shuffle_motions.stage import SEGMENTS, Cue, Place, Stage, stacked
from cardgui.gui.ui.sounds import Sound
from cardgui.model.shuffle_room.mixing import Mix

PICKED_UP = 0.1
LAST_CHOP = 0.88
PILE_X = -0.5
HAND_X = 0.58
NEAREST_X = -0.22  # The hand swings this far over the pile.
HAND_LEVELS = 12  # How far it keeps above the pile.
HAND_TILT = 0.2  # How much higher its right end is than its left, when it is furthest away.
SAG = 1.7  # 1 would be a straight packet.
UNTIDY = (0, 0.03, -0.02, 0.04, -0.03, 0.015)
# In one swing: when the top packet is caught, and when each of its ends is down on the pile.
CAUGHT = 0.45
LEFT_END_DOWN = 0.8
RIGHT_END_SLIPS = 0.78


def overhand_cues(result: Mix) -> list[Cue]:
    """A slide and a slap for each packet."""
    each = (LAST_CHOP - PICKED_UP) / len(result.parts)
    cues = [Cue(0.01, Sound.SLIDE), Cue(0.98, Sound.KNOCK)]
    for chop in range(len(result.parts)):
        cues.append(Cue(PICKED_UP + (chop + CAUGHT) * each, Sound.SLIDE))
        cues.append(Cue(PICKED_UP + (chop + 1) * each, Sound.CHOP))
    return cues


def overhand(stage: Stage, result: Mix, progress: float) -> list[Packet]:
    """Pick the deck up, chop it on to a pile packet by packet, and square up."""
    stage = stage.lowered((phase(progress, 0, PICKED_UP) - phase(progress, LAST_CHOP, 1)) / 2)
    if progress < PICKED_UP:
        share = ease_in_out(progress / PICKED_UP)
        deck = stacked(range(len(result.order)), level=HAND_LEVELS * share)
        return [_tilted(stage, deck, HAND_X * share, 0, HAND_TILT * share)]
    if progress >= LAST_CHOP:
        home = ease_in_out(phase(progress, LAST_CHOP, 1))
        pile = _pile(result.parts)
        return [stage.packet(place._replace(x=place.x * (1 - home)) for place in pile)]
    chops, swing = divmod(phase(progress, PICKED_UP, LAST_CHOP) * len(result.parts), 1)
    return _chop(stage, result, int(chops), swing)


def _chop(stage: Stage, result: Mix, done: int, swing: float) -> list[Packet]:
    pile = _pile(result.parts[:done])
    top = result.parts[done]
    rest = range(top.stop, len(result.order))
    hand_x, tilt = _hand(swing)
    # The hand climbs as it leaves, to be clear of the taller pile when it comes back.
    level = len(pile) + HAND_LEVELS + len(top) * ease_in_out(phase(swing, LEFT_END_DOWN, 1))
    packets = [stage.packet(pile)] if pile else []
    if swing < CAUGHT:
        deck = stacked(range(top.start, rest.stop), level=level)
        return [*packets, _tilted(stage, deck, hand_x, 0, tilt)]
    if rest:
        packets.append(_tilted(stage, stacked(rest, level=level), hand_x, 0, tilt))
    caught_x, caught_tilt = _hand(CAUGHT)
    x = mix(caught_x, _pile_x(done), ease_in_out(phase(swing, CAUGHT, LEFT_END_DOWN)))
    above_pile = (HAND_LEVELS + len(rest)) * stage.level_height
    left = above_pile * (1 - ease_in_out(phase(swing, CAUGHT, LEFT_END_DOWN)))
    right = (above_pile + caught_tilt) * (1 - phase(swing, RIGHT_END_SLIPS, 1) ** 2)
    return [*packets, _tilted(stage, stacked(top, level=len(pile)), x, left, right)]


def _hand(swing: float) -> tuple[float, float]:
    """Where the hand is in its swing, and how it is tilted."""
    near = hump(swing) ** 2
    return mix(HAND_X, NEAREST_X, near), HAND_TILT * mix(1, 1 / 3, near)


def _pile_x(chop: int) -> float:
    return PILE_X + UNTIDY[chop % len(UNTIDY)]


def _pile(parts: tuple[range, ...]) -> list[Place]:
    places: list[Place] = []
    for chop, part in enumerate(parts):
        places += stacked(part, _pile_x(chop), len(places))
    return places


def _tilted(stage: Stage, places: list[Place], x: float, left: float, right: float) -> Packet:
    """A packet that sags between the heights of its two ends."""
    shares = (step / SEGMENTS for step in range(SEGMENTS + 1))
    curve = [(x - 1 / 2 + share, mix(left, right, share**SAG)) for share in shares]
    return stage.packet(places, curve)

"""The sounds of the table. A card is noise that rings through stock, cloth and wood."""

import cmath
import math
from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import accumulate, repeat
from operator import add, mul
from random import Random

from cardgui.gui.ui import shuffle_poses as poses
from cardgui.gui.ui.shuffling import BRIEF, OVERHAND, RIFFLE
from cardgui.gui.ui.sounds import Sound

RATE = 44100
FULL_SCALE = 32767
HIGHEST_PEAK = 0.85
Samples = list[float]

# What rings: each band is its pitch in Hz, its sharpness, and its share of the sound.
Bands = Sequence[tuple[float, float, float]]
CLOTH: Bands = ((260, 1.4, 1), (900, 1.2, 0.7), (2600, 1, 0.3))
STOCK: Bands = ((420, 3, 1), (1500, 2.5, 0.8), (3900, 2, 0.45))
WOOD: Bands = ((115, 7, 2.5), (240, 5, 1.2), (800, 2, 0.2))
CLAY: Bands = ((2300, 18, 1), (3700, 22, 0.9), (5200, 16, 0.5))

# A struck bar: each overtone is a multiple of the pitch, and its share of the sound.
OVERTONES = ((1, 1), (2, 0.3), (4, 0.12))
FADED = 0.002
A4, SEMITONE = 440, 2 ** (1 / 12)
C3, E3, C4, E4, G4, C5, E5, G5, C6, E6, G6 = -21, -17, -9, -5, -2, 3, 7, 10, 15, 19, 22


def _rustle(rng: Random, bands: Bands, seconds: float, attack: float, level: float = 1) -> Samples:
    """Noise that swells for the `attack` share of its time and dies away, through some bands."""
    count = round(seconds * RATE)
    shares = (i / count for i in range(count))
    noise = [
        (rng.random() - 1 / 2) * level * min(share / attack, ((1 - share) / (1 - attack)) ** 4)
        for share in shares
    ]
    detuned = rng.uniform(0.88, 1.12)
    return _mixed((0, _band(noise, hz * detuned, q, share)) for hz, q, share in bands)


def _band(samples: Samples, hz: float, sharpness: float, level: float) -> Samples:
    """A state-variable filter. Each band is scaled so that it passes the same power of noise."""
    pull, gain = 2 * math.sin(math.pi * hz / RATE), level * math.sqrt(A4 / hz / sharpness)
    passed, low, band = [], 0.0, 0.0
    for sample in samples:
        low += pull * band
        band += pull * (sample - low - band / sharpness)
        passed.append(band * gain)
    return passed


def _note(semitones: int, seconds: float) -> Samples:
    """Each overtone is a point that spirals in to nothing, and the higher it is the sooner."""
    turn, overtones = math.tau * A4 * SEMITONE**semitones / RATE, []
    for times, share in OVERTONES:
        count = round(seconds * RATE / times)
        step = cmath.rect(FADED ** (1 / count), times * turn)
        spiral = accumulate(repeat(step, count), mul, initial=complex(share))
        overtones.append((0, [point.imag for point in spiral]))
    return _mixed(overtones)


def _mixed(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Add sounds together, each from its own starting time."""
    whole: Samples = []
    for seconds, part in parts:
        start = round(seconds * RATE)
        whole += repeat(0.0, start + len(part) - len(whole))
        whole[start : start + len(part)] = map(add, whole[start : start + len(part)], part)
    return whole


def _slide(rng: Random, speed: float = 1) -> Samples:
    return _rustle(rng, CLOTH, rng.uniform(0.14, 0.18), attack=0.3, level=0.5)


def _snap(rng: Random, level: float = 1) -> Samples:
    return _rustle(rng, STOCK, seconds=0.04, attack=0.03, level=level)


def _knock(rng: Random, level: float = 1) -> Samples:
    return _rustle(rng, WOOD, seconds=0.13, attack=0.02, level=level)


def _flip(rng: Random, speed: float) -> Samples:
    lands = rng.uniform(0.26, 0.3) / speed
    return _mixed([(0, _slide(rng)), (lands, _snap(rng, 1.6)), (lands, _knock(rng, 0.4))])


def _purr(rng: Random, first: float, last: float, cards: int, level: float) -> Samples:
    """Cards slipping past a thumb, between two times."""
    snaps = [_snap(rng, level * rng.uniform(0.6, 1.4)) for _ in range(poses.CASCADE_FALLS)]
    times = (first + (last - first) * (i + rng.random() / 2) / cards for i in range(cards))
    return _mixed((time, rng.choice(snaps)) for time in times)


def _riffle(rng: Random, speed: float) -> Samples:
    at = partial(RIFFLE.time_of, speed=speed)
    release = _purr(rng, at(poses.BOW_ENDS), at(poses.RELEASE_ENDS), poses.HALF, level=1.3)
    cascade = _purr(rng, at(poses.ARCH_ENDS), at(poses.CASCADE_ENDS), 2 * poses.HALF, level=0.6)
    squared = at(poses.CASCADE_ENDS), _knock(rng)
    return _mixed([(0, _slide(rng)), (at(0), _slide(rng)), (0, release), (0, cascade), squared])


def _brief_riffle(rng: Random, speed: float) -> Samples:
    first, last = (
        BRIEF.time_of(t, speed) for t in (poses.BRIEF_BOW_ENDS, poses.BRIEF_RELEASE_ENDS)
    )
    return _mixed([(0, _purr(rng, first, last, poses.FALLS, level=1)), (last, _slide(rng))])


def _overhand(rng: Random, speed: float) -> Samples:
    at, chops = partial(OVERHAND.time_of, speed=speed), len(poses.CHOPS) - 1
    each = (poses.LAST_CHOP - poses.LIFTED_OUT) / chops
    parts = [(0, _slide(rng)), (at(0), _slide(rng)), (at(poses.LAST_CHOP), _knock(rng))]
    for chop in range(chops):
        starts = poses.LIFTED_OUT + chop * each
        parts += [(at(starts), _slide(rng)), (at(starts + each / 2), _snap(rng, 1.5))]
    return _mixed(parts)


def _chips(rng: Random, speed: float) -> Samples:
    """They slide, and then clay meets clay a few times, ever sooner and softer."""
    times = accumulate((0.06, 0.045, 0.03), initial=0.17 / speed)
    clinks = (_rustle(rng, CLAY, 0.05, attack=0.01, level=4 / tap) for tap in range(1, 5))
    return _mixed([(0, _slide(rng)), *zip(times, clinks, strict=True)])


def _tune(notes: Sequence[int], seconds: float, rng: Random, speed: float) -> Samples:
    """Each note rings for `seconds`, and the next starts about a sixth of the way in."""
    pace = seconds * rng.uniform(0.15, 0.18)
    return _mixed((i * pace, _note(note, seconds)) for i, note in enumerate(notes))


def _thud(rng: Random, speed: float) -> Samples:
    return _mixed([(0, _knock(rng, 14)), (0, _note(E3, 0.25)), (0.11, _note(C3, 0.45))])


def _coin(note: int, rng: Random, speed: float) -> Samples:
    clink = _rustle(rng, CLAY, 0.05, attack=0.01, level=6)
    return _mixed([(0, clink), (0, _note(note, 0.45))])


def _heartbeat(rng: Random, speed: float) -> Samples:
    beat = _mixed([(0, _knock(rng, 14)), (0, _note(C3, 0.2))])
    return _mixed((seconds, beat) for seconds in (0, 0.2, 0.75, 0.95))


# Each sound, and its loudness: the RMS of its loudest tenth of a second, as a share of full scale.
Sounds = dict[Sound, tuple[Callable[[Random, float], Samples], float]]
CARD_SOUNDS: Sounds = {
    Sound.SLIDE: (_slide, 0.04),
    Sound.FLIP: (_flip, 0.055),
    Sound.CHIPS: (_chips, 0.05),
    Sound.RIFFLE: (_riffle, 0.07),
    Sound.BRIEF_RIFFLE: (_brief_riffle, 0.055),
    Sound.OVERHAND: (_overhand, 0.065),
}
SOUNDS: Sounds = CARD_SOUNDS | {
    Sound.POINT: (partial(_tune, (G5, C6), 0.4), 0.08),
    Sound.POINT_LOST: (partial(_tune, (G4, E4), 0.4), 0.07),
    Sound.TIE: (partial(_tune, (G4, G4), 0.8), 0.08),
    Sound.SHINE: (partial(_tune, (C6, E6, G6), 0.4), 0.07),
    Sound.NOD: (partial(_tune, (G4, C5), 0.7), 0.12),
    Sound.WIN: (partial(_tune, (C5, E5, G5, C6), 0.6), 0.17),
    Sound.BIG_WIN: (partial(_tune, (G4, C5, E5, G5, C6, E6), 0.5), 0.19),
    Sound.LOSS: (partial(_tune, (E4, C4), 0.9), 0.11),
    Sound.THUD: (_thud, 0.18),
    Sound.COIN_1: (partial(_coin, C5), 0.1),
    Sound.COIN_2: (partial(_coin, E5), 0.11),
    Sound.COIN_3: (partial(_coin, G5), 0.12),
    Sound.COIN_4: (partial(_coin, C6), 0.13),
    Sound.COIN_5: (partial(_coin, E6), 0.14),
    Sound.HEARTBEAT: (_heartbeat, 0.18),
}


def loudness(samples: Sequence[float]) -> float:
    length = RATE // 10
    starts = range(0, len(samples), length // 2)
    return max(math.hypot(*samples[i : i + length]) for i in starts) / math.sqrt(length)


def synthesise(sound: Sound, variant: int, speed: float) -> "array[int]":
    """Signed 16-bit mono samples. Each variant differs slightly from the others."""
    make, level = SOUNDS[sound]
    samples = make(Random(variant), speed)
    gain = FULL_SCALE * min(level / loudness(samples), HIGHEST_PEAK / max(map(abs, samples)))
    return array("h", [int(gain * sample) for sample in samples])

"""The sounds of the table. A card is noise that rings through stock, cloth and wood."""

import cmath
import math
from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import accumulate, repeat
from operator import add, mul
from random import Random

from cardgui.gui.ui.showpieces import BRIEF, OVERHAND, RIFFLE, Shuffle
from cardgui.gui.ui.sounds import Sound

RATE = 44100
FULL_SCALE = 32767
HIGHEST_PEAK = 0.85
Samples = Sequence[float]

# What rings: each band is its pitch in Hz, its sharpness, and its share of the sound.
Bands = Sequence[tuple[float, float, float]]
CLOTH: Bands = ((260, 1.4, 1), (900, 1.2, 0.7), (2600, 1, 0.3))
STOCK: Bands = ((420, 3, 1), (1500, 2.5, 0.8), (3900, 2, 0.45))
WOOD: Bands = ((115, 7, 2.5), (240, 5, 1.2), (800, 2, 0.2))
CLAY: Bands = ((2300, 18, 1), (3700, 22, 0.9), (5200, 16, 0.5))
EDGES: Bands = ((2100, 4, 0.6), (4300, 3, 1))
FILM: Bands = ((3200, 1.5, 0.7), (5600, 1.5, 1))

CRACKLES = 14
TAKES = 4
UNEVEN = 0.008  # seconds. Cards that fell exactly in time would buzz.

# A struck bar: each overtone is a multiple of the pitch, and its share of the sound.
OVERTONES = ((1, 1), (2, 0.3), (4, 0.12))
FADED = 0.002
A4 = 440
SEMITONE = 2 ** (1 / 12)
# Notes, in semitones from A4
C3 = -21
E3 = -17
C4 = -9
E4 = -5
G4 = -2
C5 = 3
E5 = 7
G5 = 10
C6 = 15
E6 = 19
G6 = 22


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
    pull = 2 * math.sin(math.pi * hz / RATE)
    gain = level * math.sqrt(A4 / hz / sharpness)
    passed = []
    low = 0.0
    band = 0.0
    for sample in samples:
        low += pull * band
        band += pull * (sample - low - band / sharpness)
        passed.append(band * gain)
    return passed


def _note(semitones: int, seconds: float) -> Samples:
    """Each overtone is a point that spirals in to nothing, and the higher it is the sooner."""
    turn = math.tau * A4 * SEMITONE**semitones / RATE
    overtones = []
    for times, share in OVERTONES:
        count = round(seconds * RATE / times)
        step = cmath.rect(FADED ** (1 / count), times * turn)
        spiral = accumulate(repeat(step, count), mul, initial=complex(share))
        overtones.append((0, [point.imag for point in spiral]))
    return _mixed(overtones)


def _mixed(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Add sounds together, each from its own starting time."""
    whole = array("d")  # A long sound would take four times the memory as a list.
    for seconds, part in parts:
        start = round(seconds * RATE)
        end = start + len(part)
        whole.extend(repeat(0.0, end - len(whole)))
        whole[start:end] = array("d", map(add, whole[start:end], part))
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


def _noise(bands: Bands, seconds: float, attack: float, rng: Random, speed: float) -> Samples:
    return _rustle(rng, bands, seconds, attack)


def _chop(rng: Random, speed: float) -> Samples:
    """A packet slaps down on others."""
    return _mixed([(0, _snap(rng, 1.5)), (0, _knock(rng, 0.6))])


def _unwrap(rng: Random, speed: float) -> Samples:
    """The wrapper of a new deck crackles."""
    times = sorted(rng.uniform(0, 0.28) for _ in range(CRACKLES))
    return _mixed((time, _rustle(rng, FILM, 0.03, 0.05, rng.uniform(0.3, 1))) for time in times)


def _whole_shuffle(shuffle: Shuffle, rng: Random, speed: float) -> Samples:
    """All its cues in one sound. A few takes of each are enough for the ear."""
    takes = {
        sound: [_at_its_level(sound, rng, speed) for _ in range(TAKES)]
        for sound in dict.fromkeys(cue.sound for cue in shuffle.cues)
    }
    return _mixed(
        (shuffle.time_of(cue) / speed + rng.uniform(0, UNEVEN), rng.choice(takes[cue.sound]))
        for cue in shuffle.cues
    )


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
    Sound.SNAP: (partial(_noise, STOCK, 0.04, 0.03), 0.03),
    Sound.PATTER: (partial(_noise, CLOTH, 0.035, 0.08), 0.017),
    Sound.CHOP: (_chop, 0.06),
    Sound.ZIP: (partial(_noise, EDGES, 0.02, 0.05), 0.016),
    Sound.SWISH: (partial(_noise, CLOTH, 0.6, 0.4), 0.04),
    Sound.TICK: (partial(_noise, STOCK, 0.018, 0.05), 0.014),
    Sound.KNOCK: (partial(_noise, WOOD, 0.13, 0.02), 0.05),
    Sound.UNWRAP: (_unwrap, 0.035),
    Sound.RIFFLE: (partial(_whole_shuffle, RIFFLE), 0.07),
    Sound.BRIEF_RIFFLE: (partial(_whole_shuffle, BRIEF), 0.055),
    Sound.OVERHAND: (partial(_whole_shuffle, OVERHAND), 0.065),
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


def loudness(samples: Samples) -> float:
    """The root mean square of the loudest tenth of a second."""
    length = RATE // 10
    starts = range(0, len(samples), length // 2)
    return max(math.hypot(*samples[i : i + length]) for i in starts) / math.sqrt(length)


def _at_its_level(sound: Sound, rng: Random, speed: float) -> Samples:
    make, level = SOUNDS[sound]
    samples = make(rng, speed)
    gain = min(level / loudness(samples), HIGHEST_PEAK / max(map(abs, samples)))
    return array("d", (gain * sample for sample in samples))


def synthesise(sound: Sound, variant: int, speed: float) -> "array[int]":
    """Signed 16-bit mono samples. Each variant differs slightly from the others."""
    samples = _at_its_level(sound, Random(variant), speed)
    return array("h", (int(FULL_SCALE * sample) for sample in samples))

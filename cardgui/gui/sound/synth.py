"""The sounds of the table. Card on cloth is shaped noise; a win or a loss is a few soft notes."""

import math
from array import array
from collections.abc import Callable, Iterable
from random import Random

RATE = 22050
FULL_SCALE = 32767
Samples = list[float]

# When the cards fall in each shuffle, in seconds. These follow the animations.
RIFFLE_FALLS = (0.42, 1.16)
RIFFLE_CARDS = 26
OVERHAND_CHOPS = (0.33, 1.25)
OVERHAND_PACKETS = 6
SQUARED_AT = 1.5

WIN_NOTES = (523.25, 659.25, 783.99, 1046.5)  # C major, rising
LOSS_NOTES = (329.63, 261.63)  # A falling third
NOTE_SECONDS = 0.55


def _rustle(rng: Random, seconds: float, attack: float, brightness: float, level: float) -> Samples:
    """Noise that swells for the `attack` share of its time and dies away.

    `brightness`, from 0 to 1, is how much of the hiss a low-pass filter lets through.
    """
    count = round(seconds * RATE)
    samples, smooth, rumble = [], 0.0, 0.0
    for i in range(count):
        share = i / count
        envelope = share / attack if share < attack else ((1 - share) / (1 - attack)) ** 3
        smooth += brightness * (2 * rng.random() - 1 - smooth)
        rumble += brightness / 8 * (smooth - rumble)
        samples.append((smooth - rumble) * envelope * level)
    return samples


def _note(pitch: float, level: float) -> Samples:
    count, turn = round(NOTE_SECONDS * RATE), 2 * math.pi * pitch / RATE
    onset = RATE / 200
    return [
        level
        * min(1, i / onset)
        * (1 - i / count) ** 3
        * (math.sin(turn * i) + math.sin(2 * turn * i) / 5)
        for i in range(count)
    ]


def _mixed(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Add sounds together, each from its own starting time."""
    whole: Samples = []
    for seconds, part in parts:
        start = round(seconds * RATE)
        whole += [0.0] * (start + len(part) - len(whole))
        for i, sample in enumerate(part, start):
            whole[i] += sample
    return whole


def _times(span: tuple[float, float], count: int, speed: float) -> list[float]:
    first, last = span
    return [(first + (last - first) * i / (count - 1)) / speed for i in range(count)]


def _slide(rng: Random, speed: float) -> Samples:
    return _rustle(
        rng, rng.uniform(0.12, 0.16), attack=0.3, brightness=rng.uniform(0.25, 0.4), level=0.7
    )


def _snap(rng: Random, level: float = 0.8) -> Samples:
    return _rustle(rng, seconds=0.035, attack=0.05, brightness=rng.uniform(0.5, 0.8), level=level)


def _tap(rng: Random) -> Samples:
    return _rustle(rng, seconds=0.07, attack=0.04, brightness=0.12, level=1.8)


def _flip(rng: Random, speed: float) -> Samples:
    return _mixed([(0, _slide(rng, speed)), (rng.uniform(0.26, 0.3) / speed, _snap(rng))])


def _riffle(rng: Random, speed: float) -> Samples:
    falls = _times(RIFFLE_FALLS, RIFFLE_CARDS, speed)
    snaps = [(time + rng.uniform(0, 0.01), _snap(rng, rng.uniform(0.35, 0.7))) for time in falls]
    return _mixed([(0.05, _slide(rng, speed)), *snaps, (SQUARED_AT / speed, _tap(rng))])


def _overhand(rng: Random, speed: float) -> Samples:
    chops = [(time, _slide(rng, speed)) for time in _times(OVERHAND_CHOPS, OVERHAND_PACKETS, speed)]
    return _mixed([*chops, (SQUARED_AT / speed, _tap(rng))])


def _win(rng: Random, speed: float) -> Samples:
    pace = rng.uniform(0.08, 0.1)
    return _mixed((i * pace, _note(pitch, level=0.22)) for i, pitch in enumerate(WIN_NOTES))


def _loss(rng: Random, speed: float) -> Samples:
    pace = rng.uniform(0.16, 0.19)
    return _mixed((i * pace, _note(pitch, level=0.2)) for i, pitch in enumerate(LOSS_NOTES))


SOUNDS: dict[str, Callable[[Random, float], Samples]] = {
    "slide": _slide,
    "flip": _flip,
    "riffle": _riffle,
    "overhand": _overhand,
    "win": _win,
    "loss": _loss,
}


def synthesise(name: str, variant: int, speed: float) -> "array[int]":
    """Signed 16-bit mono samples. Each variant differs slightly from the others."""
    samples = SOUNDS[name](Random(variant), speed)
    return array("h", [round(FULL_SCALE * math.tanh(sample)) for sample in samples])

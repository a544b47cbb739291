"""Curves from 0 to 1."""

import math


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    """The value, or the nearer limit if it lies outside them."""
    return low if value < low else high if value > high else value


def mix(start: float, end: float, share: float) -> float:
    """This share of the way from `start` to `end`. It arrives exactly, and goes no further."""
    return end if share >= 1 else start + (end - start) * share


def phase(progress: float, start: float, end: float) -> float:
    """How far through the part from `start` to `end` we are."""
    return clamp((progress - start) / (end - start))


def ease_out(share: float) -> float:
    """Starts quickly, and slows to a stop."""
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    """Starts gently, and stops gently."""
    return share * share * (3 - 2 * share)


def hump(share: float) -> float:
    """Up to 1 and back to exactly 0."""
    return math.sin(math.pi * share) if 0 < share < 1 else 0

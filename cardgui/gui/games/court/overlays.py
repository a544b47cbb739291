"""What is drawn on a card's face, as SVG shapes in a box 71 wide and 100 high.

A badge goes down the left edge, beneath the index, which shows however the cards overlap.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cardgui.gui.ui.picture import CardSpot
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.stakes import marks
from cardgui.model.games.court.view import CourtView

_STROKE = 'fill="none" stroke="#fff" stroke-linecap="round" stroke-linejoin="round"'
# The middles of the badges, from the top of the card
SEAL_Y = 47
COUNT_Y = 66
STATE_Y = 86
SEAL_ENLARGED = 5.2


def _disc(colour: str, emblem: str) -> str:
    """The emblem is drawn round 0, 0 and within 6 of it."""
    return f'<circle r="8.6" fill="{colour}" stroke="#fff" stroke-width="1.1"/>{emblem}'


def _badge(y: int, colour: str, emblem: str) -> str:
    return f'<g transform="translate(11.5 {y})">{_disc(colour, emblem)}</g>'


def _drawn(path: str, width: float = 1.7) -> str:
    return f'<path d="{path}" {_STROKE} stroke-width="{width}"/>'


def _filled(path: str) -> str:
    return f'<path d="{path}" fill="#fff"/>'


COUNTS_ONE = _badge(COUNT_Y, "#1e2a4a", _drawn("M-2.4-2.6L0.4-4.8V4.6M-2.6 4.6H3.2", 1.9))
WAITS = _badge(STATE_Y, "#1f5fa8", _filled("M-4-5.4H4V-4L0.9 0L4 4V5.4H-4V4L-0.9 0L-4-4Z"))
BUSTS = _badge(STATE_Y, "#b02024", _filled("M-5.6-1.7H5.6V1.7H-5.6Z"))


class Seal(NamedTuple):
    """How a trait looks."""

    colour: str
    emblem: str


_STAR = "M0-6L1.6-2L5.9-1.9L2.5 0.9L3.6 5L0 2.6L-3.6 5L-2.5 0.9L-5.9-1.9L-1.6-2Z"
_CROWN = "M-5 4L-5.8-3.4L-2.4-0.6L0-5L2.4-0.6L5.8-3.4L5 4Z"
_LEAVES = "M0 0Q-6 0-5.4-4.6Q0-4.6 0 0Q0-5.6 5.4-5Q5.6 0 0 0Z"
_VANE = "M-3 3Q-4-4 5-5.4Q4.6 3.4-3 3Z"
SEALS = {
    marks.NO_TRAIT: Seal("#3b4266", _drawn("M0-4V4M-4 0H4", 2.2)),
    marks.Wild(): Seal("#7b2fb0", _filled(_STAR)),
    marks.Growing(): Seal("#21833c", _filled(_LEAVES) + _drawn("M0 5.4V-1", 1.4)),
    marks.Gilded(): Seal("#c48a0c", _filled(_CROWN)),
    marks.Loyal(): Seal("#1f5fa8", _drawn("M3.8-2.2A4.3 4.3 0 1 0 4 1.8M4.4-5V-1.8H1.2")),
    marks.Feather(): Seal("#12888f", _filled(_VANE) + _drawn("M-5 5.2L-2 2", 1.2)),
    marks.Lucky(): Seal("#d0456f", _drawn("M-4.4-4.4H-2.8C-6 6 6 6 2.8-4.4H4.4", 1.9)),
}


def marking(trait: marks.Trait) -> str:
    """A wash of the trait's colour, a border, and its seal."""
    colour, emblem = SEALS[trait]
    return f"""<rect x="1.2" y="1.2" width="68.6" height="97.6" rx="3.6" fill="{colour}"
            fill-opacity="0.14" stroke="{colour}" stroke-width="2.4"/>
        {_badge(SEAL_Y, colour, emblem)}"""


def seal(trait: marks.Trait) -> str:
    """The seal by itself, to fill a square 100 high."""
    colour, emblem = SEALS[trait]
    return f'<g transform="translate(50 50) scale({SEAL_ENLARGED})">{_disc(colour, emblem)}</g>'


def with_markings(spots: list[CardSpot], traits: Sequence[marks.Trait | None]) -> list[CardSpot]:
    """A hand that is only shown, with the marking of each card that has a trait."""
    marked = {place: marking(trait) for place, trait in enumerate(traits) if trait}
    return [spot._replace(overlay=marked.get(place, "")) for place, spot in enumerate(spots)]


def overlay_of(card: TaggedCard, view: CourtView) -> str:
    """For one of the player's cards, wherever it lies: its marking, and whether it counts 1."""
    mark = view.stakes.build.mark_of(card) if view.stakes else None
    overlay = marking(mark.trait) if mark else ""
    counting = view.player.counting
    if counting.is_low(card.known) and card.tag not in counting.weightless:
        overlay += COUNTS_ONE
    return overlay

"""A shuffle of a face-up deck, line by line."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.classroom.tracing import Running, SourceLine, trace
from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.core.shuffles import Algorithm, DealRandom
from cardgui.model.core.steps import Event, Kind, Step, TaggedCard


class SwapKind(Enum):
    """What the last line of the shuffle did: set `last`, moved `i` on, chose `j`, or swapped."""

    BEGAN = auto()
    MEASURED = auto()
    CHOSE = auto()
    SWAPPED = auto()
    WENT_ON = auto()


class Swap(NamedTuple):
    """Card i changes places with card j, which was drawn from low to high."""

    i: int
    j: int
    low: int
    high: int


class ShuffleView(NamedTuple):
    """The deck just before `line` runs. `numbers` are the whole-number variables, by name.
    `choices` are the places that j is drawn from, for as long as i stays where it is.
    """

    cards: tuple[TaggedCard, ...]
    swap: Swap | None
    line: SourceLine
    numbers: Mapping[str, int] = {}
    choices: range | None = None


class _WatchedRandom(DealRandom):
    drawn_from: tuple[int, int] | None = None

    def randint(self, low: int, high: int, /) -> int:
        self.drawn_from = low, high
        return super().randint(low, high)


def watch_shuffle(algorithm: Algorithm, deal_number: int) -> list[Step[ShuffleView]]:
    """Shuffle a fresh deck as this deal number would, and return a step for each line run."""
    cards = [TaggedCard(tag, face) for tag, face in enumerate(FRESH_DECK, 1)]
    rng = _WatchedRandom(deal_number)
    heading = SourceLine.heading(algorithm)
    steps = [Step(Event(Kind.NEW_DECK), ShuffleView(tuple(cards), None, heading))]

    def look(calls: list[Running]) -> None:
        line, variables = calls[-1]
        if not line.number:
            return
        kind = SwapKind.BEGAN
        swap = None
        choices = None
        if rng.drawn_from:
            kind = SwapKind.CHOSE
            swap = Swap(variables["i"], variables["j"], *rng.drawn_from)
            rng.drawn_from = None
            choices = range(swap.low, swap.high + 1)
            went_on = steps.pop()  # Only now is it known what that step was about to draw from.
            steps.append(Step(went_on.event, went_on.view._replace(choices=choices)))
        elif steps[-1].event.kind is SwapKind.CHOSE:
            kind = SwapKind.SWAPPED
            swap = steps[-1].view.swap
            choices = steps[-1].view.choices
        elif "i" in variables:
            kind = SwapKind.WENT_ON
        elif "last" in variables:
            kind = SwapKind.MEASURED
        numbers = {name: value for name, value in variables.items() if type(value) is int}
        steps.append(Step(Event(kind), ShuffleView(tuple(cards), swap, line, numbers, choices)))

    trace([algorithm], lambda: algorithm(cards, rng), look)
    return [*steps, Step(Event(Kind.GAME_OVER), ShuffleView(tuple(cards), None, heading))]

"""What a court card's line may claim of the last hand."""

from collections.abc import Callable
from dataclasses import dataclass

from cardgui.model.games.court.outcome import Outcome, Verdict
from cardgui.words.phrases import Phrase

CLOSE = 2  # points between the totals


@dataclass(frozen=True)
class OnlyIf:
    """A line that claims something of the last hand, and so is not always true."""

    is_true_of: Callable[[Outcome], bool]
    line: Phrase

    def __call__(self) -> str:
        return self.line()


def did_not_draw(hand: Outcome) -> bool:
    """The opponent kept the first two cards."""
    return not hand.they_drew


def was_close(hand: Outcome) -> bool:
    """Both hands were played out, and ended near each other."""
    return hand.verdict is not Verdict.BUST and abs(hand.yours - hand.theirs) <= CLOSE


def went_bust(hand: Outcome) -> bool:
    """The opponent did."""
    return hand.verdict is Verdict.OPPONENT_BUST


def used_own_sleeve(hand: Outcome) -> bool:
    """The opponent did."""
    return hand.they_played


def you_used_the_sleeve(hand: Outcome) -> bool:
    """You played a card from it."""
    return hand.you_played


def your_sleeve_is_stocked(hand: Outcome) -> bool:
    """It still held a card."""
    return hand.you_kept


def cost_one_life(hand: Outcome) -> bool:
    """And no more or less."""
    return hand.cost == 1


def scored_little(hand: Outcome) -> bool:
    """Your win scored a single point."""
    return hand.points == 1


def is_true(line: Phrase, hand: Outcome) -> bool:
    """Whether this line may be said after this hand."""
    return not isinstance(line, OnlyIf) or line.is_true_of(hand)

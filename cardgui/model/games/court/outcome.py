"""How a hand can end, and what it can score for."""

from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.games.court.hands import CourtHand, FinalHand
from cardgui.model.games.court.sleights import Sleight


class Verdict(Enum):
    """How a hand ended."""

    HIGHER = auto()
    OPPONENT_BUST = auto()
    TIE_WON = auto()
    OUTRIGHT = auto()  # By a wager, whatever the totals
    PUSH = auto()
    TOO_LOW_TO_SCORE = auto()
    TIE_LOST = auto()
    LOWER = auto()
    BUST = auto()


WINS = (Verdict.HIGHER, Verdict.OPPONENT_BUST, Verdict.TIE_WON, Verdict.OUTRIGHT)
TIES_NOT_WON = (Verdict.PUSH, Verdict.TIE_LOST)
LOSSES = (Verdict.TIE_LOST, Verdict.LOWER, Verdict.BUST)


class HouseBonus(Enum):
    """The points that need no sleight."""

    WIN = auto()
    EXACT = auto()


# A reason to score one point
Bonus = HouseBonus | Sleight


class Outcome(NamedTuple):
    """A finished hand: its verdict, both sides' cards, and what it scored or cost."""

    verdict: Verdict
    final: FinalHand
    their_hand: CourtHand
    they_played: bool  # from a sleeve of their own
    by_twist: bool  # Whether the twist changed the verdict, or where the opponent stopped
    bonuses: tuple[Bonus, ...]  # Only in six duels
    points: int
    cost: int  # in lives

    @property
    def yours(self) -> int:
        """The player's total."""
        return self.final.hand.total

    @property
    def theirs(self) -> int:
        """The opponent's total."""
        return self.their_hand.total

    @property
    def codes(self) -> str:
        """The player's cards, such as 'AS KH'."""
        return " ".join([face.code for face in self.final.hand.faces])

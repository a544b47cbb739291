"""How a hand can end, and what it can score for."""

from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.games.court.sleights import Sleight
from cardgui.model.games.court.stakes.marks import Trait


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
    """A finished hand: its verdict, both totals, the player's cards as codes, and how it went."""

    verdict: Verdict
    yours: int
    theirs: int
    codes: str
    bonuses: tuple[Bonus, ...]  # Only in six duels
    by_twist: bool  # Whether the twist changed the verdict, or where the opponent stopped
    points: int
    cost: int  # in lives
    you_played: bool  # a sleeve card
    you_kept: bool  # a sleeve card
    they_played: bool  # a sleeve card
    they_drew: bool
    traits: tuple[Trait | None, ...] = ()  # Card by card, for the best hand of High Stakes

"""The moves that only High Stakes has, and what the player may know of it."""

from typing import NamedTuple

from cardgui.model.games.court.stakes.build import Build
from cardgui.model.games.court.stakes.draft import Draft
from cardgui.model.games.court.stakes.worth import Worth

# The first three are followed by a place, counted from 1, as in "take 2".
TAKE = "take"
DROP = "drop"
DISCARD = "discard"
PASS = "pass"
BANK = "bank"
DEAL = "deal"
STOP = "stop"
GO_ON = "go on"


class StakesView(NamedTuple):
    """What a `CourtView` has besides, in High Stakes."""

    build: Build = Build()
    draft: Draft | None = None
    hands: int = 0  # How many a duel has
    hand: int = 1  # The number of the one in play. A push does not add to it.
    wins_needed: int = 0  # How many more hands must be won, whatever the points
    counted: Worth = Worth()  # As much of this hand's win as has been counted
    is_banked: bool = False
    is_won: bool = False  # Whether the run is, whatever happens next

    @property
    def is_bought(self) -> bool:
        """Whether the hand in play was paid for with a life."""
        return self.hand > self.hands

    @property
    def hands_to_spare(self) -> int:
        """How many hands the duel has after this one."""
        return max(0, self.hands - self.hand)

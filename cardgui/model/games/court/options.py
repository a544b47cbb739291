"""What is chosen before a run, and the numbers that follow from it."""

from dataclasses import dataclass, replace

from cardgui.model.core.cards import JACK, KING, QUEEN
from cardgui.model.core.game import Options
from cardgui.model.games.court.opponents import COURTIERS

LEVELS = range(1, 6)
# Each level keeps the hardships of those below it.
FEWER_LIVES_FROM = 2
SMALLER_SLEEVE_FROM = 3
LONGER_DUELS_FROM = 4
KINGS_WIN_TIES_FROM = 5

LIVES = 5
SLEEVE_SIZE = 3
GOALS = {JACK: 3, QUEEN: 5, KING: 7}
DUEL_RANKS = (JACK, JACK, QUEEN, QUEEN, KING, KING)


@dataclass(frozen=True)
class CourtOptions(Options):
    """A run's level, its first sleight, and which kind it is. A bad value raises ValueError.

    `one_high_ace` marks a run that was saved by version 1.0.0, where only one Ace could count 11.

    >>> CourtOptions(level=2, sleight="JC")
    CourtOptions(level=2, sleight='JC', one_high_ace=False, high_stakes=False)
    >>> CourtOptions(level=6)
    Traceback (most recent call last):
    ValueError: level is a whole number from 1 to 5, not 6
    """

    level: int = 1
    sleight: str | None = None
    one_high_ace: bool = False
    high_stakes: bool = False

    def __post_init__(self) -> None:
        if type(self.level) is not int or self.level not in LEVELS:
            raise ValueError(f"level is a whole number from 1 to 5, not {self.level!r}")
        if self.sleight is not None and self.sleight not in COURTIERS:
            raise ValueError(
                f"sleight is None, or a court card's code such as 'JC', not {self.sleight!r}"
            )
        if type(self.one_high_ace) is not bool:
            raise ValueError(f"one_high_ace is True or False, not {self.one_high_ace!r}")
        if type(self.high_stakes) is not bool:
            raise ValueError(f"high_stakes is True or False, not {self.high_stakes!r}")
        if self.high_stakes and self.sleight:
            raise ValueError("a High Stakes run drafts its sleights, and cannot start with one")
        if self.high_stakes and self.one_high_ace:
            raise ValueError("one_high_ace is only for old runs of six duels, not for High Stakes")

    def for_a_new_game(self) -> "CourtOptions":
        """These options, without the mark that only a saved run may have.

        >>> CourtOptions(level=3, one_high_ace=True).for_a_new_game()
        CourtOptions(level=3, sleight=None, one_high_ace=False, high_stakes=False)
        """
        return replace(self, one_high_ace=False)


def lives_at(level: int) -> int:
    """How many lives a run starts with. It can never have more."""
    return LIVES - 1 if level >= FEWER_LIVES_FROM else LIVES


def sleeve_size_at(level: int) -> int:
    """How many cards the sleeve holds, without a sleight."""
    return SLEEVE_SIZE - 1 if level >= SMALLER_SLEEVE_FROM else SLEEVE_SIZE


def goal_at(level: int, rank: int) -> int:
    """The points that win a duel against a court card of this rank."""
    return GOALS[rank] + 1 if level >= LONGER_DUELS_FROM else GOALS[rank]

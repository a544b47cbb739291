"""What lasts from one run to the next: the court cards beaten, and the levels opened."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgui.model.core.cards import QUEEN
from cardgui.model.games.court.opponents import COURTIERS, rank_of
from cardgui.model.games.court.options import DUEL_RANKS, LEVELS
from cardgui.model.games.court.view import CourtView


class Earnings(NamedTuple):
    """`beaten` has the highest level at which each court card fell.

    `new_sleights` and `has_new_level` say what the latest run added.
    """

    beaten: Mapping[str, int] = {}
    level_won: int = 0
    new_sleights: tuple[str, ...] = ()
    has_new_level: bool = False
    has_had_lesson: bool = False

    @property
    def open_levels(self) -> range:
        """The levels that may be played: those won, and the next."""
        return LEVELS[: self.level_won + 1]

    @property
    def has_beaten_a_queen(self) -> bool:
        """Which opens High Stakes."""
        return any(rank_of(courtier) == QUEEN for courtier in self.beaten)

    def after(self, run: CourtView) -> "Earnings":
        """These earnings, with all that a run has won so far. Counting it twice adds nothing."""
        if not run.beaten:
            return self._replace(new_sleights=(), has_new_level=False)
        beaten = dict(self.beaten)
        new_sleights = self.new_sleights
        for courtier in run.beaten:
            if courtier not in beaten:
                new_sleights += (courtier,)
            beaten[courtier] = max(run.level, beaten.get(courtier, 0))
        earned = self._replace(beaten=beaten, new_sleights=new_sleights)
        if len(run.beaten) == len(DUEL_RANKS) and run.level > self.level_won:
            return earned._replace(level_won=run.level, has_new_level=run.level < LEVELS[-1])
        return earned

    @staticmethod
    def of(stored: Mapping[str, Any]) -> "Earnings":
        """Read what `_asdict` gave. A value that makes no sense is passed over, and only that."""
        beaten = stored.get("beaten")
        if not isinstance(beaten, dict):
            beaten = {}
        beaten = {code: beaten[code] for code in COURTIERS if _is_level(beaten.get(code))}
        new_sleights = stored.get("new_sleights")
        if not isinstance(new_sleights, list | tuple):
            new_sleights = ()
        return Earnings(
            beaten=beaten,
            level_won=stored["level_won"] if _is_level(stored.get("level_won")) else 0,
            new_sleights=tuple(code for code in new_sleights if code in COURTIERS),
            has_new_level=stored.get("has_new_level") is True,
            has_had_lesson=stored.get("has_had_lesson") is True,
        )


def _is_level(value: object) -> bool:
    return type(value) is int and value in LEVELS

"""The daily game: one try a day, whose deal number is the date.

A day is known by that number and never by the clock. So a game that runs past midnight counts
for the day on which it began, and a day that comes twice in another time zone counts once.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from cardgui.model.core.game import Facts
from cardgui.model.games.blackjack.house import BETS, LEAVE, HouseRules, bet_move
from cardgui.model.games.blackjack.review import Medal, medal_for
from cardgui.model.games.blackjack.rules import Blackjack

DAILY_DEALS = range(2000_01_01, 9999_12_32)
_BET_MOVES = {bet_move(stake) for stake in BETS}


def deal_of(day: date) -> int:
    """The deal that everybody plays on this day.

    >>> deal_of(date(2026, 12, 25))
    20261225
    """
    return int(f"{day:%Y%m%d}")


def day_of(deal: int) -> date | None:
    """The day whose deal this is, if it is any day's."""
    if deal not in DAILY_DEALS:
        return None
    try:
        return date(deal // 100_00, deal // 100 % 100, deal % 100)
    except ValueError:
        return None


def is_daily(deal: int, is_practice: bool) -> bool:
    """Whether a game was dealt as the daily one. Random deals are never a day's."""
    return not is_practice and day_of(deal) is not None


class Try(NamedTuple):
    """A game of Blackjack on a day's deal. It has no `result` while it is unfinished."""

    id: str
    moves: Sequence[str]
    is_practice: bool
    result: str | None

    @property
    def has_bet(self) -> bool:
        """Until the first bet no card has been seen, so the try has not really begun."""
        return any(move != LEAVE for move in self.moves)

    def medal(self, facts: Facts) -> Medal | None:
        """The medal that it earned, told from what the history keeps of it, with no replay."""
        made = facts.get("choices")
        best = facts.get("best_choices")
        if not (made and isinstance(made, int) and isinstance(best, int)):
            return None
        bets = [move for move in self.moves if move in _BET_MOVES]
        return medal_for(best / made, is_complete=len(bets) == HouseRules().rounds)


def counting_try(tries: Iterable[Try]) -> Try | None:
    """Of one day's tries, the first in which a bet was made, whenever it ended.

    The daily table deals a day only until a bet has been made on it, there or in practice. So a
    try with a bet that is not practice began before all others, even if it ended after them.
    """
    begun = [attempt for attempt in tries if attempt.has_bet]
    at_the_daily_table = [attempt for attempt in begun if not attempt.is_practice]
    return next(iter(at_the_daily_table or begun), None)


class Calendar:
    """The daily game as it stands `today`. `tries_of` gives all the tries of a day, oldest first.

    A day that has not come is ignored, since only a wrong clock can have let it be played.
    """

    def __init__(self, today: date, tries_of: Callable[[date], Sequence[Try]]) -> None:
        self._today = today
        self._tries_of = cache(tries_of)

    def has_tried(self, day: date) -> bool:
        """Whether a bet has been made on this day's cards, so that another try is practice."""
        return self._counting_try(day) is not None

    def is_waiting(self, day: date) -> bool:
        """Whether this day's try has been begun at the daily table, and has yet to be finished."""
        attempt = self._counting_try(day)
        return attempt is not None and not attempt.is_practice and attempt.result is None

    def result(self, day: date) -> Try | None:
        """The try that is this day's result. One that was practice or was given up is none."""
        attempt = self._counting_try(day)
        if attempt and not attempt.is_practice and attempt.result in Blackjack.outcomes:
            return attempt
        return None

    def run_up_to(self, day: date) -> int:
        """How many days in a row have a result, counting back from this one."""
        days = 0
        while self.result(day - timedelta(days)):
            days += 1
        return days

    def run(self) -> int:
        """The days in a row as of now. They stand until a whole day has been missed."""
        return self.run_up_to(self._today) or self.run_up_to(self._today - timedelta(days=1))

    def longest_run(self, days_played: Iterable[date]) -> int:
        """The most days in a row that there have been, given every day that has a try."""
        days = {day for day in days_played if self.result(day)}
        last_days = [day for day in days if day + timedelta(days=1) not in days]
        return max(map(self.run_up_to, last_days), default=0)

    def _counting_try(self, day: date) -> Try | None:
        return counting_try(self._tries_of(day)) if day <= self._today else None

"""A daily game: one try a day, whose deal number is the date.

The try is the player's first sight of the day's cards. To see them anywhere else, before the
try is over, is to spend it.

A day is known by that number and never by the clock. So a game that runs past midnight counts
for the day on which it began, and a day that comes twice in another time zone counts once.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from functools import cache
from typing import Any, NamedTuple

from cardgui.model.core.game import Game

DAILY_DEALS = range(2000_01_01, 9999_12_32)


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


def day_shown_by(game: Game[Any], move: str) -> date | None:
    """The day whose cards this move would be the first in the game to show, if any."""
    day = day_of(game.deal.number)
    if not (day and game.has_daily_game) or game.shows_cards(game.moves):
        return None
    return day if game.shows_cards([*game.moves, move]) else None


class Try(NamedTuple):
    """A game on a day's deal. It has no `result` while it is unfinished."""

    id: str
    moves: Sequence[str]
    is_practice: bool
    result: str | None


class Calendar:
    """A daily game as it stands `today`. `tries_of` gives all the tries of a day, oldest first.

    A day that has not come has no result, since only a wrong clock can have let it be played.
    """

    def __init__(
        self, rules: type[Game[Any]], today: date, tries_of: Callable[[date], Sequence[Try]]
    ) -> None:
        self._rules = rules
        self._today = today
        self._tries_of = cache(tries_of)

    def counting_try(self, day: date) -> Try | None:
        """Of one day's tries, the first in which a card was seen, whenever it ended.

        The daily table deals a day only until its cards have been seen, there or in practice. So
        a begun try that is not practice began before all others, even if it ended after them.
        """
        tries = self._tries_of(day)
        begun = [attempt for attempt in tries if self._rules.shows_cards(attempt.moves)]
        at_the_daily_table = [attempt for attempt in begun if not attempt.is_practice]
        return next(iter(at_the_daily_table or begun), None)

    def has_tried(self, day: date) -> bool:
        """Whether this day's cards have been seen, so that another try is practice."""
        return self.counting_try(day) is not None

    def practice_spends(self, day: date) -> bool:
        """Whether seeing this day's cards in practice would cost a try that could still count."""
        return self.is_waiting(day) or (day >= self._today and not self.has_tried(day))

    def is_waiting(self, day: date) -> bool:
        """Whether this day's try has been begun at the daily table, and has yet to be finished."""
        attempt = self.counting_try(day)
        return attempt is not None and not attempt.is_practice and attempt.result is None

    def result(self, day: date) -> Try | None:
        """The try that is this day's result. One that was practice or was given up is none."""
        attempt = self.counting_try(day) if day <= self._today else None
        if attempt and not attempt.is_practice and attempt.result in self._rules.outcomes:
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

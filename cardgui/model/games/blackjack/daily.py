"""The daily game: one try a day, whose deal number is the date.

A day is known by that number and never by the clock. So a game that runs past midnight counts
for the day on which it began, and a day that comes twice in another time zone counts once.
"""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from cardgui.model.core.game import Facts
from cardgui.model.games.blackjack.rules import Blackjack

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


class Try(NamedTuple):
    """A game of Blackjack that has ended, by its result or by being given up."""

    deal: int
    moves: Sequence[str]
    is_practice: bool
    result: str
    facts: Facts


class Calendar:
    """Which days have been tried, and with what `results`, given the tries from the oldest.

    Only a day's first try can count. If that was practice or was given up, the day has no result.
    """

    def __init__(self, tries: Iterable[Try]) -> None:
        self.results: dict[date, Facts] = {}
        self._tried: set[date] = set()
        for attempt in tries:
            day = day_of(attempt.deal)
            if day is None or not attempt.moves or day in self._tried:
                continue
            self._tried.add(day)
            if attempt.result in Blackjack.outcomes and not attempt.is_practice:
                self.results[day] = attempt.facts

    def has_tried(self, day: date) -> bool:
        """Whether this day's cards have been seen, so that another try would be practice."""
        return day in self._tried

    def streak(self, today: date) -> int:
        """The days in a row that have a result. They stand until a whole day has been missed."""
        latest = max(self.results, default=date.min)
        if today - latest > timedelta(days=1):
            return 0
        days = 0
        while latest - timedelta(days) in self.results:
            days += 1
        return days

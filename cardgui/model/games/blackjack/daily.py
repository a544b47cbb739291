"""The daily table: one sitting a day, whose deal number is the date.

A day is known by that number and never by the clock. So a sitting that runs past midnight counts
for the day on which it began, and a day that comes twice in another time zone counts once.
"""

from collections.abc import Collection
from datetime import date, timedelta

DAILY_DEALS = range(2000_01_01, 9999_12_32)


def deal_of(day: date) -> int:
    """
    >>> deal_of(date(2026, 12, 25))
    20261225
    """
    return int(f"{day:%Y%m%d}")


def day_of(deal: int) -> date | None:
    try:
        return date(deal // 100_00, deal // 100 % 100, deal % 100) if deal in DAILY_DEALS else None
    except ValueError:
        return None


def streak(played: Collection[date], today: date) -> int:
    """The days in a row up to the latest. They stand until a whole day has been missed."""
    latest = max(played, default=date.min)
    days = 0
    while today - latest <= timedelta(1) and latest - timedelta(days) in played:
        days += 1
    return days

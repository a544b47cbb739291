"""Figures worked out from the history. None of them is stored."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import Any, NamedTuple

from cardgui.model.core.game import DRAW, LOSS, WIN, Facts, Game
from cardgui.storage.plays import ABANDONED, read_facts
from cardgui.storage.totals import FactCount, GameTotals

CHART_POINTS = 100

_PLAYED = f"FROM history WHERE game = ? AND practice = 0 AND result != '{ABANDONED}'"
_LETTERS = {WIN: "W", LOSS: "L", DRAW: "D"}


class Statistics(NamedTuple):
    """One game's figures. Practice is left out. Giving up is not `played`, but it ends a streak.

    `win_rates` is the running rate, from 0 to 1, at evenly spaced games, oldest first.
    A draw counts as played, and neither lengthens a streak nor ends one.
    `latest` is the facts of the last games, oldest first.
    """

    played: int
    won: int
    streak: int
    best_streak: int
    abandoned: int
    win_rates: tuple[float, ...]
    first_day: date | None
    last_day: date | None
    facts: Mapping[str, FactCount]
    latest: list[Facts]


def read_statistics(db: Connection, totals: GameTotals, rules: type[Game[Any]]) -> Statistics:
    """The figures of one kind of game. It reads only the latest games, and the totals."""
    letters = _letters(totals, rules)
    played = letters.replace("A", "")
    streaks = letters.replace("D", "").replace("A", "L").split("L")
    facts = {name: count.copy() for name, count in totals.facts.items() if count}
    return Statistics(
        played=len(played),
        won=played.count("W"),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        abandoned=letters.count("A"),
        win_rates=_win_rates(played),
        first_day=_day(db, rules.name, "ASC"),
        last_day=_day(db, rules.name, "DESC"),
        facts=defaultdict(Counter, facts),
        latest=read_latest(db, rules.name),
    )


def read_latest(db: Connection, game: str) -> list[Facts]:
    """The facts of the last games that were played to their end, oldest first."""
    query = f"SELECT facts {_PLAYED} ORDER BY number DESC LIMIT ?"
    newest_first = db.execute(query, (game, CHART_POINTS)).fetchall()
    return [read_facts(facts) for (facts,) in reversed(newest_first)]


def _letters(totals: GameTotals, rules: type[Game[Any]]) -> str:
    """The games as one string, such as 'WLLAW': won, lost, drawn or abandoned."""
    letters = {ABANDONED: "A"}
    for result, outcome in rules.outcomes.items():
        letters[result] = _LETTERS[outcome]
    return totals.results.spelt(letters)


def _win_rates(played: str) -> tuple[float, ...]:
    points = min(len(played), CHART_POINTS)
    rates = []
    wins = 0
    start = 0
    for point in range(1, points + 1):
        end = point * len(played) // points
        wins += played.count("W", start, end)
        rates.append(wins / end)
        start = end
    return tuple(rates)


def _day(db: Connection, game: str, order: str) -> date | None:
    for (finished,) in db.execute(f"SELECT finished {_PLAYED} ORDER BY number {order}", (game,)):
        with suppress(ValueError):
            return date.fromisoformat(str(finished).partition("T")[0])
    return None

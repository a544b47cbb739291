"""Figures worked out from the history. None of them is stored."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from cardgui.model.core.game import DRAW, LOSS, WIN, Facts, Game
from cardgui.storage.changes import COUNTS
from cardgui.storage.keeper import Keeper
from cardgui.storage.plays import ABANDONED

CHART_POINTS = 100

# How many games had each value of one fact: {500: 3} is three games that ended on 500 chips.
FactCount = Counter[int | str]

_PLAYED = f"FROM history WHERE game = ? AND {COUNTS}"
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


def read_statistics(data: Keeper, rules: type[Game[Any]]) -> Statistics:
    """The figures of one kind of game."""
    letters = _letters(data, rules)
    played = letters.replace("A", "")
    streaks = letters.replace("D", "").replace("A", "L").split("L")
    return Statistics(
        played=len(played),
        won=played.count("W"),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        abandoned=letters.count("A"),
        win_rates=_win_rates(played),
        first_day=_day(data, rules.name, "ASC"),
        last_day=_day(data, rules.name, "DESC"),
        facts=_fact_counts(data, rules.name),
        latest=read_latest(data, rules.name),
    )


def read_outcomes(data: Keeper, rules: type[Game[Any]]) -> Counter[str]:
    """How many games were won, lost and drawn."""
    counts: Counter[str] = Counter()
    for result, outcome in rules.outcomes.items():
        [(games,)] = data.read(f"SELECT count(*) {_PLAYED} AND result = ?", (rules.name, result))
        counts[outcome] += games
    return counts


def read_latest(data: Keeper, game: str) -> list[Facts]:
    """The facts of the last games that were played to their end, oldest first."""
    query = f"""SELECT number, name, value
        FROM (SELECT number {_PLAYED} ORDER BY number DESC LIMIT ?) LEFT JOIN facts USING (number)
        ORDER BY number"""
    games: dict[int, Facts] = {}
    for number, name, value in data.read(query, (game, CHART_POINTS)):
        facts = games.setdefault(number, {})
        if name is not None:
            facts[name] = value
    return list(games.values())


def _fact_counts(data: Keeper, game: str) -> Mapping[str, FactCount]:
    query = "SELECT name, value, count(*) FROM facts WHERE game = ? AND counts = 1 GROUP BY 1, 2"
    counts: defaultdict[str, FactCount] = defaultdict(Counter)
    for name, value, games in data.read(query, (game,)):
        counts[name][value] = games
    return counts


def _letters(data: Keeper, rules: type[Game[Any]]) -> str:
    """The games as one string, such as 'WLLAW': won, lost, drawn or abandoned."""
    letters = {ABANDONED: "A"}
    for result, outcome in rules.outcomes.items():
        letters[result] = _LETTERS[outcome]
    query = "SELECT result FROM history WHERE game = ? AND practice = 0 ORDER BY number"
    return "".join(letters.get(result, "") for (result,) in data.read(query, (rules.name,)))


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


def _day(data: Keeper, game: str, order: str) -> date | None:
    query = f"SELECT finished {_PLAYED} ORDER BY number {order} LIMIT ?"
    for (finished,) in data.read(query, (game, CHART_POINTS)):
        with suppress(ValueError):  # Then the next game's day will do.
            return date.fromisoformat(str(finished).partition("T")[0])
    return None

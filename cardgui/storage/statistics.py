"""Figures worked out from the history. None of them is stored."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from itertools import accumulate, chain, pairwise
from operator import truediv
from sqlite3 import Connection
from typing import Any, NamedTuple

from cardgui.model.core.game import DRAW, LOSS, WIN, Facts, Game
from cardgui.storage.plays import ABANDONED, read_facts

CHART_POINTS = 100

_COUNTED = "FROM history WHERE game = ? AND practice = 0"
_LETTERS = {WIN: "W", LOSS: "L", DRAW: "D"}


class Statistics(NamedTuple):
    """Practice games are left out, and an abandoned one is not `played`, but it ends a streak.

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
    facts: Mapping[str, Counter[Any]]
    latest: list[Facts]


def read_statistics(db: Connection, rules: type[Game[Any]]) -> Statistics:
    letters = _letters(db, rules)
    outcomes = letters.replace("A", "")
    streaks = letters.replace("D", "").replace("A", "L").split("L")
    return Statistics(
        played=len(outcomes),
        won=outcomes.count("W"),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        abandoned=letters.count("A"),
        win_rates=_win_rates(outcomes),
        first_day=_day(db, rules.name, "ASC"),
        last_day=_day(db, rules.name, "DESC"),
        facts=_facts(db, rules.name),
        latest=read_latest(db, rules.name),
    )


def _letters(db: Connection, rules: type[Game[Any]]) -> str:
    """The games as one string, such as 'WLLAW': several times as fast as fetching a row each."""
    letters = {result: _LETTERS[won] for result, won in rules.outcomes.items()} | {ABANDONED: "A"}
    query = f"""SELECT group_concat(CASE result {"WHEN ? THEN ? " * len(letters)} END, '')
        FROM (SELECT result {_COUNTED} ORDER BY number)"""
    return db.execute(query, (*chain(*letters.items()), rules.name)).fetchone()[0] or ""


def _win_rates(outcomes: str) -> tuple[float, ...]:
    points = min(len(outcomes), CHART_POINTS)
    ends = [point * len(outcomes) // points for point in range(1, points + 1)]
    wins = accumulate(outcomes.count("W", start, end) for start, end in pairwise([0, *ends]))
    return tuple(map(truediv, wins, ends))


def _facts(db: Connection, game: str) -> Mapping[str, Counter[Any]]:
    counts: defaultdict[str, Counter[Any]] = defaultdict(Counter)
    for facts, games in db.execute(f"SELECT facts, count(*) {_COUNTED} GROUP BY 1", (game,)):
        for name, value in read_facts(facts).items():
            counts[name][value] += games
    return counts


def read_latest(db: Connection, game: str) -> list[Facts]:
    query = f"SELECT facts {_COUNTED} AND result != ? ORDER BY number DESC LIMIT ?"
    newest_first = db.execute(query, (game, ABANDONED, CHART_POINTS)).fetchall()
    return [read_facts(facts) for (facts,) in reversed(newest_first)]


def _day(db: Connection, game: str, order: str) -> date | None:
    query = f"SELECT finished {_COUNTED} AND result != ? ORDER BY number {order}"
    for (finished,) in db.execute(query, (game, ABANDONED)):
        with suppress(ValueError):
            return date.fromisoformat(str(finished).partition("T")[0])
    return None

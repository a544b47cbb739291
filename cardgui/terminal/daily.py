"""The terminal keeps no games, but it must not be a way to rehearse a daily one."""

from collections.abc import Callable
from contextlib import closing
from datetime import date
from typing import Any

from cardgui.launch.report import print_aside
from cardgui.model.core.daily import day_shown_by
from cardgui.model.core.game import Game
from cardgui.words import terminal as words


class UnnotedTryError(Exception):
    """The day's try would be spent, and that cannot be saved. The text says what to do."""


class DailyGuard:
    """Watches one game. `prepare` installs what the saved data needs, which other deals do not."""

    def __init__(self, game: Game[Any], prepare: Callable[[], None]) -> None:
        self._game = game
        self._prepare = prepare
        self._today = date.today()

    def warn(self) -> None:
        """Before the first move, say if it would spend a try."""
        days = (day_shown_by(self._game, move) for move in self._game.legal_moves())
        day = next(filter(None, days), None)
        if day and day >= self._today:
            print_aside(words.SPENDS_TRY.format(day=day))

    def note(self, move: str) -> None:
        """If this move spends a try, put that in the history, as practice. Call it beforehand."""
        day = day_shown_by(self._game, move)
        if day is None or day < self._today:
            return
        self._prepare()
        from cardgui.storage.daily_tries import SavedTries
        from cardgui.storage.plays import Play
        from cardgui.storage.store import Store

        rules = type(self._game)
        with closing(Store()) as store:
            tries = SavedTries(store, rules, self._today)
            if not tries.calendar.practice_spends(day):
                return
            tries.give_up(day)
            seen = rules(self._game.deal, [*self._game.moves, move], options=self._game.options)
            store.save(Play(seen, practice=True), give_up=True)
            if not store.is_saved:
                raise UnnotedTryError(words.TRY_NOT_NOTED.format(day=day))
            for notice in store.take_notices():
                print_aside(notice)

"""Finds a daily game's tries in the saved data. Which of them counts is the model's rule."""

from datetime import date

from cardgui.model.core.daily import DAILY_DEALS, Calendar, Try, day_of, deal_of
from cardgui.storage.plays import Unfinished
from cardgui.storage.store import Rules, Store


class SavedTries:
    """The tries as they are now. It reads only the days that its `calendar` is asked about."""

    def __init__(self, store: Store, rules: Rules, today: date) -> None:
        self._store = store
        self._rules = rules
        self._today = today
        self._unfinished = [game for game in store.list_unfinished(rules) if not game.is_stacked]
        self.calendar = Calendar(rules, today, self._tries_of)

    def waiting(self) -> Unfinished | None:
        """The try that has been begun and must be finished next, of whichever day."""
        for game in self._unfinished:
            day = day_of(game.deal)
            if day and day <= self._today and self._is_waiting_try(game, day):
                return game
        return None

    def give_up(self, day: date) -> None:
        """End this day's try with no result, if it has been begun."""
        for game in self._unfinished:
            if self._is_waiting_try(game, day) and (play := self._store.resume(self._rules, game)):
                self._store.save(play, give_up=True)

    def days_played(self) -> list[date]:
        """Every day on whose deal a game has ended."""
        days = map(day_of, self._store.deals_played(self._rules, DAILY_DEALS))
        return [day for day in days if day]

    def _is_waiting_try(self, game: Unfinished, day: date) -> bool:
        is_at_daily_table = game.deal == deal_of(day) and not game.practice
        return is_at_daily_table and bool(game.moves) and self.calendar.is_waiting(day)

    def _tries_of(self, day: date) -> list[Try]:
        deal = deal_of(day)
        tries = []
        for record in self._store.history_of_deal(self._rules, deal):
            tries.append(Try(record.id, record.moves, record.practice, record.result))
        for game in reversed(self._unfinished):
            if game.deal == deal:
                tries.append(Try(game.id, game.moves, game.practice, None))
        return tries

"""Finds the daily game's tries in the saved data. Which of them counts is the model's rule."""

from datetime import date

from cardgui.gui.shell.session import Session
from cardgui.model.games.blackjack.daily import DAILY_DEALS, Calendar, Try, day_of, deal_of
from cardgui.model.games.blackjack.rules import Blackjack
from cardgui.storage.plays import Unfinished


class SavedTries:
    """The tries as they are now. It reads only the days that its `calendar` is asked about."""

    def __init__(self, session: Session) -> None:
        self._store = session.store
        games = session.store.list_unfinished(Blackjack)
        self._unfinished = [game for game in games if not game.is_stacked]
        self.calendar = Calendar(session.today, self._tries_of)

    def waiting(self) -> Unfinished | None:
        """The try that has been begun and must be finished next, of whichever day."""
        for game in self._unfinished:
            day = day_of(game.deal)
            if day and game.moves and not game.practice and self.calendar.is_waiting(day):
                return game
        return None

    def days_played(self) -> list[date]:
        """Every day on whose deal a game has ended."""
        days = map(day_of, self._store.deals_played(Blackjack, DAILY_DEALS))
        return [day for day in days if day]

    def _tries_of(self, day: date) -> list[Try]:
        deal = deal_of(day)
        tries = []
        for record in self._store.history_of_deal(Blackjack, deal):
            tries.append(Try(record.id, record.moves, record.practice, record.result))
        for game in reversed(self._unfinished):
            if game.deal == deal:
                tries.append(Try(game.id, game.moves, game.practice, None))
        return tries

"""The part that asks before practice spends the try at a daily game."""

from datetime import date
from functools import partial

from cardgui.gui.dialogs.notice import ConfirmDialog
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.model.core.daily import day_shown_by
from cardgui.model.core.steps import View
from cardgui.storage.daily_tries import SavedTries
from cardgui.words import common
from cardgui.words.daily import ASK_TO_SPEND, DailyWords


class Rehearsal(Part[View]):
    """Holds back the first move on a day's cards, while that day's try could still count."""

    def __init__(self, source: SavedPlay[View], words: DailyWords) -> None:
        self._words = words
        self._source = source
        self._session = source.scene.session

    def holds_back(self, move: str) -> bool:
        day = day_shown_by(self._source.game, move)
        if day is None or not self._tries().calendar.practice_spends(day):
            return False
        cost = self._words.spends_try(day=common.day(day))
        spend = partial(self._spend, day, move)
        self._session.open(
            ConfirmDialog(self._session, ASK_TO_SPEND, cost, self._words.spend(), spend)
        )
        return True

    def _spend(self, day: date, move: str) -> None:
        self._tries().give_up(day)
        self._source.make_move(move)

    def _tries(self) -> SavedTries:
        return SavedTries(self._session.store, type(self._source.game), self._session.today)

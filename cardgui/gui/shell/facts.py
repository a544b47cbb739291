"""Works out the facts that the statistics keep of a finished game, such as its best moves."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from cardgui.gui.worker import Worker
from cardgui.model.core.game import Facts, Game
from cardgui.storage.plays import Record, UnreadableGameError
from cardgui.storage.store import Store

GAMES_AT_A_TIME = 20

LoadRules = Callable[[], type[Game[Any]]]


class FactFinder:
    """That takes a coach's review, so a game is saved without them, and gets them at rest."""

    def __init__(
        self, store: Store, worker: Worker[object], games: Mapping[str, LoadRules]
    ) -> None:
        self._store = store
        self._worker = worker
        self._games = games
        self._last_tried: list[Record] = []

    def look_for_work(self) -> None:
        """Start on the latest games that lack their facts, if the worker has nothing else to do."""
        if self._worker.is_busy:
            return
        records = self._store.lacking_facts(GAMES_AT_A_TIME)
        # A game whose id is spoilt can never be given its facts, and must not be tried for ever.
        if records and records != self._last_tried:
            self._last_tried = records
            for record in records:
                self._worker.want(record.id, partial(self._find, record))

    def _find(self, record: Record) -> None:
        self._store.save_facts(record.id, self._facts_of(record))

    def _facts_of(self, record: Record) -> Facts:
        if record.game not in self._games:
            return {}
        rules = self._games[record.game]()
        try:
            return record.rebuild(rules, recorded=False).facts()
        except UnreadableGameError:
            return {}

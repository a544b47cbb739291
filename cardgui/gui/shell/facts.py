"""Works out the facts that are kept of a finished game, such as its best moves."""

from collections.abc import Callable, Mapping
from typing import Any

from cardgui.gui.shell.session import Session
from cardgui.model.core.game import Facts, Game
from cardgui.storage.plays import Record, UnreadableGameError

LoadRules = Callable[[], type[Game[Any]]]


class FactFinder:
    """That takes a coach's review, so a game is saved without them, and gets them at rest."""

    def __init__(self, session: Session, games: Mapping[str, LoadRules]) -> None:
        self._store = session.store
        self._background = session.background
        self._games = games
        self._asked: Record | None = None

    def look_for_work(self) -> None:
        """Start on the latest game that lacks its facts, if nothing else is being worked out."""
        if not self._background.worker.is_busy:
            for record in self._store.lacking_facts(1):
                self._asked = record
                self._background.ask(self._facts_of, record)

    def save_what_is_found(self) -> None:
        """Only the main thread writes to the saved data."""
        if self._asked is None:
            return
        facts = self._background.answer(self._facts_of, self._asked)
        if facts is not None:
            self._store.save_facts(self._asked.id, facts)
            self._asked = None

    def _facts_of(self, record: Record) -> Facts:
        if record.game not in self._games:
            return {}
        try:
            game = record.rebuild(self._games[record.game](), recorded=False)
        except UnreadableGameError:
            return {}
        return game.facts() if record.counts else game.facts_so_far()

"""Sums too slow for a frame, such as a coach's, and the latest of their answers."""

from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from cardgui.gui.worker import Worker
from cardgui.storage.plays import Record, UnreadableGameError
from cardgui.storage.store import Store

if TYPE_CHECKING:
    from cardgui.words.game import GameWords

ANSWERS_KEPT = 32
GAMES_AT_A_TIME = 20


class Background:
    def __init__(
        self, store: Store, games: "Mapping[str, Callable[[], GameWords]]", wake: Callable[[], None]
    ) -> None:
        self._store, self._games = store, games
        self.worker: Worker[Any] = Worker(wake)
        self.answers: dict[Hashable, Any] = {}
        self.may_lack_facts = False

    def ask(self, question: Hashable, job: Callable[[], object]) -> None:
        """The loop is woken when the answer is ready."""
        if question not in self.answers:
            self.worker.want(question, job)

    def take_answers(self) -> bool:
        answers = self.worker.collect()
        self.answers.update(answers)
        for question in list(self.answers)[:-ANSWERS_KEPT]:
            del self.answers[question]
        return bool(answers)

    def use_quiet_moment(self) -> None:
        if self.may_lack_facts:
            self.may_lack_facts = False
            for record in self._store.lacking_facts(GAMES_AT_A_TIME):
                self.worker.want(record.id, partial(self._find_facts, record))

    def _find_facts(self, record: Record) -> None:
        facts = {}
        with suppress(UnreadableGameError):
            if record.game in self._games:
                facts = record.rebuild(self._games[record.game]().rules, recorded=False).facts()
        self._store.save_facts(record.id, facts)

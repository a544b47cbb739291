"""Sums too slow for a frame, such as a coach's, and the latest of their answers."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar, cast

from cardgui.gui.worker import Worker

Question = TypeVar("Question", bound=Hashable)
Answer = TypeVar("Answer")

ANSWERS_KEPT = 32


class Background:
    """Calls a function on another thread, and keeps what it returned.

    After `ask(advise, hand)`, `answer(advise, hand)` is None at first. Once the thread has
    finished, the screen is laid out again, and it is the advice.
    """

    def __init__(self, wake: Callable[[], None]) -> None:
        self.worker: Worker[object] = Worker(wake)
        self._answers: dict[Hashable, object] = {}

    def ask(self, work_out: Callable[[Question], object], question: Question) -> None:
        """Start on `work_out(question)`, unless that has been done or begun."""
        key = work_out, question
        if key not in self._answers:
            self.worker.want(key, partial(work_out, question))

    def answer(self, work_out: Callable[[Question], Answer], question: Question) -> Answer | None:
        """What `work_out(question)` returned, if that is known yet."""
        return cast("Answer | None", self._answers.get((work_out, question)))

    def take_answers(self) -> bool:
        """Take in what the thread has finished. Returns whether there was anything."""
        answers = self.worker.collect()
        self._answers.update(answers)
        for oldest in list(self._answers)[:-ANSWERS_KEPT]:
            del self._answers[oldest]
        return bool(answers)

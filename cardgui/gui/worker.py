"""Slow jobs, done on a second thread so that no frame waits for them.

concurrent.futures would do, but it imports logging, which the first picture cannot wait for.
"""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Result = TypeVar("Result")


class Job(Generic[Result]):
    def __init__(self, work: Callable[[], Result]) -> None:
        self._work = work
        self._owner = threading.Lock()
        self._error: Exception | None = None
        self.done = threading.Event()

    def claim(self) -> bool:
        """True for the first who asks, who may then run the job or drop it."""
        return self._owner.acquire(blocking=False)

    def run(self) -> None:
        try:
            self._result = self._work()
        except Exception as error:
            self._error = error
        self.done.set()

    def result(self) -> Result:
        self.done.wait()
        if self._error:
            raise self._error
        return self._result


class Worker(Generic[Result]):
    """Does each wanted job once, in order, and calls `wake` when there is a result."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._jobs: dict[Hashable, Job[Result]] = {}
        self._mutex = threading.Lock()
        self._line: deque[Job[Result]] = deque()  # A thread serves it for as long as it has a job.

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def want(self, key: Hashable, work: Callable[[], Result]) -> None:
        if key not in self._jobs:
            self._jobs[key] = Job(work)
            with self._mutex:
                self._line.append(self._jobs[key])
                is_first = len(self._line) == 1
            if is_first:
                threading.Thread(target=self._serve).start()

    def _serve(self) -> None:
        has_more = True
        while has_more:
            if (job := self._line[0]).claim():
                job.run()
                self._wake()
            with self._mutex:
                self._line.popleft()
                has_more = bool(self._line)

    def do_now(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """On the calling thread, unless the worker has already started on it."""
        wanted = self._jobs.pop(key, None)
        return work() if wanted is None or wanted.claim() else wanted.result()

    def forget_waiting(self) -> None:
        self._jobs = {key: job for key, job in self._jobs.items() if not job.claim()}

    def collect(self) -> dict[Hashable, Result]:
        """The results since the last call. A job's error is raised here, on the main thread."""
        done = [key for key, job in self._jobs.items() if job.done.is_set()]
        return {key: self._jobs.pop(key).result() for key in done}

    def wait(self) -> None:
        for job in self._jobs.values():
            job.done.wait()

    def close(self) -> None:
        self.forget_waiting()
        self.wait()

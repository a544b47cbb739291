"""Slow jobs, done on a second thread so that no frame waits for them."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

Result = TypeVar("Result")


class Worker(Generic[Result]):
    """Does each wanted job once, in order, and calls `wake` when there is a result."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._thread = ThreadPoolExecutor(1)
        self._jobs: dict[Hashable, Future[Result]] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def want(self, key: Hashable, job: Callable[[], Result]) -> None:
        if key not in self._jobs:
            self._jobs[key] = self._thread.submit(job)
            self._jobs[key].add_done_callback(lambda future: future.cancelled() or self._wake())

    def do_now(self, key: Hashable, job: Callable[[], Result]) -> Result:
        """On the calling thread, unless the worker has already started on it."""
        wanted = self._jobs.pop(key, None)
        return job() if wanted is None or wanted.cancel() else wanted.result()

    def forget_waiting(self) -> None:
        self._jobs = {key: future for key, future in self._jobs.items() if not future.cancel()}

    def collect(self) -> dict[Hashable, Result]:
        """The results since the last call. A job's error is raised here, on the main thread."""
        done = [key for key, future in self._jobs.items() if future.done()]
        return {key: self._jobs.pop(key).result() for key in done}

    def wait(self) -> None:
        wait(self._jobs.values())

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

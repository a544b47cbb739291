"""Slow jobs, done on a second thread so that no frame waits for them."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

Result = TypeVar("Result")


class Worker(Generic[Result]):
    """Does each wanted job once, in order, and calls `wake` when there is a result."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._jobs: dict[Hashable, Future[Result]] = {}

    @property
    def is_busy(self) -> bool:
        """Whether a job is waiting, running, or done but not yet collected."""
        return bool(self._jobs)

    def want(self, key: Hashable, work: Callable[[], Result]) -> None:
        """Have this job done in its turn, unless one with the same key is already wanted."""
        if key not in self._jobs:
            job = self._thread.submit(work)
            job.add_done_callback(lambda job: self._wake())
            self._jobs[key] = job

    def do_now(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """On the calling thread, unless the worker has already started on it."""
        job = self._jobs.pop(key, None)
        if job is None or job.cancel():
            return work()
        return job.result()

    def forget_waiting(self) -> None:
        """Drop the jobs that have not been started."""
        for key, job in list(self._jobs.items()):
            if job.cancel():
                del self._jobs[key]

    def collect(self) -> dict[Hashable, Result]:
        """The results since the last call. A job's error is raised here, on the main thread."""
        done = [key for key, job in self._jobs.items() if job.done()]
        return {key: self._jobs.pop(key).result() for key in done}

    def wait(self) -> None:
        """Return once every wanted job is done, and has called `wake`."""
        self._thread.submit(lambda: None).result()

    def close(self) -> None:
        """Finish the job in hand, drop the rest, and end the thread."""
        self._thread.shutdown(cancel_futures=True)

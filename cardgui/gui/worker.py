"""Slow jobs, done on a second thread so that no frame waits for them."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Result = TypeVar("Result")


class Worker(Generic[Result]):
    """Does each wanted job once, in order, and calls `wake` when there is a result."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._change = threading.Condition()
        self._waiting: dict[Hashable, Callable[[], Result]] = {}
        self._running: Hashable = None
        self._done: dict[Hashable, Result] = {}
        self._error: Exception | None = None
        self._thread: threading.Thread | None = None
        self._closed = False

    def want(self, key: Hashable, job: Callable[[], Result]) -> None:
        with self._change:
            if key == self._running or key in self._done or key in self._waiting:
                return
            self._waiting[key] = job
            self._change.notify_all()
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, daemon=True)
            self._thread.start()

    def do_now(self, key: Hashable, job: Callable[[], Result]) -> Result:
        """On the calling thread, unless the worker has already started on it."""
        with self._change:
            self._waiting.pop(key, None)
            self._change.wait_for(lambda: self._running != key)
            if key in self._done:
                return self._done.pop(key)
        return job()

    def forget_waiting(self) -> None:
        with self._change:
            self._waiting.clear()

    def collect(self) -> dict[Hashable, Result]:
        """The results since the last call. A job's error is raised here, on the main thread."""
        with self._change:
            if self._error:
                raise self._error
            done, self._done = self._done, {}
        return done

    def wait(self) -> None:
        with self._change:
            self._change.wait_for(lambda: not self._waiting and self._running is None)

    def close(self) -> None:
        with self._change:
            self._closed = True
            self._waiting.clear()
            self._change.notify_all()
        if self._thread:
            self._thread.join()

    def _work(self) -> None:
        while True:
            with self._change:
                self._change.wait_for(lambda: self._waiting or self._closed)
                if self._closed:
                    return
                self._running = key = next(iter(self._waiting))
                job = self._waiting.pop(key)
            self._run(key, job)
            self._wake()

    def _run(self, key: Hashable, job: Callable[[], Result]) -> None:
        done, failure = {}, None
        try:
            done[key] = job()
        except Exception as error:
            failure = error
        with self._change:
            self._done.update(done)
            self._error = self._error or failure
            self._running = None
            self._change.notify_all()

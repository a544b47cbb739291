import threading

import pytest

from cardgui.gui.worker import Worker


@pytest.fixture
def held():
    """A worker whose first job, "held", has begun and ends when `release` is set."""
    worker, begun, release = Worker(lambda: None), threading.Event(), threading.Event()
    worker.want("held", lambda: (begun.set(), release.wait()) and "late")
    begun.wait()
    yield worker, release
    release.set()
    worker.close()


def test_each_job_is_done_once_and_in_order_however_the_thread_comes_and_goes():
    done, wakes = [], threading.Semaphore(0)
    worker = Worker(wakes.release)
    for number in range(2000):
        for _ in range(2):
            worker.want(number, lambda number=number: done.append(number) or -number)
        if number % 7 == 0:
            worker.wait()
    worker.wait()
    assert done == list(range(2000)) and all(wakes.acquire(timeout=30) for _ in done)
    assert worker.collect() == {number: -number for number in done} and not worker.is_busy


def test_only_a_job_that_has_not_begun_can_be_forgotten_or_taken_over(held):
    worker, release = held
    worker.want("forgotten", pytest.fail)
    worker.forget_waiting()
    worker.want("urgent", pytest.fail)
    assert worker.do_now("urgent", threading.current_thread) is threading.current_thread()
    release.set()
    assert worker.do_now("held", pytest.fail) == "late" and not worker.is_busy


def test_a_jobs_error_is_raised_where_its_result_is_collected(held):
    worker, release = held
    worker.want("bad", lambda: 1 / 0)
    worker.want("good", lambda: 1)
    release.set()
    worker.wait()
    with pytest.raises(ZeroDivisionError):
        worker.collect()
    assert worker.collect() == {"good": 1}

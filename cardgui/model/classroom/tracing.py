"""Runs real code under Python's own tracer, so that what is shown cannot drift from it."""

import sys
from collections.abc import Callable, Iterable
from types import FrameType
from typing import Any, NamedTuple

# What Python calls as code runs. It returns the function to call next, or None to stop watching.
Tracer = Callable[[FrameType, str, object], "Tracer | None"]


class SourceLine(NamedTuple):
    """The line `number` of a module, within the function that starts at line `start`."""

    module: str
    start: int
    number: int = 0

    @staticmethod
    def heading(function: Callable[..., object]) -> "SourceLine":
        """The function as a whole, with none of its lines about to run."""
        return SourceLine(function.__module__, function.__code__.co_firstlineno)


class Running(NamedTuple):
    """A call that has begun and not yet returned: the line that it is at, and its variables."""

    line: SourceLine
    variables: dict[str, Any]


def trace(
    functions: Iterable[Callable[..., object]],
    run: Callable[[], object],
    look: Callable[[list[Running]], None],
) -> None:
    """Call `run`, and `look` at the call stack of these functions, oldest call first.

    It looks before each line runs, and as each call returns. Then that call's line has no number.
    """
    headings = {function.__code__: SourceLine.heading(function) for function in functions}
    calls: list[Running] = []

    def on_call(frame: FrameType, event: str, argument: object) -> Tracer | None:
        if frame.f_code not in headings:
            return None
        calls.append(Running(headings[frame.f_code], {}))
        return on_line

    def on_line(frame: FrameType, event: str, argument: object) -> Tracer | None:
        heading = headings[frame.f_code]
        if event == "line":
            calls[-1] = Running(heading._replace(number=frame.f_lineno), dict(frame.f_locals))
            look(calls)
        elif event == "return":
            calls[-1] = Running(heading, dict(frame.f_locals))
            look(calls)
            calls.pop()
        return on_line

    usual = sys.gettrace()
    sys.settrace(on_call)
    try:
        run()
    finally:
        sys.settrace(usual)

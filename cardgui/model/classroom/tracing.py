"""Runs real code under Python's own tracer, so that what is shown cannot drift from it."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple

# What Python calls as code runs. It returns the function to call next, or None to stop watching.
Tracer = Callable[[FrameType, str, object], "Tracer | None"]


class Line(NamedTuple):
    """The line `number` of a module, within the function that starts at line `start`."""

    module: str
    start: int
    number: int = 0

    @staticmethod
    def heading(function: Callable[..., object]) -> "Line":
        """The function as a whole, with none of its lines about to run."""
        return Line(function.__module__, function.__code__.co_firstlineno)


def trace(
    function: Callable[..., object],
    run: Callable[[], object],
    look: Callable[[Line, dict[str, Any]], None],
) -> None:
    """Call `run`. Whenever a line of `function` is about to run, `look` at it and its variables."""

    def on_call(frame: FrameType, event: str, argument: object) -> Tracer | None:
        return on_line if frame.f_code is function.__code__ else None

    def on_line(frame: FrameType, event: str, argument: object) -> Tracer | None:
        if event == "line":
            look(Line.heading(function)._replace(number=frame.f_lineno), dict(frame.f_locals))
        return on_line

    usual = sys.gettrace()
    sys.settrace(on_call)
    try:
        run()
    finally:
        sys.settrace(usual)

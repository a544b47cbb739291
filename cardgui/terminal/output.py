"""Printing to a reader who may leave, or to a disk that may fill."""

import errno
import os
import sys
from collections.abc import Callable

from cardgui.launch import report
from cardgui.words.terminal import NO_STREAMS

CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows says EINVAL.


def printing(action: Callable[[], int]) -> int:
    """Run something that prints and returns an exit status. A closed pipe ends it quietly."""
    try:
        try:
            return action()
        finally:
            print(end="", flush=True)
    except OSError as error:
        # Python flushes once more as it exits, and would complain of the same fault.
        with open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
        if error.errno in CLOSED_PIPE:
            return 0
        report.tell_error(NO_STREAMS.format(cause=error))
        return 1

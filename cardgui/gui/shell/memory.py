"""Keeps the interpreter from making frames late: it tidies memory only at rest."""

import ctypes
import gc
import sys

# Both count the objects made and not freed since the last collection of garbage.
COLLECT_AT_REST_FROM = 5_000
COLLECT_IN_MOTION_FROM = 50_000
# How long a background thread may keep the main one waiting. Python's 5 ms drops frames.
THREAD_SWITCH_SECONDS = 0.0001
# Windows waits in whole milliseconds. Less would be no wait at all, and the threads would spin.
WINDOWS_THREAD_SWITCH_SECONDS = 0.001


def tune_interpreter() -> None:
    """Call this before the imports, which make much that is not garbage."""
    if sys.platform == "win32":
        sys.setswitchinterval(WINDOWS_THREAD_SWITCH_SECONDS)
    else:
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    gc.set_threshold(COLLECT_IN_MOTION_FROM)


def keep_all_that_is_loaded() -> None:
    """It stays for good, so collections need not search it for garbage."""
    gc.freeze()


def collect_garbage() -> None:
    """For a moment of rest. It does nothing unless there is enough to be worth the search."""
    if gc.get_count()[0] >= COLLECT_AT_REST_FROM:
        gc.collect()


def release_freed_memory() -> None:
    """Sprites come and go in many sizes, and glibc holds on to the holes that they leave.

    Handing those back saves 15 MB between moves, at 1920×1080.
    """
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)

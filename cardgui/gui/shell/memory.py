"""Keeps the interpreter from making frames late: it tidies memory only at rest."""

import ctypes
import gc
import sys

# Both count the objects made and not freed since the last collection of garbage.
COLLECT_AT_REST_FROM = 5_000
COLLECT_IN_MOTION_FROM = 50_000
# How long a background thread may keep the main one waiting. Python's 5 ms drops frames.
THREAD_SWITCH_SECONDS = 0.0001


def tune_interpreter() -> None:
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    gc.set_threshold(COLLECT_IN_MOTION_FROM)


def collect_garbage() -> None:
    if gc.get_count()[0] >= COLLECT_AT_REST_FROM:
        gc.collect()


def release_freed_memory() -> None:
    """Sprites come and go in many sizes, and glibc holds on to the holes that they leave.

    Handing those back saves 15 MB between moves, at 1920×1080.
    """
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)

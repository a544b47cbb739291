"""Gives freed memory back to the system, where the C library would keep it."""

import ctypes
import sys


def release_freed_memory() -> None:
    """Sprites come and go in many sizes, and glibc holds on to the holes that they leave."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)

"""Windows' drives and hidden files. Elsewhere one root leads to every disk, and a dot hides."""

import ctypes
import os
import stat
import string
import sys
from pathlib import Path


def drives() -> list[Path]:
    """The root of each drive that has a letter. None is read, so a slow one holds nothing up."""
    roots: list[Path] = []
    if sys.platform == "win32":
        in_use = ctypes.windll.kernel32.GetLogicalDrives()  # One bit for each letter, from A.
        for bit, letter in enumerate(string.ascii_uppercase):
            if in_use & (1 << bit):
                roots.append(Path(f"{letter}:\\"))
    return roots


def is_hidden(entry: os.DirEntry[str]) -> bool:
    """Whether to leave it out of a list. macOS's own flag is not heeded: it hides /Volumes."""
    if sys.platform == "win32":
        attributes = entry.stat(follow_symlinks=False).st_file_attributes
        if attributes & stat.FILE_ATTRIBUTE_HIDDEN:
            return True
    return entry.name.startswith(".")

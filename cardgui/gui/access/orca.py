"""Older releases of Orca, such as Debian 12's, do not listen for announcements at all."""

from contextlib import suppress
from pathlib import Path

SCRIPT = "lib*/python3*/*-packages/orca/scripts/default.py"
ANNOUNCEMENT = b"object:announcement"
DESCRIPTION = b"object:property-change:accessible-description"


def misses_announcements() -> bool:
    """Whether the Orca that is installed hears changes of description, but no announcements.

    Its script names the events that it listens for. A newer Orca hears both, and must not
    be told twice.
    """
    import shutil

    program = shutil.which("orca")
    if program:
        with suppress(OSError):
            for script in Path(program).resolve().parents[1].glob(SCRIPT):
                source = script.read_bytes()
                return DESCRIPTION in source and ANNOUNCEMENT not in source
    return False

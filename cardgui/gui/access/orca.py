"""Older releases of Orca, such as Debian 12's, do not listen for announcements at all."""

import re
from functools import cache

# As Orca's own README-APPLICATION-DEVELOPERS.md gives it.
FIRST_TO_HEAR = (45, 2)
PATIENCE_SECONDS = 3


@cache
def misses_announcements() -> bool:
    """Whether an Orca is installed that is too old for them. A newer one must not be told twice."""
    import subprocess  # Only a player with a screen reader waits for this.

    try:
        answer = subprocess.check_output(
            ["orca", "--version"],
            stderr=subprocess.DEVNULL,
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
    except (OSError, subprocess.SubprocessError):
        return False
    version = re.search(r"(\d+)\.(\d*)", answer)  # "43.1", or "45.beta"
    if version is None:
        return False
    return (int(version[1]), int(version[2] or 0)) < FIRST_TO_HEAR

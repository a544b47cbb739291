"""How a second start passes what it was asked for to the window that is already open.

It leaves a small file in the data folder, and the window answers by deleting that file. A file
can be deleted only once, so the two always agree on whether the request was taken.
"""

import json
import os
import sys
import time
from binascii import crc32
from contextlib import suppress
from pathlib import Path

from cardgui.model.core.deals import Deal
from cardgui.storage import files
from cardgui.storage.lock import InUseError, Lock
from cardgui.storage.opening import Opening
from cardgui.storage.plays import read_decks, write_deck

PATIENCE_SECONDS = 4.0
LOOK_EVERY_SECONDS = 0.02

_REQUEST = "request-"
_ANY_PROCESS = -1  # ASFW_ANY, in Windows' winuser.h


def hand_over(lock: Lock, opening: Opening) -> bool:
    """Returns True if an open window has taken the request, so that this start has no more to do.

    Otherwise this start opens a window itself. It holds the lock by then, if that can be had.
    """
    if not _is_in_use(lock):
        return False
    request = lock.folder / f"{_prefix()}{time.time_ns()}-{os.getpid()}.json"
    _let_the_window_come_forward()
    try:
        with files.replacing(request) as draft:
            draft.write_text(_written(opening), "ascii")
    except OSError:
        return False
    deadline = time.monotonic() + PATIENCE_SECONDS
    try:
        # The window may be closing, and then its lock comes free instead.
        while os.path.exists(request) and _is_in_use(lock) and time.monotonic() < deadline:
            time.sleep(LOOK_EVERY_SECONDS)
    finally:
        was_taken = not _delete(request) and not os.path.exists(request)
    return was_taken


def take_requests(lock: Lock) -> list[Opening]:
    """The window's side: answer the requests that have come, and return them, oldest first.

    The main loop itself calls this, so a window that has hung gives no answer.
    """
    try:
        names = [name for name in os.listdir(lock.folder) if name.startswith(_REQUEST)]
    except OSError:
        return []
    openings = []
    for name in sorted(names):
        if name.startswith(_prefix()) and name.endswith(".json") and lock.is_held:
            opening = _read(lock.folder / name)
            if _delete(lock.folder / name) and opening is not None:
                openings.append(opening)
    return openings


def _prefix() -> str:
    """It names this desktop, since a window on another computer's screen would be of no use."""
    if sys.platform == "win32":
        computer = os.environ.get("COMPUTERNAME", "")
    else:
        computer = os.uname().nodename
    screen = os.environ.get("DISPLAY", "").removesuffix(".0")
    return f"{_REQUEST}{crc32(os.fsencode(computer + screen)):08x}-"


def _written(opening: Opening) -> str:
    return json.dumps(
        {
            "time": time.time(),
            "place": opening.place,
            "deal": opening.deal,
            "decks": "".join(map(write_deck, opening.stacks)),
            "coach": opening.coach,
            "high_stakes": opening.high_stakes,
        }
    )


def _read(request: Path) -> Opening | None:
    """None if it is spoilt, or so old that its start must have been killed while it waited."""
    with suppress(OSError, AttributeError, KeyError, OverflowError, TypeError, ValueError):
        fields = json.loads(request.read_bytes())
        stacks = read_decks(fields["decks"])
        if fields["deal"] is not None:
            Deal(fields["deal"])  # Refuses what is no deal number.
        if time.time() - fields["time"] < 2 * PATIENCE_SECONDS:
            flags = bool(fields["coach"]), bool(fields.get("high_stakes"))
            return Opening(str(fields["place"]), fields["deal"], stacks, *flags)
    return None


def _is_in_use(lock: Lock) -> bool:
    try:
        lock.take()
    except InUseError:
        return True
    except OSError:
        pass  # The store meets the same fault, and tells the player.
    return False


def _delete(request: Path) -> bool:
    try:
        request.unlink()
    except OSError:
        return False
    return True


def _let_the_window_come_forward() -> None:
    """Windows lets a window take the focus only if the program that has it agrees."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)

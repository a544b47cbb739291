"""Has the built app play itself, and judges its report and the history that it saved."""

import json
import os
import subprocess
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

from bundle import BuildError
from bundle.entry import SELF_PLAY
from bundle.self_play import HOME, REPORT, can_import
from cardgui.catalogue import GAMES
from cardgui.launch.report import has_desktop
from cardgui.storage.plays import Record
from cardgui.storage.store import Store

PATIENCE_SECONDS = 600
# How the first game of each kind in the tour ends, as in the seeds' transcripts.
RESULTS = {"twenty-one": "win", "trick": "found", "pick-a-card": "win"}


def play(command: list[str], folder: Path) -> str:
    """Have the app that this command starts play itself. Returns a summary, or raises
    BuildError.
    """
    try:
        status = subprocess.call(
            command, cwd=folder, env=_environment(folder), timeout=PATIENCE_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise BuildError(f"The app was still playing after {PATIENCE_SECONDS} s.") from None
    if status or not (folder / REPORT).exists():
        raise BuildError(f"The app did not finish playing. Its exit status was {status}.")
    report = json.loads((folder / REPORT).read_text("utf-8"))
    with closing(Store(folder / HOME)) as store:
        history = store.history(0, store.history_count())[::-1]
    found = faults(report, history)
    if found:
        raise BuildError("\n".join(found))
    return (
        f"It finished {len(GAMES)} games and showed {len(report['screens'])} screens. "
        f"Video driver: {report['video']}. "
        f"Screen readers: {'included' if report['has_accesskit'] else 'NOT AVAILABLE'}."
    )


def _environment(folder: Path) -> dict[str, str]:
    """Nothing in it leads to a Python, or to a library that the app should have brought."""
    hidden = ("PYTHON", "LD_LIBRARY_PATH", "DYLD_", "WINEPATH")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    environment |= {"PATH": str(folder), "SDL_AUDIODRIVER": "dummy", SELF_PLAY: str(folder)}
    if not has_desktop():
        environment["SDL_VIDEODRIVER"] = "dummy"
    return environment


def faults(report: dict[str, Any], history: Iterable[Record]) -> list[str]:
    """A sentence for each thing that is wrong in the report, or in the history (oldest first)."""
    if "error" in report:
        return [f"The app met a fault:\n{report['error']}"]
    found = [
        f"It never replayed {game.listing.name}."
        for game in GAMES
        if f"plain-{game.listing.name}-replay" not in report["screens"]
    ]
    results: dict[str, str] = {}
    for record in history:
        if record.decks:
            results.setdefault(record.game, record.result)
    for game, expected in RESULTS.items():
        if results.get(game) != expected:
            found.append(f"The result of {game} was {results.get(game)}, not {expected}.")
    if report["status"]:
        found.append(f"An ordinary start ended with the status {report['status']}.")
    if not report["reaches_sdl"]:
        found.append("It cannot call SDL directly, so it would use the processor at rest.")
    if not report["has_accesskit"] and can_import("accesskit"):
        found.append("accesskit loads in this Python, but not in the app.")
    return found

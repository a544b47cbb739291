"""Runs inside the built app: takes the tour, and writes down what it saw for trial.py.

The report is a file because a windowed app has no stdout.
"""

import json
import os
import traceback
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import Any

REPORT = "report.json"
HOME = "home"
ORDINARY_START_MILLISECONDS = 1000


def play_and_report(folder: str) -> int:
    """Take the tour, and write what happened, a fault included, to a report in the folder."""
    home = Path(folder, HOME)
    os.environ["CARDGUI_HOME"] = str(home)
    try:
        report = _play(home)
    except Exception:
        report = {"error": traceback.format_exc()}
    Path(folder, REPORT).write_text(json.dumps(report), "utf-8")
    return 0


def _play(home: Path) -> dict[str, Any]:
    import pygame
    from driver import Driver
    from tour import tour

    from cardgui.cli import main
    from cardgui.gui.desktop.libraries import SDL
    from cardgui.gui.desktop.mixer import Mixer
    from cardgui.gui.sound.synth import RATE

    shown = []
    with closing(Driver(home)) as driver:
        for name in tour(driver):
            driver.screenshot()  # Waits for all the art, so that a missing sprite is an error.
            shown.append(name)

    Mixer(RATE).close()  # The game would carry on in silence without it.
    reaches_sdl = bool(SDL.SDL_WasInit(0))  # A second copy of SDL would know nothing of pygame's.

    pygame.event.clear()
    pygame.time.set_timer(pygame.QUIT, ORDINARY_START_MILLISECONDS)
    return {
        "status": main([]),
        "video": pygame.display.get_driver(),
        "screens": shown,
        "reaches_sdl": reaches_sdl,
        "has_accesskit": can_import("accesskit"),
    }


def can_import(module: str) -> bool:
    """Whether the module loads in this process."""
    try:
        import_module(module)
    except (ImportError, OSError):
        return False
    return True

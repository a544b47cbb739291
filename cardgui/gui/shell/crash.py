"""After a fault of our own: write it down, tell the player, and keep the way back in open."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pygame

from cardgui import APP_NAME, __version__
from cardgui.launch.report import print_aside, tell_error
from cardgui.storage.plays import Play
from cardgui.storage.settings import Settings
from cardgui.storage.store import Store
from cardgui.words import faults

LOG_NAME = "crash.log"
MOST_LOG_CHARACTERS = 200_000


def report_crash(error: Exception, store: Store, play: Play | None) -> None:
    """Log the fault and show a message. A game that has failed twice is put out of the way."""
    trace = "".join(traceback.format_exception(error))
    is_our_own = not isinstance(error, MemoryError)
    log, earlier = _write_log(store.folder, _describe(play if is_our_own else None) + trace)
    paragraphs = [faults.SORRY() if is_our_own else faults.OUT_OF_MEMORY()]
    if store.is_saved:
        paragraphs += _clear_the_way_back(store, play, is_our_own, trace, earlier)
    paragraphs.append(faults.DETAILS(log=log) if log else faults.NO_LOG())
    _tell("\n\n".join(paragraphs))


def _clear_the_way_back(
    store: Store, play: Play | None, is_our_own: bool, trace: str, earlier_log: str
) -> list[str]:
    """Put aside whatever would make the next start fail too. Returns what to tell the player."""
    if play and play.game.result is None:
        if not (is_our_own and play.id in earlier_log):
            return [faults.RESUMES()]
        store.save(play, give_up=True)
        store.save_settings(store.settings._replace(coach=False, quiz=False, structures=False))
        return [faults.SET_ASIDE()]
    if is_our_own and play is None and earlier_log.endswith(trace):
        # The same fault twice, outside any game: a setting is all that could be to blame.
        store.save_settings(Settings(earned=store.settings.earned))
        return [faults.SETTINGS_RESET()]
    return []


def _describe(play: Play | None) -> str:
    now = datetime.now().astimezone()
    facts = {"time": now, APP_NAME: __version__, "system": sys.platform, "Python": sys.version}
    facts["pygame-ce"] = pygame.__version__
    if play:
        facts |= play.row(None)._asdict()
    lines = [f"\n{name}: {value}" for name, value in facts.items() if value is not None]
    return "".join(lines) + "\n"


def _write_log(folder: Path, entry: str) -> tuple[Path | None, str]:
    """Returns the log, if one could be written, and what it held before."""
    for log in folder / LOG_NAME, Path.home() / f"cardgui-{LOG_NAME}":
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            earlier = log.read_text("utf-8", "replace") if log.exists() else ""
            log.write_text(earlier[-MOST_LOG_CHARACTERS:] + entry, "utf-8", "backslashreplace")
            return log, earlier
    return None, ""


def _tell(message: str) -> None:
    """The window is about to vanish, so a dialog is due even if there is a terminal."""
    with suppress(pygame.error, UnicodeError):
        if pygame.display.get_driver() != "dummy":
            pygame.display.message_box(APP_NAME, message, message_type="error")
            return print_aside(message)
    return tell_error(message)

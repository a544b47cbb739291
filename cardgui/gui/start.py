"""Opens the window, runs it, and closes it, whatever happens."""

import os

from cardgui.gui.app import App
from cardgui.gui.desktop.display import NoDisplayError
from cardgui.gui.screens.entries import Catalogue
from cardgui.gui.shell import memory
from cardgui.gui.shell.crash import report_crash
from cardgui.gui.shell.session import Session
from cardgui.gui.shell.window import start_video
from cardgui.launch.report import tell_error
from cardgui.model.core.dealer import Dealer
from cardgui.storage.lock import Lock
from cardgui.storage.opening import Opening
from cardgui.storage.store import Store
from cardgui.words import faults


def run(catalogue: Catalogue, opening: Opening, lock: Lock) -> int:
    """Play in a window, with the saved data in the lock's folder. Returns the exit status."""
    try:
        start_video()
    except NoDisplayError as error:
        tell_error(faults.NO_DISPLAY(cause=error))
        return 1
    store = Store(lock)
    app = None
    status = 1
    try:
        app = App(catalogue, store, Dealer())
        app.follow(opening)
        memory.keep_all_that_is_loaded()
        app.run()
        app.close()
        status = 0
    except Exception as error:
        report_crash(error, store, app.session.play if app else None)
    finally:
        store.close()
        if app:
            _end_the_sound(app.session, status)
    return status


def _end_the_sound(session: Session, status: int) -> None:
    """As Python exits, SDL waits for the sound device: for ever, if its server has stalled."""
    session.speaker.close()
    if session.speaker.is_stalled:
        os._exit(status)  # All is saved by now.

"""Opens the window, runs it, and closes it, whatever happens."""

import gc
import mmap

from cardgui.gui.app import App
from cardgui.gui.desktop.display import NoDisplayError
from cardgui.gui.desktop.events import wake
from cardgui.gui.desktop.language import follow_language
from cardgui.gui.screens.entries import Catalogue
from cardgui.gui.shell.crash import report_crash
from cardgui.gui.shell.window import start_video
from cardgui.launch.report import tell_error
from cardgui.model.core.dealer import Dealer
from cardgui.storage.store import Store
from cardgui.words import faults

# Never touched, so it costs nothing. Letting go of it makes room to report a lack of memory.
RESERVE_BYTES = 32 * 2**20


def run(catalogue: Catalogue, place: str, dealer: Dealer, coach: bool = False) -> int:
    """Opens at the game or room of that name, or else at the menu. Returns the exit status."""
    try:
        start_video()
    except NoDisplayError as error:
        tell_error(faults.NO_DISPLAY(cause=error))
        return 1
    follow_language("")  # The saved data may have something to say before the setting is known.
    store, app = Store(wake=wake), None
    try:
        with mmap.mmap(-1, RESERVE_BYTES, access=mmap.ACCESS_COPY):
            app = App(catalogue, store, dealer)
            if coach:
                app.session.change(coach=True)
            for entry in catalogue.entries:
                if entry.listing.name == place:
                    app.session.open(entry.scene()(app.session))
                    app.session.effects.skip()
            gc.freeze()  # Or the first rest would search all that has been loaded for garbage.
            app.run()
            app.close()
    except Exception as error:
        report_crash(error, store, app.session.play if app else None)
        if app:
            app.session.speaker.close()  # Or it could play on while pygame shuts SDL down.
        return 1
    finally:
        store.close()
    return 0

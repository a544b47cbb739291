"""Work that would otherwise make a late frame of the first click, done while the menu is idle."""

import gc
import string
from collections.abc import Callable, Iterable, Iterator

from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.text import font


def warm_up(
    session: Session, scenes: Iterable[Callable[[], object]], wake: Callable[[], None]
) -> Iterator[bool]:
    """Yields after each small piece, so that a click never waits for long."""
    for load in scenes:
        load()
        yield True
    session.is_warm = True
    session.reload()
    wake()
    yield True
    canvas = session.canvas
    for type in (value for value in vars(theme).values() if isinstance(value, theme.Type)):
        # A font keeps the letters that it has drawn, and their first drawing is the slow one.
        size = round(type.size * canvas.text_scale * canvas.scale)
        font(type.typeface, size).render(string.ascii_letters + string.digits, True, theme.IVORY)
        yield True
    speaker = session.speaker
    if not session.settings.muted:
        speaker.rehearse(session.speed)
    # All that is loaded by now stays for good, so collections need not go through it again.
    gc.freeze()

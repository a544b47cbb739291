"""Work that would otherwise make a late frame of the first click, done while the menu is idle."""

import string
from collections.abc import Callable, Iterator

from cardgui.gui.screens.entries import Catalogue
from cardgui.gui.screens.menu import MenuScene
from cardgui.gui.shell import memory
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Canvas
from cardgui.gui.ui.text import font


def warm_up(menu: MenuScene, catalogue: Catalogue, wake: Callable[[], None]) -> Iterator[bool]:
    """Yields True after each small piece, so that a click never waits for long."""
    session = menu.session
    for entry in catalogue.entries:
        entry.scene()
        yield True
    from cardgui.gui.render import frame_ahead  # noqa: F401  A game opens with a shuffle.

    yield True
    menu.shows_progress = True  # That needs every game's rules, which are loaded now.
    session.reload()
    wake()
    yield True
    for constant in vars(theme).values():
        if isinstance(constant, theme.Type):
            _draw_letters(constant, session.canvas)
            yield True
    speaker = session.speaker
    if not session.settings.muted:
        speaker.rehearse(session.speed)
    memory.keep_all_that_is_loaded()


def _draw_letters(type: theme.Type, canvas: Canvas) -> None:
    """A font keeps the letters that it has drawn, and their first drawing is the slow one."""
    size = round(type.size * canvas.text_scale * canvas.scale)
    font(type.typeface, size).render(string.ascii_letters + string.digits, True, theme.IVORY)

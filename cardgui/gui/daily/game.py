"""All that a game supplies in order to have a daily one."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Picture, Prop
from cardgui.model.core.daily import Try
from cardgui.model.core.game import Facts
from cardgui.storage.store import Rules
from cardgui.words.daily import DailyWords


class Award(NamedTuple):
    """What a good day earns on the calendar: its name, and a drawing for any box."""

    name: str
    drawing: Callable[[Box], Prop]


class DailyGame(NamedTuple):
    """`table` is the scene for a day's try, and `practise` sits down to its deal again."""

    rules: Rules
    words: DailyWords
    table: Callable[[Session, date], Scene]
    practise: Callable[[Session, date], None]
    award_for: Callable[[Try, Facts], Award | None]
    add_key: Callable[[Picture, Box], None]  # Explains the awards, beneath the calendar

"""The panel beside a table, in which a coach speaks."""

from collections.abc import Sequence

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Label, Panel, Picture

TWO_COLUMNS_FROM = 440


def add_frame(picture: Picture, box: Box, title: str) -> Box:
    """Add an empty panel with a title, and return the room inside it."""
    heading, inside = box.inset(theme.GAP, theme.SMALL).cut_top(theme.LINE_HEIGHT + theme.TINY)
    if box.w >= TWO_COLUMNS_FROM:
        heading = heading.columns(2, theme.GAP)[0]
    picture.add(Panel(box, theme.DEEP_SHADE))
    picture.add(Label(title, heading, theme.HEADING, theme.BRASS, LEFT))
    return inside


def add_note(picture: Picture, box: Box, title: str, note: str) -> None:
    """Add a panel that holds only a title and one quiet remark."""
    picture.add(Label(note, add_frame(picture, box, title), theme.BODY, theme.MUTED))


def two_parts(picture: Picture, box: Box, title: str, first_height: float) -> Sequence[Box]:
    """Add a titled panel, and return its two halves: side by side if it is wide, else stacked."""
    inside = add_frame(picture, box, title)
    if box.w < TWO_COLUMNS_FROM:
        return inside.cut_top(first_height, theme.SMALL)
    left, right = inside.columns(2, theme.GAP)
    return left, right._replace(y=box.y + theme.SMALL, h=box.h - theme.GAP)

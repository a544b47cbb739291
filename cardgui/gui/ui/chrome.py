"""The frame around a screen: the bar above, and the prompt and buttons below."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgui.gui.ui import theme
from cardgui.gui.ui.easing import clamp
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import LEFT, RIGHT, Button, Label, Panel, Picture
from cardgui.gui.ui.widgets import button_row, row_width, text_width, tool

EDGE = 12
LEAST_SIDE = 160
TIGHTEST = 0.9  # A row of buttons can be narrowed this far, and lose only padding.
BADGE_HEIGHT = 30


class Frame(NamedTuple):
    """The three bands of a screen: the top bar, the room for the table, and the bottom bar."""

    top: Box
    middle: Box
    bottom: Box


def frame(canvas: Canvas) -> Frame:
    """Divide the canvas into its three bands."""
    top, rest = canvas.content.inset(theme.MARGIN, EDGE).cut_top(theme.TOOL_HEIGHT, EDGE)
    bottom, middle = rest.cut_bottom(theme.ACTION_HEIGHT, theme.TINY)
    return Frame(top, middle, bottom)


def add_top_bar(
    picture: Picture,
    canvas: Canvas,
    title: str,
    tools: Sequence[Button],
    leave_label: str,
    go_back: Callable[[], None],
    badge: str = "",
    more_keys: Sequence[str] = (),
) -> None:
    """Add, from left to right, the way back, the badge if there is one, the title and the tools."""
    bar = frame(canvas).top
    leave = [tool("leave", leave_label, "Esc", go_back, *more_keys)]
    left, rest = bar.cut_left(row_width(leave, canvas), theme.GAP)
    title_width = text_width(title, theme.HEADING, canvas._replace(text_scale=1))
    badge_width = text_width(badge, theme.CONTROL, canvas._replace(text_scale=1)) + theme.MARGIN
    if badge:
        pill = Box(rest.x, rest.cy - BADGE_HEIGHT / 2, badge_width, BADGE_HEIGHT)
        picture.add(Panel(pill, theme.DEEP_SHADE, theme.BRASS, BADGE_HEIGHT / 2))
        picture.add(Label(badge, pill.inset(theme.SMALL, 0), theme.CONTROL, theme.BRASS))
        rest = rest.cut_left(badge_width, theme.SMALL).rest
    tools_width = min(row_width(tools, canvas), rest.w - title_width - theme.MARGIN)
    right, middle = rest.cut_right(tools_width, theme.GAP)
    picture.extend(button_row(leave, left, canvas))
    picture.add(Label(title, middle, theme.HEADING, theme.BRASS, LEFT))
    picture.extend(button_row(tools, right, canvas))


def add_bottom_bar(
    picture: Picture,
    canvas: Canvas,
    actions: Sequence[Button],
    left: Sequence[Button] = (),
    right: Sequence[Button] = (),
    centre: float | None = None,
) -> None:
    """The actions go at `centre`, and the tools make do with the room on either side."""
    bar = frame(canvas).bottom
    room = bar.cut_left(LEAST_SIDE if left else 0).rest
    room = room.cut_right(row_width(right, canvas) * TIGHTEST, theme.SMALL).rest
    width = min(row_width(actions, canvas), room.w)
    if centre is None:
        centre = bar.cx
    x = clamp(centre - width / 2, room.x, room.right - width)
    picture.extend(button_row(actions, bar._replace(x=x, w=width), canvas))
    tools = bar.at_most(bar.w, theme.TOOL_HEIGHT)
    before = tools.cut_left(x - theme.SMALL - bar.x).strip
    after = tools.cut_right(bar.right - x - width - theme.SMALL).strip

    def crowding(kept: int) -> float:
        """How tight the tighter side is if only so many tools stay left. At 1 they all fit."""
        stay = left[:kept]
        go_right = [*left[kept:], *right]
        on_left = row_width(stay, canvas) / before.w if stay else 0
        on_right = row_width(go_right, canvas) / after.w if go_right else 0
        return max(1, on_left, on_right)

    kept = min(range(len(left), -1, -1), key=crowding)
    picture.extend(button_row(left[:kept], before, canvas, LEFT))
    picture.extend(button_row([*left[kept:], *right], after, canvas, RIGHT))

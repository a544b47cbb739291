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
    top: Box
    middle: Box
    bottom: Box


def frame(canvas: Canvas) -> Frame:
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
) -> None:
    bar = frame(canvas).top
    leave = [tool("leave", leave_label, "Esc", go_back)]
    left, rest = bar.cut_left(row_width(leave, canvas), theme.GAP)
    title_width = text_width(title, theme.HEADING, canvas._replace(text_scale=1))
    badge_width = text_width(badge, theme.CONTROL, canvas._replace(text_scale=1)) + theme.MARGIN
    if badge:
        pill = Box(rest.x, rest.cy - BADGE_HEIGHT / 2, badge_width, BADGE_HEIGHT)
        picture.add(Panel(pill, theme.DEEP_SHADE, theme.BRASS, BADGE_HEIGHT / 2))
        picture.add(Label(badge, pill.inset(theme.SMALL, 0), theme.CONTROL, theme.BRASS))
        rest = rest.cut_left(badge_width, theme.SMALL)[1]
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
    room = bar.cut_left(LEAST_SIDE * bool(left))[1].cut_right(
        row_width(right, canvas) * TIGHTEST, theme.SMALL
    )[1]
    width = min(row_width(actions, canvas), room.w)
    x = clamp((bar.cx if centre is None else centre) - width / 2, room.x, room.right - width)
    picture.extend(button_row(actions, bar._replace(x=x, w=width), canvas))
    tools = bar.at_most(bar.w, theme.TOOL_HEIGHT)
    before = tools.cut_left(x - theme.SMALL - bar.x)[0]
    after = tools.cut_right(bar.right - x - width - theme.SMALL)[0]

    def crowding(kept: int) -> float:
        groups = (left[:kept], before), ([*left[kept:], *right], after)
        return max([1, *(row_width(group, canvas) / box.w for group, box in groups if group)])

    kept = min(range(len(left), -1, -1), key=crowding)
    picture.extend(button_row(left[:kept], before, canvas, LEFT))
    picture.extend(button_row([*left[kept:], *right], after, canvas, RIGHT))

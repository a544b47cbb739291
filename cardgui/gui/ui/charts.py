"""Line charts and bar charts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, RIGHT, Label, Line, Panel, Picture

AXIS_WIDTH = 52
DASHES = 30
DOT = 9
CHART_LABEL = 22
BAR_RADIUS = 3
LEAST_BAR = 3


def add_line_chart(
    picture: Picture,
    box: Box,
    values: Sequence[float],
    levels: Mapping[float, str],
    dashed: float | None = None,
) -> None:
    """Plot the values from left to right, with a dot on the last. `levels` are the named lines
    across the chart, which runs from the lowest of them to the highest.
    """
    axis, plot = box.cut_left(AXIS_WIDTH, theme.SMALL)

    def height_of(value: float) -> float:
        return plot.bottom - plot.h * (value - min(levels)) / (max(levels) - min(levels))

    for level, name in levels.items():
        mark = Box.around(axis.cx, height_of(level), axis.w, theme.MARGIN)
        picture.add(
            Panel(Box(plot.x, height_of(level), plot.w, theme.THIN), theme.HAIRLINE, theme.CLEAR),
            Label(name, mark, theme.CAPTION, theme.MUTED, RIGHT, spoken=False),
        )
    if dashed is not None:
        dashes = Box(plot.x, height_of(dashed), plot.w, theme.THIN * 2).columns(DASHES, theme.TINY)
        picture.extend(Panel(dash, theme.MUTED, theme.CLEAR) for dash in dashes)
    xs = [plot.x + plot.w * i / max(len(values) - 1, 1) for i in range(len(values))]
    points = tuple(zip(xs, map(height_of, values), strict=True))
    if len(points) > 1:
        picture.add(Line(points, theme.BRASS, theme.THICK))
    if points:
        x, y = points[-1]
        picture.add(Panel(Box.around(x, y, DOT, DOT), theme.BRASS, theme.BRASS, DOT / 2))


class Bar(NamedTuple):
    """One bar of a chart. If it is bad for the player it is hollow, so colour is not needed."""

    name: str
    size: float
    figure: str
    is_bad: bool


def add_bar_chart(picture: Picture, box: Box, title: str, bars: Sequence[Bar]) -> None:
    """Add the bars side by side, each with its figure above and its name below."""
    heading, plot = box.cut_top(CHART_LABEL + theme.TINY)
    picture.add(Label(title, heading, theme.CAPTION, theme.MUTED, LEFT, spoken=False))
    largest = max(bar.size for bar in bars)
    for bar, cell in zip(bars, plot.columns(len(bars)), strict=True):
        foot, room = cell.cut_bottom(CHART_LABEL)
        column, above = room.cut_bottom(max(LEAST_BAR, (room.h - CHART_LABEL) * bar.size / largest))
        if bar.is_bad:
            fill = theme.CLEAR
            edge = theme.MUTED
        else:
            fill = theme.BRASS
            edge = theme.BRASS
        figure = above.cut_bottom(CHART_LABEL).strip
        picture.add(
            Panel(column.inset(theme.THICK, 0), fill, edge, BAR_RADIUS),
            Label(bar.figure, figure, theme.KEYCAP, theme.MUTED, spoken=False),
            Label(bar.name, foot, theme.CAPTION, spoken=False),
        )

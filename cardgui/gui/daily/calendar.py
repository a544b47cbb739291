"""The picture of a daily game's last few weeks."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from cardgui.gui.daily.game import Award
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Label, Panel, Picture, Reading
from cardgui.model.core.game import Facts
from cardgui.words import common
from cardgui.words import daily as words

WEEKS = 5
WEEK = 7
AWARD_WIDTH_SHARE = 0.4  # of a day that has one
LONGEST_FIGURE_BESIDE = 4  # characters. A longer one goes beneath the award.


class DayResult(NamedTuple):
    """How one day's game went."""

    facts: Facts
    figure: str
    award: Award | None

    def spoken(self, day: date) -> str:
        """For a screen reader."""
        text = common.NAMED_VALUE(name=common.day(day), value=self.figure)
        return f"{text}, {self.award.name}" if self.award else text


def days_on_show(today: date) -> list[date]:
    """Whole weeks from Monday, of which this week is the last."""
    first = today - timedelta(today.weekday() + WEEK * (WEEKS - 1))
    return [first + timedelta(n) for n in range(WEEK * WEEKS)]


def add_weeks(picture: Picture, box: Box, today: date, results: Mapping[date, DayResult]) -> None:
    """A calendar with the figure and the award of each day that was played."""
    names, grid = box.cut_top(theme.LINE_HEIGHT)
    for name, cell in zip(common.WEEKDAYS, names.columns(WEEK, theme.SMALL), strict=True):
        picture.add(Label(name(), cell, theme.CAPTION, theme.MUTED, spoken=False))
    played = []
    for day, cell in zip(days_on_show(today), grid.grid(WEEK, WEEKS, theme.SMALL), strict=True):
        result = results.get(day)
        _add_day(picture, cell, day, today, result)
        if result:
            played.append(result.spoken(day))
    picture.add(Reading(words.LAST_WEEKS(), tuple(played), grid))


def _add_day(picture: Picture, box: Box, day: date, today: date, result: DayResult | None) -> None:
    panel = Panel(box)
    if result:
        panel = panel._replace(fill=theme.DEEP_SHADE)
    elif day > today:
        panel = panel._replace(fill=theme.CLEAR)
    if day == today:
        panel = panel._replace(edge=theme.BRASS, edge_width=theme.THICK)
    picture.add(panel)
    inside = box.inset(theme.SMALL, theme.TINY)
    number, figure = inside.cut_top(theme.MARGIN)
    if result and result.award:
        hook = inside.cut_right(inside.w * AWARD_WIDTH_SHARE).strip
        if len(result.figure) > LONGEST_FIGURE_BESIDE:
            hook = hook._replace(h=number.h)
        else:
            figure = figure.cut_right(hook.w).rest
        picture.add(result.award.drawing(hook))
    picture.add(Label(str(day.day), number, theme.CAPTION, theme.MUTED, LEFT, spoken=False))
    if result:
        picture.add(Label(result.figure, figure, theme.STRONG, theme.BRASS, LEFT, spoken=False))

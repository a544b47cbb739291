"""The picture of the daily game's last few weeks, and of what earns each medal."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from cardgui.gui.games.blackjack.medals import medal_prop
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Label, Panel, Picture, Reading
from cardgui.model.core.game import Facts
from cardgui.model.games.blackjack.review import MEDAL_SHARES, Medal
from cardgui.words import common
from cardgui.words.games.blackjack import daily as words

WEEKS = 5
WEEK = 7
MEDAL_WIDTH_SHARE = 0.4  # of a day that has one


class DayResult(NamedTuple):
    """How one day's game went."""

    facts: Facts
    medal: Medal | None


def days_on_show(today: date) -> list[date]:
    """Whole weeks from Monday, of which this week is the last."""
    first = today - timedelta(today.weekday() + WEEK * (WEEKS - 1))
    return [first + timedelta(n) for n in range(WEEK * WEEKS)]


def add_weeks(picture: Picture, box: Box, today: date, results: Mapping[date, DayResult]) -> None:
    """A calendar with the chips and the medal of each day that was played."""
    names, grid = box.cut_top(theme.LINE_HEIGHT)
    for name, cell in zip(common.WEEKDAYS, names.columns(WEEK, theme.SMALL), strict=True):
        picture.add(Label(name(), cell, theme.CAPTION, theme.MUTED, spoken=False))
    played = []
    for day, cell in zip(days_on_show(today), grid.grid(WEEK, WEEKS, theme.SMALL), strict=True):
        result = results.get(day)
        _add_day(picture, cell, day, today, result)
        if result:
            played.append(words.day_read(day, result.facts, result.medal))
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
    if result and result.medal:
        hook, inside = inside.cut_right(inside.w * MEDAL_WIDTH_SHARE)
        picture.add(medal_prop(result.medal, hook))
    number, chips = inside.cut_top(theme.MARGIN)
    picture.add(Label(str(day.day), number, theme.CAPTION, theme.MUTED, LEFT, spoken=False))
    if result:
        gain = words.finish(result.facts)
        picture.add(Label(gain, chips, theme.STRONG, theme.BRASS, LEFT, spoken=False))


def add_medal_key(picture: Picture, box: Box) -> None:
    """Each medal beside the share of best moves that earns it."""
    cells = box.columns(len(MEDAL_SHARES), theme.SMALL)
    for (medal, share), cell in zip(MEDAL_SHARES.items(), cells, strict=True):
        hook, text = cell.cut_left(cell.h, theme.TINY)
        picture.add(
            medal_prop(medal, hook),
            Label(words.MEDAL_NEEDS[medal](share=share), text, theme.CAPTION, align=LEFT),
        )

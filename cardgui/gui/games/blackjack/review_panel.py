"""The end of a sitting: the course of the chips, skill apart from luck, and the costliest slips."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardgui.gui.playback.aside import two_parts
from cardgui.gui.ui import theme
from cardgui.gui.ui.charts import add_line_chart
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, RIGHT, Button, Label, Look, Panel, Picture, Reading
from cardgui.model.games.blackjack.house import STARTING_CHIPS
from cardgui.model.games.blackjack.odds import Choice
from cardgui.model.games.blackjack.review import Review, Slip
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.words import common
from cardgui.words.common import NAMED_VALUE
from cardgui.words.games.blackjack import coach as words
from cardgui.words.games.blackjack.play import signed

CHART_HEIGHT = 112
SUM_HEIGHT = 27
SLIP_HEIGHT = 54
LINK_HEIGHT = 36
SUMS = 3
CHART_STEP = 50  # chips
COST_WIDTH = 62


class ReviewPanel(NamedTuple):
    """Adds the review to a picture. With no way to `watch` a choice, slips are only listed."""

    picture: Picture
    links: Sequence[Button]
    watch: Callable[[Choice], None] | None

    def add(self, box: Box, title: str, end: BlackjackView, review: Review | None) -> None:
        """Fill the box with the review of the game that ended so. None means still being worked
        out.
        """
        picture = self.picture
        height = CHART_HEIGHT + SUMS * SUM_HEIGHT
        upper, lower = two_parts(picture, box, title, height)
        sums, chart = upper.cut_bottom(SUMS * SUM_HEIGHT)
        self._add_course(chart.inset(0, theme.GAP), [STARTING_CHIPS, *end.course])
        for link in reversed(self.links):
            row, lower = lower.cut_bottom(LINK_HEIGHT, theme.TINY)
            picture.add(link.at(row))
        if review is None:
            picture.add(Label(words.WORKING(), lower, ink=theme.MUTED))
            return
        self._add_sums(sums, review)
        heading, lower = lower.cut_top(theme.LINE_HEIGHT)
        picture.add(Label(words.accuracy(review), heading, theme.CONTROL, theme.BRASS, LEFT))
        rows = int(lower.h // SLIP_HEIGHT)
        if len(review.slips) > rows:
            more, lower = lower.cut_bottom(theme.MARGIN)
            rows = int(lower.h // SLIP_HEIGHT)
            text = words.MORE_SLIPS(count=len(review.slips) - rows)
            picture.add(Label(text, more, theme.CAPTION, theme.MUTED, spoken=False))
        cells = lower.cut_top(rows * SLIP_HEIGHT).strip.rows(rows, theme.TINY)
        for key, (slip, cell) in enumerate(zip(review.slips, cells, strict=False), 1):
            self._add_slip(cell, slip, str(key))
        if review.slips:
            picture.add(
                Reading(words.COSTLIEST(), tuple(map(words.slip_told, review.slips)), lower)
            )
        else:
            picture.add(Label(words.NO_SLIPS(), lower, ink=theme.MUTED, align=LEFT, valign=0))

    def _add_course(self, box: Box, course: list[int]) -> None:
        furthest = max(abs(chips - STARTING_CHIPS) for chips in course)
        reach = (furthest // CHART_STEP + 1) * CHART_STEP
        levels = max(STARTING_CHIPS - reach, 0), STARTING_CHIPS, STARTING_CHIPS + reach
        add_line_chart(self.picture, box, course, {level: common.number(level) for level in levels})
        self.picture.add(Reading(words.COURSE(), tuple(map(str, course[1:])), box))

    def _add_sums(self, box: Box, review: Review) -> None:
        sums = words.sums(review)
        rows = box.rows(SUMS)
        for (name, amount), row in zip(sums, rows, strict=True):
            type = theme.STRONG if row is rows[-1] else theme.BODY
            figure, title = row.cut_right(row.w / 3)
            self.picture.add(
                Label(name, title, type, align=LEFT, spoken=False),
                Label(amount, figure, type, align=RIGHT, spoken=False),
            )
        entries = tuple(NAMED_VALUE(name=name, value=amount) for name, amount in sums)
        rule = Panel(rows[-1]._replace(h=theme.THIN), theme.RIM, theme.CLEAR)
        self.picture.add(rule, Reading(words.RESULT(), entries, box))

    def _add_slip(self, box: Box, slip: Slip, key: str) -> None:
        if self.watch:
            label = words.WATCH(round=slip.choice.round)
            watch = partial(self.watch, slip.choice)
            button = Button(f"slip {key}", label, (), watch, look=Look.AREA, box=box)
            self.picture.add(button._replace(detail=words.slip_told(slip)))
        upper, lower = box.inset(theme.SMALL, theme.THIN).rows(2)
        cost, mended = lower.cut_right(COST_WIDTH)
        self.picture.add(
            Label(words.slip_made(slip), upper, theme.CONTROL, align=LEFT, spoken=False),
            Label(words.slip_mended(slip), mended, theme.CAPTION, theme.MUTED, LEFT, spoken=False),
            Label(signed(-slip.cost, 1), cost, theme.CONTROL, theme.BRASS, RIGHT, spoken=False),
        )

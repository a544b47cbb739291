"""How a finished game went: its medal, the course of its chips, and choices against luck."""

from cardgui.gui.games.blackjack.medals import medal_prop
from cardgui.gui.ui import results, theme
from cardgui.gui.ui.charts import add_line_chart
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import LEFT, RIGHT, Label, Panel, Picture, Reading
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.house import STARTING_CHIPS
from cardgui.model.games.blackjack.review import Review
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.words import common
from cardgui.words.games.blackjack import play
from cardgui.words.games.blackjack import review as words

HEADLINE_HEIGHT = 72
MEDAL_WIDTH = 112
MEDAL_HEIGHT = 146
SUM_HEIGHT = 30
SUMS = 3
CHART_STEP = 50  # chips


def add_headline(picture: Picture, box: Box, end: Step[BlackjackView], canvas: Canvas) -> None:
    """Whether the player is up or down, and how many chips they leave with."""
    assert end.result
    ink = results.VERDICT_INKS[end.result]
    results.add_verdict(picture, play.ending(end), box, canvas, ink, results.GRAND)


def add_summary(picture: Picture, box: Box, end: BlackjackView, review: Review | None) -> None:
    """Until there is a `review`, it has only the chart."""
    picture.add(Panel(box))
    medal, rest = box.inset(theme.GAP).cut_top(MEDAL_HEIGHT, theme.SMALL)
    sums, chart = rest.cut_bottom(SUMS * SUM_HEIGHT, theme.GAP)
    _add_course(picture, chart, [STARTING_CHIPS, *end.course])
    if review:
        _add_medal(picture, medal, review, end)
        _add_sums(picture, sums, review)


def _add_medal(picture: Picture, box: Box, review: Review, end: BlackjackView) -> None:
    place, text = box.cut_left(MEDAL_WIDTH, theme.GAP)
    name, rest = text.cut_top(theme.ACTION_HEIGHT)
    ink = theme.BRASS if review.medal else theme.IVORY
    about = f"{words.accuracy(review)}\n{words.next_medal(review, end.house.rounds)}".strip()
    picture.add(
        medal_prop(review.medal, place),
        Label(words.medal_name(review), name, theme.HEADING, ink, LEFT, valign=1, pop="medal"),
        Label(about, rest, align=LEFT, valign=0),
    )


def _add_course(picture: Picture, box: Box, course: list[int]) -> None:
    title, plot = box.cut_top(theme.LINE_HEIGHT, theme.SMALL)
    furthest = max(abs(chips - STARTING_CHIPS) for chips in course)
    reach = (furthest // CHART_STEP + 1) * CHART_STEP
    levels = max(STARTING_CHIPS - reach, 0), STARTING_CHIPS, STARTING_CHIPS + reach
    picture.add(Label(words.COURSE(), title, theme.CAPTION, theme.MUTED, LEFT, spoken=False))
    add_line_chart(picture, plot, course, {level: common.number(level) for level in levels})
    picture.add(Reading(words.COURSE(), tuple(map(str, course[1:])), plot))


def _add_sums(picture: Picture, box: Box, review: Review) -> None:
    rows = box.rows(SUMS)
    for (name, amount), row in zip(words.sums(review), rows, strict=True):
        type = theme.STRONG if row is rows[-1] else theme.BODY
        figure, title = row.cut_right(row.w / 4)
        picture.add(
            Label(name, title, type, align=LEFT, spoken=False),
            Label(amount, figure, type, align=RIGHT, spoken=False),
        )
    picture.add(Panel(rows[-1]._replace(h=theme.THIN), theme.RIM, theme.CLEAR))
    picture.add(Reading(words.RESULT(), words.sums_read(review), box))

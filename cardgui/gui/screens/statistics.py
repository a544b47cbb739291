"""One game's figures, and the chart of its win rate."""

from cardgui.gui.ui import theme
from cardgui.gui.ui.charts import AXIS_WIDTH, add_line_chart
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, RIGHT, Label, Panel, Picture, Reading
from cardgui.gui.ui.pieces import show_fan
from cardgui.storage.statistics import Statistics
from cardgui.words import common
from cardgui.words import screens as words
from cardgui.words.common import NAMED_VALUE, WHOLE_PERCENT
from cardgui.words.game import Figure, GameWords

FIGURES_HEIGHT = 186
FIGURES_ACROSS = 3
GRID_LEVELS = (0.0, 0.5, 1.0)
EMBLEM_SIZE = 400, 260


def add_statistics(picture: Picture, box: Box, game: GameWords, stats: Statistics) -> None:
    """A panel of figures above the chart or, for a game that is no contest, its emblem."""
    picture.add(Panel(box))
    top, chart = box.inset(theme.GAP).cut_top(FIGURES_HEIGHT, theme.SMALL)
    note, chart = chart.cut_bottom(theme.LINE_HEIGHT)
    figures = _figures(game, stats)
    for figure, cell in zip(figures, top.grid(FIGURES_ACROSS, 2, theme.SMALL), strict=False):
        title, room = cell.cut_top(theme.LINE_HEIGHT)
        type = theme.HEADING if figure.is_number else theme.STRONG
        picture.add(
            Label(figure.name, title, theme.CAPTION, theme.MUTED, spoken=False),
            Label(figure.value, room, type, valign=0, spoken=False),
        )
    entries = tuple(NAMED_VALUE(name=figure.name, value=figure.value) for figure in figures)
    picture.add(Reading(words.STATISTICS(), entries, top))
    if game.is_contest:
        picture.add(Label(words.NOT_COUNTED(), note, theme.CAPTION, theme.MUTED))
        _add_chart(picture, chart, stats, game)
    else:
        picture.extend(show_fan("emblem", game.emblem, chart.at_most(*EMBLEM_SIZE)))


def _figures(game: GameWords, stats: Statistics) -> list[Figure]:
    won = common.number(stats.won)
    if game.is_contest and stats.played:
        won += f" · {WHOLE_PERCENT(share=stats.won / stats.played)}"
    figures = [Figure(words.PLAYED(), common.number(stats.played)), Figure(game.won(), won)]
    if game.is_contest:
        streak = words.STREAK_AND_BEST(now=stats.streak, best=stats.best_streak)
        figures.append(Figure(words.STREAK(), streak))
    figures.append(Figure(words.ABANDONED(), common.number(stats.abandoned)))
    return figures + list(game.figures(stats.facts))


def _add_chart(picture: Picture, box: Box, stats: Statistics, game: GameWords) -> None:
    heading, plot = box.cut_top(theme.LINE_HEIGHT, theme.GAP)
    days, plot = plot.cut_bottom(theme.LINE_HEIGHT, theme.SMALL)
    name = game.chart.title() if game.chart else words.WIN_RATE()
    rates = game.chart.shares(stats.latest) if game.chart else stats.win_rates
    left, legend = heading.columns(2)
    title = left if game.best_rate else heading
    picture.add(Label(name, title, theme.CONTROL, theme.BRASS, LEFT, spoken=False))
    levels = {level: WHOLE_PERCENT(share=level) for level in GRID_LEVELS}
    add_line_chart(picture, plot, rates, levels, game.best_rate)
    if game.best_rate:
        text = words.BEST_PLAY(rate=game.best_rate)
        picture.add(Label(text, legend, theme.CAPTION, theme.MUTED, RIGHT))
    if not rates:
        return
    days = days.cut_left(AXIS_WIDTH, theme.SMALL).rest
    is_whole = not game.chart or len(stats.latest) == stats.played
    for day, align in (stats.first_day if is_whole else None, LEFT), (stats.last_day, RIGHT):
        text = common.day(day) if day else ""
        picture.add(Label(text, days, theme.CAPTION, theme.MUTED, align, spoken=False))
    course = words.HALFWAY(rate=rates[len(rates) // 2]), words.NOW(rate=rates[-1])
    picture.add(Reading(name, course, plot))

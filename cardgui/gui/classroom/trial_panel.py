"""One shuffle on trial: its code until it has run, and then a bar for each order of the cards."""

from fractions import Fraction
from itertools import cycle

from cardgui.gui.classroom.code_pane import add_code
from cardgui.gui.classroom.lettering import CODE
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import LEFT, RIGHT, Label, Panel, Picture, Reading
from cardgui.model.classroom.fairness import Trials
from cardgui.model.classroom.tracing import SourceLine
from cardgui.model.core.shuffles import Algorithm
from cardgui.words.classroom import fairness as words
from cardgui.words.common import number

HEADROOM = 1.08
BAR_GAP = 0.14
SCALE_WIDTH = 64
MOST_NAMES_ACROSS = 6  # With more orders than this, each name is written downwards.
NAME_DOWNWARDS = CODE._replace(size=18)
NAME_DOWNWARDS_HEIGHT = 88


def add_trial(
    picture: Picture,
    box: Box,
    canvas: Canvas,
    trials: Trials,
    algorithm: Algorithm,
    shows_answers: bool,
) -> None:
    """Unless it `shows_answers`, nothing here says whether the shuffle is fair."""
    exact = trials.exact[algorithm]
    name = words.ALGORITHMS[algorithm]()
    heading, body = box.inset(theme.GAP, theme.SMALL).cut_top(theme.LINE_HEIGHT, theme.TINY)
    title, verdict = heading.columns(2)
    picture.add(
        Panel(box, theme.DEEP_SHADE),
        Label(name, title, theme.STRONG, theme.BRASS, LEFT, spoken=False),
        Reading(name, words.results(exact, trials.counts[algorithm], shows_answers), body),
    )
    if shows_answers:
        picture.add(Label(words.verdict(exact), verdict, theme.STRONG, align=RIGHT, spoken=False))
    if trials.runs or shows_answers:
        chart = body.cut_left(SCALE_WIDTH).rest
        plot = _add_names(picture, chart, trials, algorithm, shows_answers)
        _add_bars(picture, plot, trials, algorithm, shows_answers)
        _add_scale(picture, plot, trials)
    else:
        add_code(picture, body.inset(0, theme.GAP), canvas, SourceLine.heading(algorithm))


def _add_names(
    picture: Picture, box: Box, trials: Trials, algorithm: Algorithm, shows_answers: bool
) -> Box:
    """Name each order along the foot of the box. Returns the room above."""
    exact = trials.exact[algorithm]
    if len(exact) > MOST_NAMES_ACROSS:
        foot, plot = box.cut_bottom(NAME_DOWNWARDS_HEIGHT, theme.TINY)
        inks = cycle([theme.IVORY, theme.BRASS])  # So that the eye reads down, and not across
        for order, cell in zip(exact, foot.columns(len(exact)), strict=True):
            name = "\n".join(words.order_name(order))
            picture.add(Label(name, cell, NAME_DOWNWARDS, next(inks), spoken=False))
        return plot
    foot, plot = box.cut_bottom(2 * theme.LINE_HEIGHT, theme.TINY)
    for order, cell in zip(exact, foot.columns(len(exact)), strict=True):
        upper, lower = cell.rows(2)
        picture.add(Label(words.order_name(order), upper, CODE, spoken=False))
        figure = str(exact[order]) if shows_answers else number(trials.counts[algorithm][order])
        picture.add(Label(figure, lower, theme.STRONG, theme.MUTED, spoken=False))
    return plot


def _add_bars(
    picture: Picture, plot: Box, trials: Trials, algorithm: Algorithm, shows_answers: bool
) -> None:
    exact = trials.exact[algorithm]
    picture.add(Panel(plot.cut_bottom(theme.THIN).strip, theme.RIM, theme.CLEAR, 0))
    for order, cell in zip(exact, plot.columns(len(exact)), strict=True):
        if share := trials.share(algorithm, order):
            bar = cell.inset(cell.w * BAR_GAP, 0).cut_bottom(_height(share, plot, trials)).strip
            picture.add(Panel(bar, theme.BRASS, theme.CLEAR, theme.THIN))
        if shows_answers:
            y = cell.bottom - _height(exact[order], plot, trials)
            level = Box.around(cell.cx, y, cell.w, theme.THICK)
            picture.add(Panel(level, theme.IVORY, theme.CLEAR, theme.THIN))


def _add_scale(picture: Picture, plot: Box, trials: Trials) -> None:
    """Mark what every order would get from a fair shuffle, and the most that any order gets."""
    for share in trials.even_share, trials.highest_share:
        y = plot.bottom - _height(share, plot, trials)
        rule = Box.around(plot.cx, y, plot.w, theme.THIN)
        figure = Box.around(plot.x - SCALE_WIDTH / 2, y, SCALE_WIDTH, theme.LINE_HEIGHT)
        picture.add(
            Panel(rule, theme.MUTED, theme.CLEAR, 0),
            Label(words.percent(share), figure, theme.CONTROL, align=LEFT, spoken=False),
        )


def _height(share: Fraction, plot: Box, trials: Trials) -> float:
    """All four charts have this one scale, so that their bars can be compared."""
    return plot.h * float(share) / (HEADROOM * float(trials.highest_share))

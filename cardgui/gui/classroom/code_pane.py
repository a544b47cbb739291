"""A function's source in a monospaced type, with the next line lit and the last outlined."""

import math
from collections.abc import Sequence
from itertools import groupby

from cardgui.gui.classroom.code_rows import CodeRow, folded, in_view, rows_of
from cardgui.gui.classroom.lettering import CODE
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import LEFT, Label, Panel, Picture, Reading
from cardgui.gui.ui.text import LINE_SPACING, text_ems
from cardgui.model.classroom.tracing import SourceLine
from cardgui.words.classroom import benches as words

LARGEST_CODE = 30
LARGE_ENOUGH = 28  # for a projector
MOST_LETTERS = 36  # in a row of a method. Any longer line is folded.
# From line to line, as shares of the type's size
TIGHTEST_PITCH = LINE_SPACING + 0.03
WIDEST_PITCH = 1.4
# Likewise. The letters sit low in a line, and the lit band must clear their tails.
BAND_DROP = 0.08
BETWEEN_VARIABLES = "   "


def add_code(
    picture: Picture, page: Box, canvas: Canvas, line: SourceLine, ran: SourceLine | None = None
) -> None:
    """Add all of the short function that `line` is in, as large as fits."""
    rows = rows_of(line)
    size = min(_size_across(rows, page, canvas), _size_down(rows, page))
    _add_rows(picture, page, canvas, rows, size, line, ran)


def add_method(
    picture: Picture, page: Box, canvas: Canvas, line: SourceLine, ran: SourceLine | None
) -> None:
    """The same for a method of any length. Sooner than shrink, it shows the part that runs."""
    rows = [part for row in rows_of(line) for part in folded(row, MOST_LETTERS)]
    size = min(_size_across(rows, page, canvas), max(_size_down(rows, page), LARGE_ENOUGH))
    if size > _size_down(rows, page):
        rows = in_view(rows, line.number, int(page.h / size / TIGHTEST_PITCH))
    _add_rows(picture, page, canvas, rows, size, line, ran)


def _size_across(rows: list[CodeRow], page: Box, canvas: Canvas) -> float:
    widest_letter = _in_whole_pixels(page.w / max(row.letters for row in rows), canvas)
    return min(LARGEST_CODE, widest_letter / text_ems(" ", CODE.typeface))


def _size_down(rows: list[CodeRow], page: Box) -> float:
    return page.h / len(rows) / TIGHTEST_PITCH


def _add_rows(
    picture: Picture,
    page: Box,
    canvas: Canvas,
    rows: list[CodeRow],
    size: float,
    line: SourceLine,
    ran: SourceLine | None,
) -> None:
    size = _in_whole_pixels(size, canvas)
    letter = text_ems(" ", CODE.typeface) * size
    pitch = min(WIDEST_PITCH * size, page.h / len(rows))
    type = CODE._replace(size=size / canvas.text_scale)
    rest = page
    for number, group in groupby(rows, key=lambda row: row.number):
        parts = list(group)
        strip, rest = rest.cut_top(pitch * len(parts))
        is_lit = number == line.number
        band = strip.inset(-theme.SMALL, 0)._replace(y=strip.y + BAND_DROP * size)
        if is_lit:
            picture.add(Panel(band, theme.BRASS, theme.BRASS, theme.TINY))
        elif number and ran == line._replace(number=number):
            picture.add(Panel(band, theme.CLEAR, theme.MUTED, theme.TINY))
        ink = theme.INK if is_lit else theme.IVORY
        # The spare width keeps a line from wrapping when its letters round up to whole pixels.
        boxes = strip._replace(w=strip.w + theme.SMALL).rows(len(parts))
        for part, box in zip(parts, boxes, strict=True):
            place = box.cut_left(part.indent * letter).rest
            picture.add(Label(part.text, place, type, ink, LEFT, spoken=False))
    picture.add(Reading(words.THE_CODE(), _read_whole(line), page))


def _read_whole(line: SourceLine) -> tuple[str, ...]:
    return tuple(
        words.RUNS_NEXT(code=row.text) if row.number == line.number else row.text
        for row in rows_of(line)
    )


def variables_label(variables: Sequence[str], box: Box, between: str = BETWEEN_VARIABLES) -> Label:
    """Variables such as 'i = 3', none of which is broken across two lines."""
    text = between.join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in variables)
    return Label(text, box, CODE, theme.BRASS, LEFT, spoken=False)


def _in_whole_pixels(length: float, canvas: Canvas) -> float:
    """Type is set in whole pixels, both its size and the width of each letter."""
    return math.floor(length * canvas.scale) / canvas.scale

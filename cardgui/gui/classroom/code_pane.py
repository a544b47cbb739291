"""A function's whole source in a monospaced type, with the next line lit and the last outlined."""

import math
from collections.abc import Sequence

from cardgui.gui.classroom.lettering import CODE
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import LEFT, Label, Panel, Picture, Reading
from cardgui.gui.ui.text import LINE_SPACING, text_ems
from cardgui.model.classroom.tracing import SourceLine
from cardgui.words.classroom import benches as words
from cardgui.words.classroom.source import lines_of

LARGEST_CODE = 30
# From line to line, as shares of the type's size
TIGHTEST_PITCH = LINE_SPACING + 0.03
WIDEST_PITCH = 1.4
# Likewise. The letters sit low in a line, and the lit band must clear their tails.
BAND_DROP = 0.08
INDENT = 0.5  # letters for each space. Half of Python's usual indent leaves room for larger type.
BETWEEN_VARIABLES = "   "


def add_code(
    picture: Picture, page: Box, canvas: Canvas, line: SourceLine, ran: SourceLine | None = None
) -> Box:
    """Add the function that `line` is in, as large as fits. Returns the room left beneath it."""
    lines = lines_of(line.module, line.start)
    letter = text_ems(" ", CODE.typeface)
    longest = max(_indent(code) + len(code.strip()) for code in lines.values())
    widest_letter = _in_whole_pixels(page.w / longest, canvas)
    size = min(LARGEST_CODE, widest_letter / letter, page.h / len(lines) / TIGHTEST_PITCH)
    size = _in_whole_pixels(size, canvas)
    pitch = min(WIDEST_PITCH * size, page.h / len(lines))
    type = CODE._replace(size=size / canvas.text_scale)
    rest = page
    read = []
    for number, code in lines.items():
        row, rest = rest.cut_top(pitch)
        text = code.strip()
        is_lit = number == line.number
        band = row.inset(-theme.SMALL, 0)._replace(y=row.y + BAND_DROP * size)
        if is_lit:
            picture.add(Panel(band, theme.BRASS, theme.BRASS, theme.TINY))
        elif ran == line._replace(number=number):
            picture.add(Panel(band, theme.CLEAR, theme.MUTED, theme.TINY))
        # The spare width keeps a line from wrapping when its letters round up to whole pixels.
        place = row._replace(w=row.w + theme.SMALL).cut_left(_indent(code) * letter * size).rest
        ink = theme.INK if is_lit else theme.IVORY
        picture.add(Label(text, place, type, ink, LEFT, spoken=False))
        read.append(words.RUNS_NEXT(code=text) if is_lit else text)
    picture.add(Reading(words.THE_CODE(), tuple(read), page))
    return rest


def variables_label(variables: Sequence[str], box: Box, between: str = BETWEEN_VARIABLES) -> Label:
    """Variables such as 'i = 3', none of which is broken across two lines."""
    text = between.join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in variables)
    return Label(text, box, CODE, theme.BRASS, LEFT, spoken=False)


def _in_whole_pixels(length: float, canvas: Canvas) -> float:
    """Type is set in whole pixels, both its size and the width of each letter."""
    return math.floor(length * canvas.scale) / canvas.scale


def _indent(code: str) -> float:
    return INDENT * (len(code) - len(code.lstrip()))

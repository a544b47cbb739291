"""A function's source with the next line lit, and its variables beneath."""

from collections.abc import Sequence

from cardgui.gui.classroom.source import lines_of
from cardgui.gui.ui import theme
from cardgui.gui.ui.easing import clamp
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import LEFT, Label, Panel, Picture, Reading
from cardgui.gui.ui.widgets import text_width
from cardgui.model.classroom.tracing import Line
from cardgui.words.classroom import benches as words

LARGEST_CODE = 28
PITCH = 1.32  # from line to line, as a share of the type's size
INDENT = 0.25  # for each space, as a share of the type's size
FEWEST_LINES = 12  # A longer function scrolls, rather than shrink.
VARIABLES_HEIGHT = 64
STRIP_FROM = 4  # In a box so many times as wide as it is high, the variables go beside the code.
BETWEEN_VARIABLES = "      "


def next_line(line: Line) -> str:
    """A sentence that says which line of code runs next, or "" if none does."""
    code = lines_of(line.module, line.start).get(line.number)
    return words.RUNS_NEXT(code=code.strip()) if code else ""


def add_code(
    picture: Picture, box: Box, canvas: Canvas, line: Line, variables: Sequence[str]
) -> None:
    """Add the function that `line` is in, scrolled so that the line shows, and its variables."""
    lines = lines_of(line.module, line.start)
    inside = box.inset(theme.GAP, theme.SMALL)
    is_strip = box.w > STRIP_FROM * box.h
    if is_strip:
        below, page = inside.cut_right(inside.w / STRIP_FROM)
        between_variables = "\n"
    else:
        below, page = inside.cut_bottom(VARIABLES_HEIGHT, theme.TINY)
        between_variables = BETWEEN_VARIABLES
    unit = theme.CODE._replace(size=1 / canvas.text_scale)
    widest = max(_indent(code) + text_width(code.strip(), unit, canvas) for code in lines.values())
    size = min(
        LARGEST_CODE,
        (page.w - theme.SMALL) / widest,
        page.h / PITCH / min(len(lines), FEWEST_LINES),
    )
    numbers = list(lines)
    rows = int((page.h + theme.THIN) // (size * PITCH))
    lit = numbers.index(line.number) if line.number in lines else 0
    first = int(clamp(lit - rows // 2, 0, max(0, len(lines) - rows)))
    picture.add(Panel(box, theme.DEEP_SHADE))
    shown = numbers[first : first + rows]
    for row, number in enumerate(shown):
        place = page._replace(y=page.y + row * size * PITCH, h=size * PITCH)
        code = lines[number]
        is_cut_here = number in (shown[0], shown[-1])
        if is_cut_here and number not in (numbers[0], numbers[-1], line.number):
            code = code[: -len(code.lstrip())] + "…"
        ink = theme.MUTED if code.lstrip().startswith("#") else theme.IVORY
        if number == line.number:
            picture.add(Panel(place.inset(-theme.SMALL, 0), theme.BRASS, theme.BRASS, theme.TINY))
            ink = theme.INK
        type = unit._replace(size=unit.size * size)
        place = place.cut_left(_indent(code) * size).rest
        picture.add(Label(code.strip(), place, type, ink, LEFT, spoken=False))
    text = between_variables.join(value.replace(" ", "\N{NO-BREAK SPACE}") for value in variables)
    read = (
        next_line(line) if number == line.number else code.strip() for number, code in lines.items()
    )
    picture.add(
        Label(text, below, theme.CODE, theme.BRASS, LEFT, spoken=False),
        Reading(words.THE_CODE(), tuple(read), page),
        Reading(words.VARIABLES(), tuple(variables), below),
    )


def _indent(code: str) -> float:
    return INDENT * (len(code) - len(code.lstrip()))

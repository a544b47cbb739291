"""Shares the window out between a table, its panels and its buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Canvas
from cardgui.gui.ui.picture import Button

STRUCTURES_SHARE = 0.56
ASIDE_WIDTH, TALLEST_ASIDE, ASIDE_HEIGHT = 320, 760, 260
PROMPT_HEIGHT, TALL_PROMPT_HEIGHT = 40, 60
ONE_LINE_PROMPT_FROM = 800


class Surround(NamedTuple):
    """All that a scene puts around its table. The first three are the bar beneath it."""

    actions: Sequence[Button] = ()
    left: Sequence[Button] = ()
    right: Sequence[Button] = ()
    top: Sequence[Button] = ()
    in_structures: Sequence[Button] = ()
    has_aside: bool = False
    has_long_prompts: bool = False
    keeps_middle: bool = False  # Whether the actions stay put when an aside opens.
    aside_height: float = ASIDE_HEIGHT


def arrange(canvas: Canvas, surround: Surround, with_structures: bool) -> Layout:
    area, structures, aside = chrome.frame(canvas).middle, None, None
    is_stacked = area.is_tall
    if with_structures and is_stacked:
        structures, area = area.cut_top(area.h * STRUCTURES_SHARE - PROMPT_HEIGHT, theme.GAP)
    elif with_structures:
        structures, area = area.cut_right(area.w * STRUCTURES_SHARE, theme.GAP)
        structures = structures.cut_bottom(theme.TINY)[1]
    if surround.has_aside and structures:
        aside, structures = structures.cut_top(ASIDE_HEIGHT, theme.SMALL)
    elif surround.has_aside and is_stacked:
        aside, area = area.cut_top(surround.aside_height, theme.GAP)
    elif surround.has_aside:
        aside, area = area.cut_right(ASIDE_WIDTH, theme.GAP)
        aside = aside.cut_bottom(theme.TINY)[1].at_most(aside.w, TALLEST_ASIDE)
    has_two_lines = surround.has_long_prompts or area.w < ONE_LINE_PROMPT_FROM
    prompt, area = area.cut_bottom(
        TALL_PROMPT_HEIGHT if has_two_lines else PROMPT_HEIGHT, theme.TINY
    )
    return Layout(canvas, area, prompt, structures, aside)


def all_structures(canvas: Canvas) -> Layout:
    """The table is then unseen, and only its prompt is left."""
    area = chrome.frame(canvas).middle
    prompt, structures = area.cut_bottom(PROMPT_HEIGHT, theme.TINY)
    return Layout(canvas, area, prompt, structures, is_all_structures=True)

"""Shares the window out between a table, its panels and its buttons."""

from collections.abc import Callable
from dataclasses import dataclass, field

from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Canvas
from cardgui.gui.ui.picture import Button, Look, Picture
from cardgui.gui.ui.widgets import button_row, row_width

STRUCTURES_SHARE = 0.56
ASIDE_WIDTH = 320
ASIDE_HEIGHT = 260  # when it goes above the table
TALLEST_ASIDE = 760
PROMPT_HEIGHT = 40
TALL_PROMPT_HEIGHT = 60
ONE_LINE_PROMPT_FROM = 800
MOVES_SHARE = 0.62  # of the line that they share with the prompt, when the table is unseen


@dataclass
class Surround:
    """All that goes round a table. It starts empty, and the scene's source and parts add to it."""

    # The bar beneath the table has the actions in its middle, and tools to either side.
    actions: list[Button] = field(default_factory=list)
    left: list[Button] = field(default_factory=list)
    right: list[Button] = field(default_factory=list)
    top: list[Button] = field(default_factory=list)
    on_escape: Callable[[], None] | None = None  # What Esc does, if not leave the scene.
    leave_keys: tuple[str, ...] = ()  # Any that leave the scene, besides Esc
    prompt: str = ""  # In place of the source's
    prompt_type: theme.Type = theme.PROMPT

    has_aside: bool = False
    aside_height: float = ASIDE_HEIGHT
    keeps_middle: bool = False  # Whether the actions stay put when an aside opens.
    has_structures: bool = False
    is_all_structures: bool = False
    has_long_prompts: bool = False


def arrange(canvas: Canvas, surround: Surround) -> Layout:
    """The room for the table, its prompt, and each panel that has been asked for."""
    area = chrome.frame(canvas).middle
    if surround.is_all_structures:
        prompt, rest = area.cut_bottom(PROMPT_HEIGHT, theme.TINY)
        return Layout(canvas, area, prompt, structures=rest, is_all_structures=True)

    is_tall = area.is_tall
    structures = None
    if surround.has_structures and is_tall:
        structures, area = area.cut_top(area.h * STRUCTURES_SHARE - PROMPT_HEIGHT, theme.GAP)
    elif surround.has_structures:
        structures, area = area.cut_right(area.w * STRUCTURES_SHARE, theme.GAP)
        structures = structures.cut_bottom(theme.TINY).rest

    aside = None
    if surround.has_aside and structures:
        aside, structures = structures.cut_top(ASIDE_HEIGHT, theme.SMALL)
    elif surround.has_aside and is_tall:
        aside, area = area.cut_top(surround.aside_height, theme.GAP)
    elif surround.has_aside:
        aside, area = area.cut_right(ASIDE_WIDTH, theme.GAP)
        aside = aside.cut_bottom(theme.TINY).rest.at_most(aside.w, TALLEST_ASIDE)

    has_two_lines = surround.has_long_prompts or area.w < ONE_LINE_PROMPT_FROM
    prompt_height = TALL_PROMPT_HEIGHT if has_two_lines else PROMPT_HEIGHT
    prompt, area = area.cut_bottom(prompt_height, theme.TINY)
    return Layout(canvas, area, prompt, structures, aside)


def without_the_table(table: Picture, layout: Layout) -> tuple[Picture, Layout]:
    """For when the Structures fill the window. The table's keyed buttons go beside the prompt."""
    kept = [
        Button(
            button.id,
            button.label,
            keys=button.keys,
            action=button.action,
            move=button.move,
            look=Look.PLAIN,
            detail=button.detail,
        )
        for button in table.buttons
        if button.keys and button.enabled
    ]
    width = min(row_width(kept, layout.canvas), layout.prompt.w * MOVES_SHARE)
    row, prompt = layout.prompt.cut_right(width, theme.SMALL)
    picture = Picture()
    picture.extend(button_row(kept, row, layout.canvas))
    return picture, layout._replace(prompt=prompt)

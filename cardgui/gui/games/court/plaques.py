"""A wager or a sleight as it lies on the table: a plaque with its name."""

import math

from cardgui.gui.games.court import drawings
from cardgui.gui.games.court.counters import add_explained
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Label, Panel, Picture
from cardgui.gui.ui.theme import Colour
from cardgui.model.games.court.sleights import Sleight
from cardgui.model.games.court.stakes.build import Holding
from cardgui.model.games.court.stakes.marks import MarkedCard
from cardgui.model.games.court.stakes.numbers import MOST_HELD
from cardgui.model.games.court.stakes.wagers import HeldWager
from cardgui.model.games.court.view import CourtView
from cardgui.words import common
from cardgui.words.games.court import stakes, table, wagers

# These are the same on every table, as PAPER is.
ADDS: Colour = (28, 82, 156, 255)
MULTIPLIES = theme.ALARM
SLEIGHT: Colour = (22, 104, 62, 255)
MARKED: Colour = (104, 44, 148, 255)

NAME_HEIGHT = 26
CHIP_WIDTH = 44
SMALL_PRINT = theme.CAPTION._replace(size=16)
CROSS_SIZE = 14
SLEIGHTS_ACROSS = 2
SLEIGHT_HEIGHT = 36


def colour_of(holding: Holding) -> Colour:
    """Each kind of thing has its own."""
    if isinstance(holding, Sleight):
        return SLEIGHT
    if isinstance(holding, MarkedCard):
        return MARKED
    return MULTIPLIES if holding.wager.multiplies else ADDS


def add_chip(
    picture: Picture, text: str, box: Box, colour: Colour, type: theme.Type, pop: str = ""
) -> None:
    """A number on a coloured plate."""
    picture.add(
        Panel(box, colour, theme.CLEAR, theme.SMALL),
        Label(text, box.inset(theme.THICK, 0), type, theme.PAPER, pop=pop, spoken=False),
    )


def add_plaque(picture: Picture, holding: Holding, box: Box, line: str, is_lit: bool) -> None:
    """Its name, any amount, and a `line` in small print. A lit one is ivory, and the rest dark."""
    if is_lit:
        picture.add(Panel(box, theme.IVORY, colour_of(holding), edge_width=theme.THICK))
    else:
        picture.add(Panel(box, theme.DEEP_SHADE, theme.RIM))
    name, rest = box.inset(theme.SMALL, theme.TINY).cut_top(NAME_HEIGHT)
    if isinstance(holding, HeldWager):
        chip, name = name.cut_right(CHIP_WIDTH, theme.TINY)
        amount = wagers.amount_of(holding)
        add_chip(picture, amount, chip.inset(0, theme.THIN), colour_of(holding), theme.CONTROL)
    ink = theme.INK if is_lit else theme.IVORY
    picture.add(
        Label(wagers.name_of(holding), name, theme.CONTROL, ink, LEFT, spoken=False),
        Label(line, rest, SMALL_PRINT, ink if is_lit else theme.MUTED, LEFT, 0, spoken=False),
    )


def add_free_place(picture: Picture, box: Box, text: str) -> None:
    """An outline, with what may go there."""
    label = Label(text, box.inset(theme.SMALL), SMALL_PRINT, theme.MUTED, spoken=False)
    picture.add(Panel(box, theme.CLEAR, theme.HAIRLINE), label)


def held_boxes(row: Box) -> list[Box]:
    """A place for each wager or sleight that can be held."""
    return row.columns(MOST_HELD, theme.SMALL)


def add_held(
    picture: Picture, view: CourtView, row: Box, lit: list[object], explains: bool = True
) -> None:
    """High Stakes' wagers and sleights, with an outline for each place that is free."""
    assert view.stakes
    held = view.stakes.build.held
    for place, box in enumerate(held_boxes(row)[len(held) :]):
        is_next = view.stakes.draft and not place
        add_free_place(picture, box, stakes.FREE_PLACE() if is_next else "")
    for place, (holding, box) in enumerate(zip(held, held_boxes(row), strict=False), 1):
        if isinstance(holding, HeldWager):
            line = wagers.WAGERS[holding.wager].when(limit=view.limit)
            add_plaque(picture, holding, box, line, holding.wager in lit)
        else:
            line = stakes.USED() if holding in view.table.spent else wagers.IN_BRIEF[holding]()
            add_plaque(picture, holding, box, line, holding in lit)
        if explains:
            _explain(picture, view, holding, f"held {place}", box)


def add_sleights(picture: Picture, view: CourtView, box: Box) -> None:
    """The six duels' sleights, by name. One that is used up for this duel has a cross."""
    rows = math.ceil(len(view.sleights) / SLEIGHTS_ACROSS)
    if not rows:
        return
    height = min(box.h - theme.SMALL, rows * (SLEIGHT_HEIGHT + theme.TINY))
    cells = box.cut_top(height).strip.grid(SLEIGHTS_ACROSS, rows, theme.TINY)
    for sleight, cell in zip(view.sleights, cells, strict=False):
        name = wagers.name_of(sleight)
        inside = cell.inset(theme.TINY, 0)
        if view.has_won_duel and sleight.teacher == view.table.courtier:
            picture.add(Panel(cell, theme.BRASS, theme.CLEAR))
            picture.add(Label(name, inside, theme.CONTROL, theme.INK, spoken=False))
        elif sleight in view.table.spent:
            cross, inside = inside.cut_left(CROSS_SIZE)
            picture.add(Panel(cell, theme.CLEAR))
            picture.add(drawings.prop(drawings.CROSS, cross.at_most(CROSS_SIZE, CROSS_SIZE)))
            picture.add(Label(name, inside, theme.CONTROL, theme.MUTED, spoken=False))
        else:
            picture.add(Panel(cell, theme.DEEP_SHADE, theme.BRASS_RIM))
            picture.add(Label(name, inside, theme.CONTROL, theme.BRASS, spoken=False))
        _explain(picture, view, sleight, f"sleight {sleight.teacher}", cell)


def _explain(picture: Picture, view: CourtView, holding: Holding, id: str, box: Box) -> None:
    text = wagers.text_of(holding, view.limit)
    if holding in view.table.spent:
        text = f"{common.sentence(text)}\n{table.USED_TIP()}"
    add_explained(picture, id, wagers.name_of(holding), text, box)

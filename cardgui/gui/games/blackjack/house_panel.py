"""The house rules, chosen on the empty table before the first bet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import LEFT, Button, Label, Panel, Picture, Role
from cardgui.gui.ui.widgets import button_row
from cardgui.model.games.blackjack.house import FEWEST_CARDS, HouseRules
from cardgui.words.games.blackjack import play as words

# Any, since each rule has its own type, and `replace` is given them by name.
CHOICES: dict[str, Sequence[Any]] = {
    "decks": tuple(FEWEST_CARDS),
    "hits_soft_17": (False, True),
    "surrender": (True, False),
    "rounds": (10, 20, 50, 100),
}
SIZE = 620, 400
NAME_SHARE = 0.27


def add_house_panel(
    picture: Picture,
    box: Box,
    canvas: Canvas,
    house: HouseRules,
    choose: Callable[[HouseRules], None],
    links: Sequence[Button],
) -> None:
    """Add a row of choices for each house rule. Pressing one calls `choose` with the new rules."""
    box = box.at_most(*SIZE)
    title, inside = box.inset(theme.GAP).cut_top(theme.TOOL_HEIGHT)
    foot, inside = inside.cut_bottom(theme.TOOL_HEIGHT, theme.GAP)
    picture.add(Panel(box), Label(words.HOUSE_RULES(), title, theme.HEADING, theme.BRASS))
    for (option, values), row in zip(CHOICES.items(), inside.rows(len(CHOICES)), strict=True):
        line = row.at_most(row.w, theme.TOOL_HEIGHT + theme.SMALL)
        name, cells = line.cut_left(row.w * NAME_SHARE)
        heading = words.HOUSE_OPTIONS[option]()
        picture.add(Label(heading, name, theme.CONTROL, align=LEFT, spoken=False))
        for value, cell in zip(values, cells.columns(len(values), theme.TINY), strict=True):
            wording = words.HOUSE_CHOICES.get((option, value))
            label = wording() if wording else str(value)
            action = partial(choose, replace(house, **{option: value}))
            button = Button(
                f"{option} {value}", label, (), action, role=Role.CHOICE, detail=heading
            )
            picture.add(button._replace(checked=getattr(house, option) == value, box=cell))
    picture.extend(button_row(links, foot, canvas))

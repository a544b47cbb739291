"""Chips in stacks: a stake, and all that the player has."""

from collections.abc import Hashable, Iterator, Sequence

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.picture import Label, Panel, Picture, Token
from cardgui.gui.ui.theme import CHIP_EDGE, CHIP_HEIGHT

CHIP_WIDTH = 58
VALUES = (100, 50, 20, 10, 5)
BANK_VALUES = (10, 20, 50, 100)
# The player's chips are counted out in this order: so many of each value. The rest are hundreds.
CHANGE = ((10, 1), (20, 1), (50, 1), (100, 1), (10, 3), (20, 2), (50, 1))
TALLEST_STACK = 7
STACK_HEIGHT = CHIP_WIDTH * (CHIP_HEIGHT + (TALLEST_STACK - 1) * CHIP_EDGE)
KEY_ROOM = 28  # beneath each stack
UNTIDY = (0, 1, -0.6, 0.4, -1)  # No stack is quite straight.


def chips_for(amount: int) -> list[int]:
    """The fewest chips that make up the amount, the largest first.

    >>> chips_for(135)
    [100, 20, 10, 5]
    """
    chips = []
    for value in VALUES:
        count, amount = divmod(amount, value)
        chips += [value] * count
    return chips


def stack(
    name: Hashable,
    chips: Sequence[int],
    foot: Point,
    way_in: Point | None = None,
    way_out: Point | None = None,
    width: float = CHIP_WIDTH,
) -> Iterator[Token]:
    """A token for each chip, from the bottom up. The top one shows its value."""
    foot_x, foot_y = foot
    for level, value in enumerate(chips):
        x = foot_x + UNTIDY[level % len(UNTIDY)]
        y = foot_y - level * CHIP_EDGE * width
        text = str(value) if level == len(chips) - 1 else ""
        box = Box.around(x, y, width, CHIP_HEIGHT * width)
        yield Token(
            (name, level, value), None, text, box, way_in=way_in, way_out=way_out, chip=value
        )


def bank_cells(box: Box) -> dict[int, Box]:
    """The room for each of the player's stacks, by its chips' value, with none touching."""
    rows = round(box.h / (STACK_HEIGHT + KEY_ROOM))
    cells = box.grid(len(BANK_VALUES) // rows, rows)
    return {
        value: cell.inset(theme.THIN, 0).cut_top(STACK_HEIGHT).strip
        for value, cell in zip(BANK_VALUES, cells, strict=True)
    }


def add_bank(picture: Picture, amount: int, box: Box) -> None:
    """The player's chips in four stacks. Where one has run out, its value is printed."""
    chips: list[int] = []
    for value, most in CHANGE:
        chips += [value] * min(most, (amount - sum(chips)) // value)
    chips = sorted(chips + chips_for(amount - sum(chips)))
    for value, cell in bank_cells(box).items():
        # An odd 5 lies beneath the tens.
        pile = [chip for chip in chips if max(chip, BANK_VALUES[0]) == value][:TALLEST_STACK]
        foot = cell.cut_bottom(CHIP_HEIGHT * CHIP_WIDTH).strip.at_most(CHIP_WIDTH)
        if pile:
            tokens = stack(("bank", value), pile, (foot.cx, foot.cy))
            picture.extend(token._replace(owner=f"chip {value}") for token in tokens)
        else:
            picture.add(Panel(foot, theme.CLEAR, theme.RIM, foot.h / 2))
            picture.add(Label(str(value), foot, theme.CONTROL, theme.MUTED, spoken=False))

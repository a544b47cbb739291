"""Chips in stacks: a stake, and all that the player has."""

from collections.abc import Hashable, Iterator, Sequence

from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.picture import Token
from cardgui.gui.ui.theme import CHIP_EDGE, CHIP_HEIGHT

CHIP_WIDTH = 58
VALUES = (100, 50, 20, 10, 5)
# The player keeps this much small change, and the rest in hundreds.
CHANGE = {10: 5, 20: 5, 50: 3}
TALLEST_STACK = 9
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


def bank(amount: int, box: Box) -> Iterator[Token]:
    """All the player's chips as four stacks in the box, two behind two."""
    chips: list[int] = []
    for value, most in CHANGE.items():
        chips += [value] * min(most, (amount - sum(chips)) // value)
    chips = sorted(chips + chips_for(amount - sum(chips)), reverse=True)
    cells = box.at_most(2 * (CHIP_WIDTH + 2)).grid(2, 2)
    for value, cell in zip(VALUES, cells, strict=False):
        # An odd 5 lies on the tens.
        pile = [chip for chip in chips if max(chip, min(CHANGE)) == value][-TALLEST_STACK:]
        foot = (cell.cx, cell.bottom - CHIP_HEIGHT * CHIP_WIDTH / 2)
        yield from stack(("bank", value), pile, foot)

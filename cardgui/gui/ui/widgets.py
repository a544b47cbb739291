"""Measuring buttons and setting them out in rows."""

from collections.abc import Callable, Sequence

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import CENTRE, Button, Look, Role
from cardgui.gui.ui.text import text_ems
from cardgui.gui.ui.theme import Type
from cardgui.words import keys

PADDING = 14
KEYCAP_HEIGHT = 1.6  # times the size of its type
KEYCAP_PADDING = 0.8  # likewise
TICK = 15
LEAST_ACTION_WIDTH = 150
# "Play again" is as wide as two moves, so that nothing else can appear under either.
ONE_MOVE = Box(0, 0, 132, 0)
TWO_MOVES = ONE_MOVE._replace(w=2 * ONE_MOVE.w + theme.SMALL)


def text_width(text: str, type: Type, canvas: Canvas) -> float:
    """How many units wide one line of text will be."""
    return text_ems(text, type.typeface) * type.size * canvas.text_scale


def keycap_size(key: str, canvas: Canvas) -> tuple[float, float]:
    """The width and height of the little key that is drawn on a button."""
    size = theme.KEYCAP.size * canvas.text_scale
    height = KEYCAP_HEIGHT * size
    width = text_width(keys.name_of(key), theme.KEYCAP, canvas) + KEYCAP_PADDING * size
    return max(height, width), height


def button_type(button: Button) -> Type:
    """The lettering of the button's label."""
    return theme.STRONG if button.look is Look.PRIMARY else theme.CONTROL


def trimmings_width(button: Button, canvas: Canvas) -> tuple[float, float]:
    """The room taken by the tick before a button's label, and by the key after it."""
    tick = TICK + theme.SMALL if button.role is Role.TOGGLE or button.checked else 0
    key = keycap_size(button.keys[0], canvas)[0] + theme.SMALL if button.keys else 0
    return tick, key


def button_width(button: Button, canvas: Canvas) -> float:
    """How wide the button would like to be. If it has a box already, at least as wide as that."""
    if button.look is Look.AREA:
        return button.box.w
    label = text_width(button.label, button_type(button), canvas)
    width = label + sum(trimmings_width(button, canvas)) + 2 * PADDING
    least = LEAST_ACTION_WIDTH if button.look is Look.PRIMARY else 0
    return max(width, button.box.w or least)


def row_width(buttons: Sequence[Button], canvas: Canvas, gap: float = theme.SMALL) -> float:
    """How wide the buttons are, side by side at their natural widths."""
    return sum(button_width(button, canvas) + gap for button in buttons) - gap if buttons else 0


def button_row(
    buttons: Sequence[Button],
    box: Box,
    canvas: Canvas,
    align: float = CENTRE,
    gap: float = theme.SMALL,
) -> list[Button]:
    """Side by side at their natural widths, narrowed by their labels if the box is too small."""
    if not buttons:
        return []
    widths = [button_width(button, canvas) for button in buttons]
    gaps = gap * (len(buttons) - 1)
    spare = box.w - gaps - sum(widths)
    x = box.x + max(spare, 0) * align
    # A short label has little to give, and would soon be too small to read.
    gives = [PADDING + text_width(button.label, button_type(button), canvas) for button in buttons]
    placed = []
    for button, natural, give in zip(buttons, widths, gives, strict=True):
        width = natural + min(spare, 0) * give / sum(gives)
        placed.append(button.at(Box(x, box.y, width, box.h)))
        x += width + gap
    return placed


def tool(id: str, label: str, key: str, action: Callable[[], object], *more_keys: str) -> Button:
    """A quiet button for the edges of the screen."""
    return Button(id, label, (key, *more_keys), action, look=Look.QUIET)


def toggle(id: str, label: str, key: str, checked: bool, action: Callable[[], object]) -> Button:
    """A quiet button that is on or off, and shows a tick while it is `checked`."""
    return tool(id, label, key, action)._replace(role=Role.TOGGLE, checked=checked)

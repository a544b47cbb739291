"""How buttons, keycaps and the focus ring look."""

from cardgui.gui.render.art import shapes
from cardgui.gui.render.brush import Brush
from cardgui.gui.render.compositor import OPAQUE, Mark, Stamp
from cardgui.gui.ui import theme, widgets
from cardgui.gui.ui.easing import clamp
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Keycap, Label, Look, Panel, Role
from cardgui.gui.ui.theme import Colour
from cardgui.words import keys

SINK = 2
FOCUS_GAP = 5
KEYCAP_RADIUS = 5
DISABLED = 0.4
TIGHT_PADDING = 6
HOVER_ON_DARK: Colour = (255, 244, 214, 20)
HOVER_ON_LIGHT: Colour = (255, 255, 255, 80)
PRESS: Colour = (0, 0, 0, 40)
KEYCAP_RIM = 130  # How opaque it is, on a filled button
BRIGHT_RIM: Colour = (255, 236, 190, 255)
WARNING_TYPE = theme.CONTROL._replace(size=16)
WARNING_HEIGHT = 22


def _plate(button: Button, box: Box) -> Panel:
    if button.look is Look.PRIMARY:
        return Panel(box, theme.BRASS, BRIGHT_RIM)
    if button.look is Look.AREA:
        if button.checked:
            return Panel(box, theme.SHADE, theme.BRASS, edge_width=theme.THICK)
        return Panel(box, theme.SHADE, theme.HAIRLINE)
    if button.checked and button.role is Role.CHOICE:
        return Panel(box, theme.IVORY, theme.IVORY)
    if button.look is Look.QUIET:
        return Panel(box, theme.CLEAR, theme.CLEAR)
    return Panel(box, theme.DEEP_SHADE, theme.RIM)


def paint_button(
    brush: Brush, button: Button, hover: float, pressed: bool, key_shown: float
) -> list[Mark]:
    """`hover` and `key_shown` run from 0 to 1, as the glow and the key's badge fade in."""
    if button.is_bare:
        return []
    is_area = button.look is Look.AREA
    box = button.box._replace(y=button.box.y + SINK) if pressed and not is_area else button.box
    plate = _plate(button, box)
    is_light = plate.fill in (theme.BRASS, theme.IVORY)
    marks = []
    if button.look is Look.PRIMARY:
        stamp = brush.panel(plate)
        marks.append(stamp._replace(sprite=brush.sprites.sprite(shapes.with_sheen, stamp.sprite)))
    elif plate.fill != theme.CLEAR:
        marks.append(brush.panel(plate))
    if pressed:
        marks.append(brush.panel(Panel(box, PRESS, theme.BRASS)))
    elif hover:
        glow = HOVER_ON_LIGHT if is_light else HOVER_ON_DARK
        marks.append(brush.panel(Panel(box, glow, theme.BRASS), hover))
    if is_area and button.role is Role.CHOICE:
        corner = theme.GAP + theme.TINY
        square = Box.around(box.x + corner, box.bottom - corner, widgets.TICK, widgets.TICK)
        marks += _tick(brush, button, square, theme.BRASS)
    if is_area:
        return list(marks)
    marks += _contents(brush, button, box, _ink(button, is_light), key_shown)
    if not button.enabled:
        return [mark._replace(alpha=round(DISABLED * mark.alpha)) for mark in marks]
    return list(marks)


def _ink(button: Button, is_light: bool) -> Colour:
    if is_light:
        return theme.INK
    return theme.MUTED if button.look is Look.QUIET else theme.IVORY


def button_label(
    brush: Brush, button: Button, box: Box, ink: Colour = theme.IVORY, key_shown: float = 1
) -> Label:
    """The label, centred together with its tick. It slides aside as its key appears."""
    tick, key = widgets.trimmings_width(button, brush.canvas)
    key *= key_shown
    type = widgets.button_type(button)
    natural = widgets.text_width(button.label, type, brush.canvas) + theme.TINY
    width = min(natural, box.w - 2 * TIGHT_PADDING - tick - key)
    height = type.size * brush.canvas.text_scale * widgets.KEYCAP_HEIGHT
    place = Box.around(box.cx + (tick - key) / 2, box.cy, width, height)
    return Label(button.label, place, type, ink)


def _contents(brush: Brush, button: Button, box: Box, ink: Colour, key_shown: float) -> list[Stamp]:
    tick, key = widgets.trimmings_width(button, brush.canvas)
    label = button_label(brush, button, box, ink, key_shown)
    marks = [brush.label(label)]
    if tick:
        square = Box(label.box.x - tick, box.cy - widgets.TICK / 2, widgets.TICK, widgets.TICK)
        marks += _tick(brush, button, square, ink)
    if key:
        cap = Keycap(button.keys[0], label.box.right + (key + theme.SMALL) / 2, box.cy)
        marks += paint_keycap(brush, cap, ink, key_shown)
    return marks


def _tick(brush: Brush, button: Button, square: Box, ink: Colour) -> list[Stamp]:
    marks = []
    if button.role is Role.TOGGLE:
        fill = theme.BRASS if button.checked else theme.CLEAR
        marks.append(brush.panel(Panel(square, fill, theme.MUTED, theme.TINY)))
        square = square.inset(theme.TINY / 2)
        ink = theme.INK
    if button.checked:
        sprite = brush.sprites.sprite(
            shapes.render_tick, max(1, brush.pixels(square.h)), brush.ink(ink)
        )
        marks.append(brush.centred(sprite, square.cx, square.cy))
    return marks


def paint_keycap(brush: Brush, cap: Keycap, ink: Colour, shown: float) -> list[Stamp]:
    """A key's badge, as opaque as it is `shown`."""
    if not shown:
        return []
    box = Box.around(cap.x, cap.y, *widgets.keycap_size(cap.key, brush.canvas))
    rim = (*brush.ink(ink)[:3], KEYCAP_RIM) if ink == theme.INK else theme.RIM
    letter = brush.label(Label(keys.name_of(cap.key), box, theme.KEYCAP, ink))
    return [
        brush.panel(Panel(box, theme.CLEAR, rim, KEYCAP_RADIUS), shown),
        letter._replace(alpha=round(shown * OPAQUE)),
    ]


def paint_focus(brush: Brush, box: Box) -> Stamp:
    """The ring round the control that has the keyboard."""
    ring = box.inset(-FOCUS_GAP)
    radius = theme.RADIUS + FOCUS_GAP
    return brush.panel(Panel(ring, theme.CLEAR, theme.IVORY, radius, theme.THICK))


def paint_tip(brush: Brush, text: str, button: Box) -> list[Mark]:
    """A few words on a slip of paper, at the top of a button."""
    width = widgets.text_width(text, theme.CONTROL, brush.canvas) + 2 * theme.GAP
    x = clamp(button.cx, width / 2, brush.canvas.width - width / 2)
    y = max(button.y - theme.GAP, theme.LINE_HEIGHT / 2)
    slip = Box.around(x, y, width, theme.LINE_HEIGHT)
    return [
        brush.panel(Panel(slip, theme.PAPER, theme.PRINT, slip.h / 2)),
        brush.label(Label(text, slip, theme.CONTROL, theme.PRINT)),
    ]


def paint_warning(brush: Brush, text: str) -> list[Mark]:
    """A few words on a red tab that hangs from the top of the window, where no screen has any."""
    width = widgets.text_width(text, WARNING_TYPE, brush.canvas) + theme.GAP
    tab = Box.around(brush.canvas.width / 2, 0, width, 2 * WARNING_HEIGHT)
    showing = tab.cut_bottom(WARNING_HEIGHT).strip
    return [
        brush.panel(Panel(tab, theme.ALARM, theme.PAPER, theme.SMALL)),
        brush.label(Label(text, showing, WARNING_TYPE, theme.PAPER)),
    ]

"""How buttons, keycaps and the focus ring look."""

from cardgui.gui.render.art import shapes
from cardgui.gui.render.brush import Brush
from cardgui.gui.render.compositor import OPAQUE, Mark, Stamp
from cardgui.gui.ui import theme, widgets
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Keycap, Label, Look, Panel, Role
from cardgui.gui.ui.theme import Colour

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


def _plate(button: Button, box: Box) -> Panel:
    if button.look is Look.PRIMARY:
        return Panel(box, theme.BRASS, BRIGHT_RIM)
    if button.look is Look.AREA:
        if button.checked:
            return Panel(box, theme.SHADE, theme.BRASS, edge_width=theme.THICK)
        return Panel(box, theme.SHADE, theme.HAIRLINE)
    if button.checked and button.role is Role.CHOICE:
        return Panel(box, theme.IVORY, theme.IVORY)
    if button.look is Look.QUIET and not button.checked:
        return Panel(box, theme.SHADE, theme.HAIRLINE)
    return Panel(box, theme.DEEP_SHADE, theme.RIM)


def paint_button(brush: Brush, button: Button, hover: float, pressed: bool) -> list[Mark]:
    is_area = button.look is Look.AREA
    if is_area and button.is_bare:
        return []
    box = button.box._replace(y=button.box.y + SINK) if pressed and not is_area else button.box
    plate = _plate(button, box)
    is_light = plate.fill in (theme.BRASS, theme.IVORY)
    stamp = brush.panel(plate)
    if button.look is Look.PRIMARY:
        stamp = stamp._replace(sprite=brush.sprites.sprite(shapes.with_sheen, stamp.sprite))
    marks = [] if button.is_bare else [stamp]
    if pressed:
        marks.append(brush.panel(Panel(box, PRESS, theme.BRASS)))
    elif hover:
        glow = HOVER_ON_LIGHT if is_light else HOVER_ON_DARK
        marks.append(brush.panel(Panel(box, glow, theme.BRASS), hover))
    if is_area and button.role is Role.CHOICE:
        x, y = box.x + theme.GAP + theme.TINY, box.bottom - theme.GAP - theme.TINY
        marks += _tick(brush, button, Box.around(x, y, widgets.TICK, widgets.TICK), theme.BRASS)
    if is_area:
        return list(marks)
    marks += _contents(brush, button, box, theme.INK if is_light else theme.IVORY)
    if not button.enabled:
        return [mark._replace(alpha=round(DISABLED * OPAQUE)) for mark in marks]
    return list(marks)


def button_label(brush: Brush, button: Button, box: Box, ink: Colour = theme.IVORY) -> Label:
    """The label, placed so that it, its tick and its key are centred together."""
    tick, key = widgets.trimmings_width(button, brush.canvas)
    type = widgets.button_type(button)
    natural = widgets.text_width(button.label, type, brush.canvas) + theme.TINY
    width = min(natural, box.w - 2 * TIGHT_PADDING - tick - key)
    height = type.size * brush.canvas.text_scale * widgets.KEYCAP_HEIGHT
    place = Box.around(box.cx + (tick - key) / 2, box.cy, width, height)
    return Label(button.label, place, type, ink)


def _contents(brush: Brush, button: Button, box: Box, ink: Colour) -> list[Stamp]:
    tick, key = widgets.trimmings_width(button, brush.canvas)
    label = button_label(brush, button, box, ink)
    marks = [brush.label(label)]
    if tick:
        square = Box(label.box.x - tick, box.cy - widgets.TICK / 2, widgets.TICK, widgets.TICK)
        marks += _tick(brush, button, square, ink)
    if key:
        cap = Keycap(button.keys[0], label.box.right + (key + theme.SMALL) / 2, box.cy)
        marks += paint_keycap(brush, cap, ink)
    return marks


def _tick(brush: Brush, button: Button, square: Box, ink: Colour) -> list[Stamp]:
    marks = []
    if button.role is Role.TOGGLE:
        fill = theme.BRASS if button.checked else theme.CLEAR
        marks.append(brush.panel(Panel(square, fill, theme.MUTED, theme.TINY)))
        square, ink = square.inset(theme.TINY / 2), theme.INK
    if button.checked:
        sprite = brush.sprites.sprite(
            shapes.render_tick, max(1, brush.pixels(square.h)), brush.ink(ink)
        )
        marks.append(brush.centred(sprite, square.cx, square.cy))
    return marks


def paint_keycap(brush: Brush, cap: Keycap, ink: Colour = theme.IVORY) -> list[Stamp]:
    box = Box.around(cap.x, cap.y, *widgets.keycap_size(cap.key, brush.canvas))
    rim = (*brush.ink(ink)[:3], KEYCAP_RIM) if ink == theme.INK else theme.RIM
    return [
        brush.panel(Panel(box, theme.CLEAR, rim, KEYCAP_RADIUS)),
        brush.label(Label(cap.key, box, theme.KEYCAP, ink)),
    ]


def paint_focus(brush: Brush, box: Box) -> Stamp:
    ring = box.inset(-FOCUS_GAP)
    radius = theme.RADIUS + FOCUS_GAP
    return brush.panel(Panel(ring, theme.CLEAR, theme.IVORY, radius, theme.THICK))

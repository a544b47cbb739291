"""How a tip looks."""

from cardgui.gui.render.brush import Brush
from cardgui.gui.render.compositor import OPAQUE, Mark
from cardgui.gui.ui import text, theme
from cardgui.gui.ui.easing import clamp
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Label, Panel, Tip
from cardgui.gui.ui.widgets import text_width

WIDEST_TIP = 360


def paint_tip(brush: Brush, tip: Tip, alpha: float) -> list[Mark]:
    """A plate just below its button or, at the foot of the window, just above it."""
    if not alpha:
        return []
    canvas = brush.canvas
    size = theme.CONTROL.size * canvas.text_scale
    widest = max(text_width(line, theme.CONTROL, canvas) for line in tip.text.split("\n"))
    width = min(widest + theme.GAP, WIDEST_TIP)
    lines = text.wrap(tip.text, theme.CONTROL.typeface, (width - theme.SMALL) / size)
    height = len(lines) * size * text.LINE_SPACING + theme.SMALL
    x = clamp(tip.over.cx - width / 2, theme.GAP, canvas.width - width - theme.GAP)
    box = Box(x, tip.over.bottom + theme.TINY, width, height)
    if box.bottom > canvas.height:
        box = box._replace(y=tip.over.y - theme.TINY - height)
    fill = theme.BRASS if tip.is_good_news else theme.IVORY
    label = brush.label(Label(tip.text, box, theme.CONTROL, theme.INK))
    plate = Panel(box.inset(-theme.SMALL, 0), fill, theme.INK)
    return [brush.panel(plate, alpha), label._replace(alpha=round(alpha * OPAQUE))]

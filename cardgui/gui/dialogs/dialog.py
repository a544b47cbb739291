"""A sheet over a screen, with a title and a row of buttons."""

from collections.abc import Sequence

from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Label, Panel, Picture
from cardgui.gui.ui.widgets import button_row
from cardgui.words.phrases import Phrase

ROW_HEIGHT = 48


class Dialog(Scene):
    """A sheet over the screen beneath. A subclass gives its `size`, `buttons` and `fill`."""

    is_dialog = True
    size: tuple[float, float]

    def __init__(self, session: Session, title: Phrase) -> None:
        super().__init__(title)
        self.session = session

    def buttons(self) -> Sequence[Button]:
        """The row of buttons at the foot of the sheet."""
        raise NotImplementedError

    def fill(self, picture: Picture, inside: Box) -> None:
        """Add the dialog's own contents, in the box between the title and the buttons."""
        raise NotImplementedError

    def lay_out(self) -> Picture:
        sheet = self.canvas.whole.inset(chrome.EDGE).at_most(*self.size)
        heading, inside = sheet.inset(theme.WIDE, theme.GAP).cut_top(ROW_HEIGHT, theme.SMALL)
        foot, inside = inside.cut_bottom(ROW_HEIGHT, chrome.EDGE)
        picture = Picture()
        picture.add(
            Panel(sheet, theme.felt_named(self.session.settings.felt).sheet, theme.BRASS_RIM),
            Label(self.title, heading, theme.HEADLINE, theme.BRASS),
        )
        self.fill(picture, inside)
        picture.extend(button_row(self.buttons(), foot, self.canvas, gap=chrome.EDGE))
        return picture

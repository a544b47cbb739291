"""The way from the shuffle room to the loop that the games really use, and to why it is fair."""

from collections.abc import Callable
from functools import partial

from cardgui.gui.classroom.fairness import FairnessScene
from cardgui.gui.classroom.shuffle_demo import ShuffleScene
from cardgui.gui.dialogs.dialog import Dialog
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Label, Look, Picture
from cardgui.words import controls
from cardgui.words.shuffle_room import room as words


class GamesShuffleDialog(Dialog):
    """One sentence, and a button for each of the classroom's two screens on shuffling."""

    size = (620, 380)

    def __init__(self, session: Session) -> None:
        super().__init__(session, words.IN_THE_GAMES)

    def buttons(self) -> list[Button]:
        return [Button("close", controls.CLOSE(), ("Esc",), self.session.back, look=Look.QUIET)]

    def fill(self, picture: Picture, inside: Box) -> None:
        rows, text = inside.cut_bottom(2 * theme.ACTION_HEIGHT + theme.SMALL, theme.SMALL)
        upper, lower = rows.rows(2, theme.SMALL)
        loop = Button("code", words.THE_LOOP(), ("1",), partial(self._open, ShuffleScene))
        fair = Button("fairness", words.THE_FAIRNESS(), ("2",), partial(self._open, FairnessScene))
        picture.add(Label(words.GAMES_DIFFER(), text), loop.at(upper), fair.at(lower))

    def _open(self, scene: Callable[[Session], Scene]) -> None:
        self.session.back()
        self.session.open(scene(self.session))

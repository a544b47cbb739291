"""Dialogs that say one thing, or ask one question."""

from collections.abc import Callable
from functools import partial

from cardgui.gui.dialogs.dialog import Dialog
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Label, Look, Picture
from cardgui.words import dialogs as words
from cardgui.words.common import printable
from cardgui.words.phrases import Phrase


class NoticeDialog(Dialog):
    """Shows one message until the player presses OK."""

    size = (680, 340)

    def __init__(self, session: Session, message: str, title: Phrase = words.PLEASE_NOTE) -> None:
        super().__init__(session, title)
        self._message = printable(message)
        session.say(self._message)

    def buttons(self) -> list[Button]:
        return [Button("ok", words.OK(), ("Enter", "Esc"), self.session.back, look=Look.PRIMARY)]

    def fill(self, picture: Picture, inside: Box) -> None:
        picture.add(Label(self._message, inside))


class ConfirmDialog(Dialog):
    """Asks before running `action`. `verb` labels the button that agrees, and Enter refuses."""

    size = NoticeDialog.size

    def __init__(
        self,
        session: Session,
        title: Phrase,
        message: str,
        verb: str,
        action: Callable[[], object],
        refusal: Phrase = words.CANCEL,
    ) -> None:
        super().__init__(session, title)
        self._message = message
        keep = Button("no", refusal(), ("Esc", "Enter", "N"), session.back, look=Look.PRIMARY)
        self._buttons = [keep, Button("yes", verb, ("Y",), partial(self._close_and, action))]
        session.say(message)

    def add_way_out(self, button: Button, action: Callable[[], object]) -> None:
        """A third answer, between refusing and agreeing."""
        self._buttons.insert(1, button._replace(action=partial(self._close_and, action)))

    def buttons(self) -> list[Button]:
        return self._buttons

    def fill(self, picture: Picture, inside: Box) -> None:
        picture.add(Label(self._message, inside))

    def _close_and(self, action: Callable[[], object]) -> None:
        self.session.back()
        action()

"""Dialogs that say one thing, or ask one question."""

from collections.abc import Callable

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
        self._verb = verb
        self._action = action
        self._refusal = refusal
        session.say(message)

    def buttons(self) -> list[Button]:
        keep = Button("no", self._refusal(), ("Esc", "Enter", "N"), self.session.back)
        return [keep._replace(look=Look.PRIMARY), Button("yes", self._verb, ("Y",), self._confirm)]

    def fill(self, picture: Picture, inside: Box) -> None:
        picture.add(Label(self._message, inside))

    def _confirm(self) -> None:
        self.session.back()
        self._action()

"""Choosing a deal by its number, typed or pasted."""

from collections.abc import Mapping

from cardgui.gui.desktop import clipboard
from cardgui.gui.dialogs.decks import DeckDialog
from cardgui.gui.dialogs.dialog import Dialog
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Label, Look, Picture, Role
from cardgui.model.core.dealer import Dealer
from cardgui.model.core.deals import DEAL_DIGITS, Deal
from cardgui.words import common
from cardgui.words import dialogs as words
from cardgui.words.phrases import Phrase

FIELD_SIZE = (340, 64)


class DealDialog(Dialog):
    """Asks for a deal's number. It can also copy the current one, or lead to the deck files."""

    size = (840, 400)

    def __init__(self, session: Session, current: Deal, ready: Mapping[str, Phrase]) -> None:
        super().__init__(session, words.CHOOSE_A_DEAL)
        self._current = current
        self._ready = ready
        self._digits = ""
        self._message = ""
        self.focus = "number"

    def buttons(self) -> list[Button]:
        buttons = [Button("deal", words.DEAL(), ("Enter",), self._deal, look=Look.PRIMARY)]
        if not self._current.stacks:
            label = words.COPY(number=self._current.number)
            buttons.append(Button("copy", label, ("C",), self._copy))
        buttons.append(Button("decks", words.OPEN_A_DECK(), ("F",), self._open_a_deck))
        buttons.append(Button("cancel", words.CANCEL(), ("Esc",), self.session.back))
        return buttons

    def fill(self, picture: Picture, inside: Box) -> None:
        introduction, middle, foot = inside.rows(3)
        field = Button("number", words.DEAL_NUMBER(), look=Look.AREA, role=Role.FIELD)
        field = field._replace(detail=self._digits, box=middle.at_most(*FIELD_SIZE))
        ink = theme.BRASS if self._message else theme.MUTED
        picture.add(
            Label(words.ABOUT_DEALS(), introduction),
            field,
            Label(f"{self._digits}|", field.box, theme.HEADLINE, spoken=False),
            Label(self._message or words.IS_PRACTICE(), foot, ink=ink),
        )

    def type_key(self, key: str) -> bool:
        if key == "Backspace":
            self._set_digits(self._digits[:-1])
        elif not key.isdigit():
            return False
        elif len(self._digits) < DEAL_DIGITS:
            self._set_digits(self._digits + key)
        else:
            self._tell(words.TOO_MANY_DIGITS(digits=DEAL_DIGITS))
        return True

    def paste(self, text: str) -> None:
        from cardgui.deal_input import DealInputError, parse_deal_number  # Slow to load.

        try:
            self._set_digits(str(parse_deal_number(text)))
        except DealInputError as error:
            self._tell(common.printable(str(error)))

    def _set_digits(self, digits: str) -> None:
        self._digits = digits
        self._message = ""
        self.focus = "number"
        self.session.say(" ".join(digits) or common.EMPTY())
        self.refresh()

    def _tell(self, message: str) -> None:
        self._message = message
        self.session.say(message)
        self.refresh()

    def _deal(self) -> None:
        if self._digits:
            self.session.choose_deal(Dealer(int(self._digits)))
        else:
            self._tell(words.NO_NUMBER())

    def _open_a_deck(self) -> None:
        self.session.back()
        self.session.open(DeckDialog(self.session, self._ready))

    def _copy(self) -> None:
        self._tell(clipboard.copy(str(self._current.number)) or words.COPIED())

"""Reads a deck file that has been dropped on the window or chosen, and deals it."""

from collections.abc import Callable
from functools import partial

from cardgui.gui.dialogs.notice import NoticeDialog
from cardgui.gui.shell.session import Session
from cardgui.gui.worker import Worker
from cardgui.model.core.dealer import Dealer
from cardgui.words.controls import DECK_WAITS


class DeckLoader:
    """A file can be a megabyte, so it is read on a thread of its own."""

    def __init__(self, session: Session, wake: Callable[[], None]) -> None:
        self._session = session
        self.worker: Worker[Dealer | str] = Worker(wake)

    def load(self, path: str) -> None:
        """Start reading the file."""
        self.worker.want(path, partial(_read, path))

    def deal_what_is_read(self) -> None:
        """Deal each deck that has been read, or say why it cannot be dealt."""
        session = self._session
        for deck in self.worker.collect().values():
            if isinstance(deck, str):
                session.open(NoticeDialog(session, deck))
            elif not session.choose_deal(deck):
                session.open(NoticeDialog(session, DECK_WAITS()))


def _read(path: str) -> Dealer | str:
    """The cards, or why there are none."""
    from cardgui.deal_input import DealInputError, read_deck_file  # The menu must not wait for it.

    try:
        return Dealer(stacks=read_deck_file(path))
    except DealInputError as error:
        return str(error)

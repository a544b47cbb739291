"""Reads a deck file that has been dropped on the window or chosen, and deals it."""

from collections.abc import Callable
from functools import partial

from cardgui.gui.dialogs.notice import NoticeDialog
from cardgui.gui.shell.session import Session
from cardgui.gui.worker import Worker
from cardgui.model.core.dealer import Dealer
from cardgui.model.core.deals import decks_needed
from cardgui.words.controls import DECK_WAITS
from cardgui.words.screens import NO_SHOE_HERE


class DeckLoader:
    """A file can be a megabyte, so it is read on a thread of its own."""

    def __init__(self, session: Session, wake: Callable[[], None]) -> None:
        self._session = session
        self.worker: Worker[Dealer | str] = Worker(wake)

    def load(self, path: str) -> None:
        """Start reading the file."""
        self.worker.want(path, partial(_read, path, self._most_decks()))

    def deal_what_is_read(self) -> None:
        """Deal each deck that has been read, or say why it cannot be dealt."""
        for deck in self.worker.collect().values():
            notice = deck if isinstance(deck, str) else self._deal(deck)
            if notice:
                self._session.open(NoticeDialog(self._session, notice))

    def _most_decks(self) -> int:
        """How often a file may list a card, for the game that is open."""
        play = self._session.play
        return play.game.options.most_decks if play else 1

    def _deal(self, dealer: Dealer) -> str | None:
        """Returns what to tell the player, if the cards are not on the table at once."""
        needed = decks_needed(dealer.stacks_left())
        if needed <= self._most_decks() and self._session.choose_deal(dealer):
            return None
        if needed == 1:
            return DECK_WAITS()
        self._session.chosen_deal = None  # A shoe cannot wait: the next game may have one deck.
        self._session.reload()
        return NO_SHOE_HERE()


def _read(path: str, decks: int) -> Dealer | str:
    """The cards, or why there are none."""
    from cardgui.deal_input import DealInputError, read_deck_file  # The menu must not wait for it.

    try:
        return Dealer(stacks=read_deck_file(path, decks))
    except DealInputError as error:
        return str(error)

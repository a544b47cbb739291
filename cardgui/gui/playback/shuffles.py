"""Which shuffle a table shows: a showpiece the first time, and after that a brief one."""

from itertools import cycle

from cardgui.gui.shell.session import Session
from cardgui.gui.ui.shuffling import BRIEF, SHOWPIECES, Shuffle
from cardgui.model.core.steps import Kind, Step, View


class _Turns:
    """The showpieces take turns, from one table to the next."""

    def __init__(self) -> None:
        self.showpieces = cycle(SHOWPIECES)


class Shuffles:
    """The shuffles at one table."""

    def __init__(self, session: Session) -> None:
        self._turns = session.kept(_Turns)
        self._first: object = None
        self._showpiece = BRIEF

    def note(self, step: Step[View]) -> None:
        """This step is going to be shown."""
        if step.event.kind is Kind.SHUFFLED and self._first is None:
            self._first = step
            self._showpiece = next(self._turns.showpieces)

    def shown_for(self, step: Step[View]) -> Shuffle:
        """How to show a step in which the deck is shuffled."""
        return self._showpiece if step is self._first else BRIEF

"""Which shuffle a table shows: a showpiece the first time, and after that a brief one."""

from itertools import cycle

from cardgui.gui.shell.session import Session
from cardgui.gui.ui.showpieces import BRIEF, RIFFLE, SHOWPIECES, Shuffle
from cardgui.model.core.steps import Kind, Step, View


class _Turns:
    """The showpieces take turns, from one table to the next."""

    def __init__(self) -> None:
        self.showpieces = cycle(SHOWPIECES)


class ShuffleChoice:
    """The shuffles at one table."""

    def __init__(self, session: Session) -> None:
        self._turns = session.kept(_Turns)
        self._in_full: object = None  # The step that gets the showpiece
        self._showpiece: Shuffle | None = None

    def show_next_in_full(self) -> None:
        """The next shuffle is to be the full riffle, and not the brief one."""
        self._in_full = None
        self._showpiece = RIFFLE

    def note(self, step: Step[View]) -> None:
        """This step is going to be shown."""
        if step.event.kind is Kind.SHUFFLED and self._in_full is None:
            self._in_full = step
            self._showpiece = self._showpiece or next(self._turns.showpieces)

    def shown_for(self, step: Step[View]) -> Shuffle:
        """How to show a step in which the deck is shuffled."""
        return self._showpiece if self._showpiece and step is self._in_full else BRIEF

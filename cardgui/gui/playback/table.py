"""What a game must supply in order to be shown."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui.effects import Reaction
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import Button, Picture
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.steps import Step, View

CARD_MOVES = 0.23
CARD_FLIES_AND_FLIPS = 0.48
BETWEEN_CARDS = 0.06
# One of a run of cards, each leaving before the last has landed.
IN_A_RUN = Motion(CARD_MOVES, gap=BETWEEN_CARDS - CARD_MOVES, sound=Sound.SLIDE)


class Layout(NamedTuple):
    """How the window is shared out. `area` is the table's, and `aside` a coach's, if it is on."""

    canvas: Canvas
    area: Box
    prompt: Box
    structures: Box | None = None
    aside: Box | None = None
    is_all_structures: bool = False


class Table(ABC, Generic[View]):
    """How one game looks. Every method is a pure function of its arguments."""

    # Whether the prompt describes the step's own motion, and so shows as soon as that starts.
    narrates = False

    @abstractmethod
    def lay_out(self, step: Step[View], layout: Layout, picture: Picture) -> None:
        """Add the cards and all else that is on the table once this step has landed."""

    @abstractmethod
    def motion(self, step: Step[View]) -> Motion:
        """How long the step takes, and how it sounds."""

    def reaction(self, step: Step[View]) -> Reaction | None:
        """What greets a step as it lands. With none, a game's end gets the usual one."""
        return None

    def moves(self, view: View) -> list[Button]:
        """The moves that go in the bar beneath the table."""
        return []

"""Something that a table scene holds beside its table, such as a coach or a tally."""

from typing import Generic

from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui.geometry import Point
from cardgui.gui.ui.picture import Button, Picture
from cardgui.model.core.steps import Step, View


class Part(Generic[View]):
    """A part overrides the methods that it has a use for, and the scene calls them on every part.

    It only adds to the screen, and never changes what another part has added. So the order of
    a scene's parts decides where their buttons go, and nothing else.
    """

    # What it shows

    def add_controls(self, step: Step[View], surround: Surround) -> None:
        """Add buttons to the bars round the table, and ask for any room that it needs."""

    def add_panel(self, step: Step[View], layout: Layout, picture: Picture) -> None:
        """Draw on the table, or in the room that it asked for."""

    def add_on_top(self, index: int, layout: Layout, picture: Picture) -> None:
        """Draw once the bottom bar is in place, for the step with this index."""

    @property
    def explains_steps(self) -> bool:
        """Whether it has something to say of every step, so that they must come one at a time."""
        return False

    def pace(self, step: Step[View], motion: Motion) -> Motion:
        """How a step should move, given how it would without this part."""
        return motion

    # What it is told

    def enter(self) -> None:
        """The scene has just been opened."""

    def reload(self) -> None:
        """The saved data may have changed."""

    def advance(self) -> None:
        """Another frame has begun."""

    def on_move(self) -> None:
        """The player has made a move, which has not been shown yet."""

    def on_land(self, step: Step[View]) -> None:
        """This step's cards have landed."""

    # What it is offered. Each returns whether the part took it.

    def holds_back(self, move: str) -> bool:
        return False

    def type_key(self, key: str) -> bool:
        return False

    def paste(self, text: str) -> bool:
        return False

    def drag(self, button: Button, by: Point | None) -> bool:
        return False

    def take_chosen_deal(self) -> bool:
        return False

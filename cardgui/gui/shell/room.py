"""What the menu needs of a screen that it opens."""

from typing import Protocol

from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session


class Room(Protocol):
    """A scene's class."""

    def __call__(self, session: Session) -> Scene: ...

    def progress(self, session: Session) -> str:
        """A few words on how the player is getting on there, or none."""

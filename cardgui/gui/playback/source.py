"""Where a table scene's steps come from: a game in play, or a recording."""

from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.timeline import Motion
from cardgui.storage.plays import Play


class Source:
    """It hands steps to its scene, by calling `show` and `show_more`.

    An `index` below is that of one of the scene's steps.
    """

    # Whether the steps are only watched, so that the table's own buttons cannot be pressed.
    is_watched = False

    def add_controls(self, index: int, surround: Surround) -> None:
        """Add the buttons that lead to more steps: a game's moves, or pause and step."""
        raise NotImplementedError

    def prompt(self, index: int) -> str:
        """The line beneath the table."""
        raise NotImplementedError

    def on_land(self, index: int) -> None:
        """This step's cards have landed."""
        raise NotImplementedError

    def skip(self) -> None:
        """The player has clicked or pressed a key while the cards were moving."""
        raise NotImplementedError

    def pace(self, index: int, motion: Motion) -> Motion:
        """How a step should move, given how the table would move it."""
        return motion

    def make_move(self, move: str) -> bool:
        """Make the move if it is legal now. Returns whether it was."""
        return False

    def hint(self) -> str:
        """What to tell a player who has pressed a key that does nothing, if anything."""
        return ""

    @property
    def saved_play(self) -> Play | None:
        """What is being saved, if anything is."""
        return None

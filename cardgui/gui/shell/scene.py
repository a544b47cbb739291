"""What the main loop needs of a screen."""

from cardgui.gui.ui.geometry import LEAST_CANVAS, Point
from cardgui.gui.ui.picture import Button, CardSpot, Picture
from cardgui.storage.plays import Play
from cardgui.words.phrases import Phrase


class Scene:
    """A screen, or a dialog over one. It lays itself out, and acts when a button is pressed."""

    is_dialog = False
    # Words that may be typed in full. The first letter acts, and the rest must then do nothing.
    typed_words: tuple[str, ...] = ()

    def __init__(self, title: Phrase) -> None:
        self._title = title
        self.canvas = LEAST_CANVAS
        # Kept here so that a dialog hands the focus back when it closes.
        self.focus = ""
        self._picture: Picture | None = None

    @property
    def title(self) -> str:
        """Its name, in the language of the moment."""
        return self._title()

    @property
    def play(self) -> Play | None:
        """The saved game that is being played here, if one is."""
        return None

    @property
    def is_watched(self) -> bool:
        """Whether the motion is the point, so that the controls are for use while it runs."""
        return False

    def lay_out(self) -> Picture:
        """This changes nothing and asks nothing of the saved data, so it can run at any time."""
        raise NotImplementedError

    def picture(self) -> Picture:
        """What is on display, as if at rest."""
        if self._picture is None:
            self._picture = self.lay_out()
        return self._picture

    def frame(self) -> Picture:
        """What to draw now, with anything that is in motion."""
        return self.picture()

    def refresh(self) -> None:
        """Something that the layout depends on may have changed."""
        self._picture = None

    def press(self, button: Button) -> None:
        """The player has pressed one of the picture's buttons."""
        if button.action:
            button.action()

    @property
    def is_moving(self) -> bool:
        """Whether it needs another frame."""
        return False

    @property
    def is_behind(self) -> bool:
        """Whether something has happened that the player has not yet seen."""
        return False

    def upcoming_cards(self) -> list[CardSpot]:
        """Cards that will show soon, so that their art can be made ready."""
        return []

    def buttons_at_rest(self) -> list[Button]:
        """The buttons that there will be once all has come to rest."""
        return self.picture().buttons

    # A scene overrides whichever of these it has a use for.

    def enter(self) -> None:
        """It has just been opened."""

    def reload(self) -> None:
        """Read what it shows of the saved data, which may have changed."""

    def advance(self, seconds: float) -> None:
        """Let time pass."""

    def skip(self) -> None:
        """The player does not want to wait for the motion."""

    def hint(self) -> None:
        """A key has been pressed that does nothing here."""

    def type_key(self, key: str) -> bool:
        """Take a key that is text. Returns whether it was wanted."""
        return False

    def drag(self, button: Button, by: Point | None) -> bool:
        """A held button has been moved so far, or put back. Returns whether it can be dragged."""
        return False

    def paste(self, text: str) -> None:
        """The player has pasted this text."""

    def take_chosen_deal(self) -> bool:
        """Start on the session's chosen deal. Returns False if this is no place to play."""
        return False

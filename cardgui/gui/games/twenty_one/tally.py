"""The part that counts the hands won and lost since the window opened."""

from cardgui.gui.games.twenty_one.places import places
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Label, Picture
from cardgui.model.core.game import LOSS, WIN
from cardgui.model.core.steps import Step
from cardgui.model.games.twenty_one.rules import TwentyOneView
from cardgui.words.games.twenty_one.play import TALLY


class _Results:
    def __init__(self) -> None:
        self.counts = {WIN: 0, LOSS: 0}


class Tally(Part[TwentyOneView]):
    """A line beneath the deck. Practice does not count."""

    def __init__(self, source: SavedPlay[TwentyOneView]) -> None:
        self._source = source
        self._counts = source.scene.session.kept(_Results).counts

    def on_move(self) -> None:
        result = self._source.game.result
        if result and not self._source.is_practice:
            self._counts[result] += 1

    def add_panel(self, step: Step[TwentyOneView], layout: Layout, picture: Picture) -> None:
        picture.add(Label(self._text(step), places(layout.area).tally, ink=theme.MUTED))

    def _text(self, step: Step[TwentyOneView]) -> str:
        if self._source.is_practice:
            return ""
        counts = dict(self._counts)
        result = self._source.game.result
        if result and not step.result:
            counts[result] -= 1  # It is counted when it is made, but must wait for its cards.
        return TALLY(won=counts[WIN], lost=counts[LOSS]) if any(counts.values()) else ""

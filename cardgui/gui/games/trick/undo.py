"""The part that takes back an answer in either trick."""

from cardgui.gui.games.trick.secret import BUTTON_WIDTH
from cardgui.gui.games.trick.table import reveal_places
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Button, Look, Picture
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.steps import Step
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words.games.trick.play import UNDO_ANSWER


class Undo(Part[CardTrickView]):
    """A button in the bar. If no card fits the answers, it lies where the card would have."""

    def __init__(self, source: SavedPlay[CardTrickView]) -> None:
        self._source = source

    def _button(self) -> Button:
        return tool("undo", UNDO_ANSWER(), "U", self._source.take_back, "Backspace")

    def add_controls(self, step: Step[CardTrickView], surround: Surround) -> None:
        if self._source.game.moves and not step.result:
            surround.left.append(self._button())

    def add_panel(self, step: Step[CardTrickView], layout: Layout, picture: Picture) -> None:
        if self._source.is_over_at(step) and not step.view.revealed:
            card = reveal_places(layout.area).card
            _, lower = card.inset(theme.SMALL).rows(2)
            box = lower.at_most(BUTTON_WIDTH, theme.TOOL_HEIGHT)
            picture.add(self._button()._replace(look=Look.PLAIN, box=box))

"""The part that asks a finished game's tree for the highest and lowest card."""

from cardgui.gui.games.pick_a_card.table import PickACardTable, extremes_places
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Look, Picture
from cardgui.gui.ui.widgets import button_row
from cardgui.model.core.steps import Step
from cardgui.model.games.pick_a_card.rules import PickACardView
from cardgui.words.games.pick_a_card import play as words


def are_hidden(view: PickACardView) -> bool:
    """Whether the highest and lowest card have yet to be asked for."""
    return view.tree.highest is None


class Extremes(Part[PickACardView]):
    """A button between the two face-down cards. The cards can be clicked too."""

    def __init__(self, source: SavedPlay[PickACardView], table: PickACardTable) -> None:
        self._source = source
        self._table = table

    def add_panel(self, step: Step[PickACardView], layout: Layout, picture: Picture) -> None:
        if not (self._source.is_over_at(step) and are_hidden(self._source.game.view)):
            return
        highest, lowest, between = extremes_places(layout.area)
        button = Button("extremes", words.SEE_EXTREMES(), ("2",), self._read_tree)
        if self._table.ends_with_extremes:
            button = button._replace(keys=("2", "Enter"), look=Look.PRIMARY)
        row = between.at_most(between.w, theme.ACTION_HEIGHT)
        picture.extend(button_row([button], row, layout.canvas))
        picture.add(self._card("highest", highest), self._card("lowest", lowest))

    def _card(self, end: str, box: Box) -> Button:
        name = words.EXTREMES[end].full
        card = Button(end, name(), (), self._read_tree, look=Look.AREA, detail=words.FACE_DOWN())
        return card.at(box.inset(theme.THIN))

    def _read_tree(self) -> None:
        self._source.scene.timeline.finish()
        self._source.game.epilogue()
        self._source.go_on()

"""Playing Pick A Card, and asking its tree for the highest and lowest card."""

from cardgui.gui import theme
from cardgui.gui.picture import Button, Picture
from cardgui.gui.play_scene import PlayScene
from cardgui.gui.tables.pick_a_card import extremes_place
from cardgui.gui.tables.table import Setting
from cardgui.gui.widgets import button_row
from cardgui.model import PickACard
from cardgui.model.pick_a_card import PickACardView
from cardgui.model.steps import Step


class PickACardScene(PlayScene[PickACardView]):
    name = PickACard.name

    def is_over(self, step: Step[PickACardView]) -> bool:
        return step.view.result is not None

    def add_extras(self, step: Step[PickACardView], setting: Setting, picture: Picture) -> None:
        if step.view.result and self.game.result and self.game.view.tree.highest is None:
            button = Button("extremes", "Highest and lowest card", ("2",), self._read_tree)
            room = extremes_place(setting.area)
            picture.extend(
                button_row([button], room.at_most(room.w, theme.ACTION_HEIGHT), setting.canvas)
            )

    def _read_tree(self) -> None:
        if isinstance(self.game, PickACard):
            self.timeline.finish()
            self.show_more(self.game.read_tree())

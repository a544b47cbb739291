"""Playing Pick A Card, and asking its tree for the highest and lowest card."""

from typing import ClassVar

from cardgui.gui.games.pick_a_card.structures import PickACardStructures
from cardgui.gui.games.pick_a_card.table import PickACardTable, extremes_places
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.play_scene import PlayScene
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Button, Look, Picture
from cardgui.gui.ui.widgets import button_row
from cardgui.model.core.steps import Step
from cardgui.model.games.pick_a_card.rules import PickACardView
from cardgui.words.games.pick_a_card import play as words


class PickACardScene(PlayScene[PickACardView]):
    game_words, game_structures = words.WORDS, PickACardStructures
    game_table: ClassVar[PickACardTable] = PickACardTable()

    def deal_anew(self) -> bool:
        """The rules are set out until a game has been played. After that they are in Help."""
        is_new = not (self.play or self.session.store.outcomes(self._rules).total())
        self.table = table = type(self.game_table)(with_rules=is_new)
        if is_new:
            self.session.say(type(table).how_to_play(), *words.values())
        return super().deal_anew()

    def _offers_extremes(self, step: Step[PickACardView]) -> bool:
        return bool(step.result and self.game.result) and self.game.view.tree.highest is None

    def surround(self, index: int) -> Surround:
        """Enter reads the tree first, and only then plays again."""
        usual = super().surround(index)
        if not self._offers_extremes(self.steps[index]):
            return usual
        [again] = usual.actions
        keys = tuple(key for key in again.keys if key != "Enter")
        return usual._replace(actions=[again._replace(look=Look.PLAIN, keys=keys)])

    def add_extras(self, step: Step[PickACardView], layout: Layout, picture: Picture) -> None:
        if not self._offers_extremes(step):
            return
        *cards, room = extremes_places(layout.area)
        button = Button("extremes", words.SEE_EXTREMES(), ("2", "Enter"), self._read_tree)
        room = room.at_most(room.w, theme.ACTION_HEIGHT)
        picture.extend(button_row([button._replace(look=Look.PRIMARY)], room, layout.canvas))
        for (end, (_, name)), box in zip(words.EXTREMES.items(), cards, strict=True):
            card = Button(
                end, name(), (), self._read_tree, look=Look.AREA, detail=words.FACE_DOWN()
            )
            picture.add(card.at(box.inset(theme.THIN)))

    def _read_tree(self) -> None:
        self.timeline.finish()
        self.game.epilogue()
        self.show_new_steps()

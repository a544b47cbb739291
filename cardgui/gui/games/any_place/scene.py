"""Playing Any Place."""

from cardgui.gui.games.any_place.table import AnyPlaceTable
from cardgui.gui.games.trick.numbers import TypedNumber
from cardgui.gui.games.trick.scene import TrickScene
from cardgui.gui.playback.arrangement import Surround
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words.games.any_place import play as words


class AnyPlaceScene(TypedNumber[CardTrickView], TrickScene):
    game_words, game_table, is_sibling = words.WORDS, AnyPlaceTable(), True
    explanation = staticmethod(words.explanation)
    numbered_move, number_name = "place", words.PLACE

    def surround(self, index: int) -> Surround:
        usual = super().surround(index)
        return usual._replace(actions=self.typed_move() or usual.actions)

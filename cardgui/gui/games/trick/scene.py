"""Playing the 21 Card Trick. Its secret is offered only after the reveal."""

from cardgui.gui.games.trick.explanation import ExplanationScene
from cardgui.gui.games.trick.magician import MagicianScene
from cardgui.gui.games.trick.structures import TrickStructures
from cardgui.gui.games.trick.table import TrickTable, reveal_places
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.play_scene import PlayScene
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Button, Look, Picture
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.steps import Step
from cardgui.model.games.trick.magician import Lesson
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words.games.trick import lessons
from cardgui.words.games.trick.magician import GUIDED
from cardgui.words.games.trick.play import UNDO_ANSWER, WORDS

BUTTON_WIDTH = 290


class TrickScene(PlayScene[CardTrickView]):
    game_words, game_table, game_structures = WORDS, TrickTable(), TrickStructures
    explanation = staticmethod(lessons.explanation)

    def surround(self, index: int) -> Surround:
        usual = super().surround(index)
        if self.steps[index].result or not self.game.moves:
            return usual
        return usual._replace(left=[*usual.left, self._undo])

    @property
    def _undo(self) -> Button:
        return tool("undo", UNDO_ANSWER(), "U", self.take_back, "Backspace")

    def add_extras(self, step: Step[CardTrickView], layout: Layout, picture: Picture) -> None:
        if not (step.result and self.game.result):
            return
        buttons = (
            Button("explain", lessons.question(step.view)(), ("W",), self._explain),
            Button("magician", GUIDED(), ("B",), self._teach),
        )
        _, place, _, room = reveal_places(layout.area)
        if not step.view.revealed:
            below = place.inset(theme.SMALL).rows(2)[1].at_most(BUTTON_WIDTH, theme.TOOL_HEIGHT)
            picture.add(self._undo._replace(look=Look.PLAIN, box=below))
        room = room.at_most(BUTTON_WIDTH, 2 * theme.ACTION_HEIGHT)
        picture.extend(map(Button.at, buttons, room.rows(len(buttons), theme.SMALL)))

    def _explain(self) -> None:
        self.session.open(ExplanationScene(self.session, self.game.steps, self.explanation))

    def _teach(self) -> None:
        self.session.open(MagicianScene(self.session, Lesson(self.game.view.spread.size)))

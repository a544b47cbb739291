"""Playing Twenty-One, with the tally and, if asked for, the coach."""

from cardgui.gui.classroom.shuffle_demo import ShuffleScene
from cardgui.gui.games.twenty_one.coach import Coached
from cardgui.gui.games.twenty_one.places import places
from cardgui.gui.games.twenty_one.structures import ArrayStructures
from cardgui.gui.games.twenty_one.table import TwentyOneTable
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.play_scene import PlayScene
from cardgui.gui.playback.replay_scene import ReplayScene
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Label, Picture
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.game import LOSS, WIN
from cardgui.model.core.steps import Step
from cardgui.model.games.twenty_one.rules import TwentyOneView
from cardgui.words.games.twenty_one.play import NOT_COUNTED, TALLY, WORDS
from cardgui.words.games.twenty_one.structures import WATCH_THE_SHUFFLE


class CoachedReplay(Coached, ReplayScene):
    pass


class TwentyOneScene(Coached, PlayScene[TwentyOneView]):
    game_words, game_table, game_structures = WORDS, TwentyOneTable(), ArrayStructures
    replay_scene = CoachedReplay
    typed_words = (*PlayScene.typed_words, "HIT", "STAY", "STAND")

    def surround(self, index: int) -> Surround:
        watch = tool("watch the shuffle", WATCH_THE_SHUFFLE(), "W", self._watch_the_shuffle)
        return super().surround(index)._replace(in_structures=[watch])

    def _watch_the_shuffle(self) -> None:
        self.session.open(ShuffleScene(self.session))

    def on_move(self) -> None:
        if self.game.result and not self.play.practice:
            self.session.tallies[self.game.name][self.game.result] += 1
        super().on_move()

    def add_extras(self, step: Step[TwentyOneView], layout: Layout, picture: Picture) -> None:
        super().add_extras(step, layout, picture)
        # This game's result is counted when it is made, but must not show before its cards.
        unseen = None if step.result else self.game.result
        tally = self.session.tallies[self.game.name]
        won, lost = (tally[result] - (result == unseen) for result in (WIN, LOSS))
        text = NOT_COUNTED() if self.play.practice else TALLY(won=won, lost=lost)
        picture.add(Label(text, places(layout.area).tally, ink=theme.MUTED))

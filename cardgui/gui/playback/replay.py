"""The source of steps for a game from the history."""

from collections.abc import Callable
from dataclasses import replace

from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.recording import Recording
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.game import Game
from cardgui.model.core.steps import View
from cardgui.words import screens as words
from cardgui.words.game import GameWords

TIME_TO_CHOOSE = 1.1


class Replay(Recording[View]):
    """Shows a game again from its deal. `practise` sits the player down to that same deal."""

    def __init__(
        self,
        scene: TableScene[View],
        game: Game[View],
        game_words: GameWords,
        practise: Callable[[], None],
    ) -> None:
        super().__init__(scene)
        self.game = game
        self._game_words = game_words
        self._practise = practise
        self._choices = set(game.moved_at)
        scene.narration = replace(game_words, title=self._title)
        if game.result:
            game.epilogue()
        scene.show(game.steps, start=0)

    def _title(self) -> str:
        return words.REPLAY_TITLE(game=self._game_words.short_title())

    def add_controls(self, index: int, surround: Surround) -> None:
        super().add_controls(index, surround)
        surround.top.append(tool("play this deal", words.PLAY_THIS_DEAL(), "P", self._practise))

    def go_to_move(self, number: int) -> None:
        """Stop where that move, counted from 0, is about to be made."""
        timeline = self.scene.timeline
        timeline.reset(self.game.moved_at[number], timeline.last)
        timeline.paused = True
        self.scene.refresh()

    def pace(self, index: int, motion: Motion) -> Motion:
        """Where the player stopped to choose, the replay stops for a moment too."""
        if index in self._choices:
            return motion._replace(gap=max(motion.gap, TIME_TO_CHOOSE))
        return motion

    def prompt(self, index: int) -> str:
        return words.replay_prompt(self.game, index, self._game_words.move_name)

    def spoken(self, index: int) -> str:
        """The prompt stays the same for many steps, so it is said only at a choice and the end."""
        is_worth_saying = index in self._choices or index == self.scene.timeline.last
        return self.prompt(index) if is_worth_saying else ""

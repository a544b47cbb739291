"""A game from the history, played again on its table."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.structures import Structures
from cardgui.gui.playback.table import Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.playback.watch_scene import WatchScene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.game import Game
from cardgui.words import screens as words
from cardgui.words.game import GameWords

TIME_TO_CHOOSE = 1.1


class ReplayScene(WatchScene[Any]):
    def __init__(
        self,
        session: Session,
        game_words: GameWords,
        table: Table[Any],
        structures: Structures[Any] | None,
        game: Game[Any],
        play_again: Callable[[], None],
    ) -> None:
        def title() -> str:
            return words.REPLAY_TITLE(game=game_words.short_title())

        super().__init__(session, replace(game_words, title=title), table, structures)
        self.game, self._choices = game, set(game.moved_at)
        self._play_again, self._move_name = play_again, game_words.move_name
        if game.result:
            game.epilogue()
        self.show(game.steps, start=0)

    def surround(self, index: int) -> Surround:
        play = tool("play this deal", words.PLAY_THIS_DEAL(), "P", self._play_again)
        return super().surround(index)._replace(top=[play])

    def go_to_move(self, number: int) -> None:
        """Stop where that move, counted from 0, is about to be made."""
        self.timeline.reset(self.game.moved_at[number], self.timeline.last)
        self.timeline.paused = True
        self.refresh()

    def motion(self, index: int) -> Motion:
        """Where the player stopped to choose, the replay stops for a moment too."""
        motion = super().motion(index)
        if index in self._choices:
            return motion._replace(gap=max(motion.gap, TIME_TO_CHOOSE))
        return motion

    def prompt(self, index: int) -> str:
        return words.replay_prompt(self.game, index, self._move_name)

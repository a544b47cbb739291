"""Playing Open Cards. The rules run on to the next pick, but the table waits at the four."""

from cardgui.gui.games.open_cards.table import OpenCardsTable
from cardgui.gui.games.pick_a_card.scene import PickACardScene
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.ui.picture import Button, Look
from cardgui.model.games.pick_a_card.rules import RoundKind
from cardgui.storage.plays import Play
from cardgui.words.games.open_cards import play as words


class OpenCardsScene(PickACardScene):
    game_words, game_table, is_sibling = words.WORDS, OpenCardsTable(), True

    def _next_wait(self, start: int) -> int:
        """How many of the game's steps to show, if those before `start` have been."""
        steps = enumerate(self.game.steps[start:], start + 1)
        waits = (count for count, step in steps if step.event.kind is RoundKind.LEFT_SHOWN)
        return next(waits, len(self.game.steps))

    def show_new_steps(self) -> None:
        shown = len(self.steps) - self.timeline.first
        self.show_more(self.game.steps[shown : self._next_wait(shown)])

    def steps_to_resume(self, play: Play) -> int:
        """The player may not have seen the last four."""
        return self._next_wait(play.game.moved_at[-1] + 1 if play.game.moves else 0)

    def surround(self, index: int) -> Surround:
        usual, step = super().surround(index), self.steps[index]
        if (
            step.event.kind is RoundKind.LEFT_SHOWN
            and step.view.version
            and index == len(self.steps) - 1
        ):
            label = words.GO_ON if step.view.is_decided else words.SEND_BACK[step.view.version]
            go_on = Button(
                "go on", label(), ("Enter", "Space"), self.show_new_steps, look=Look.PRIMARY
            )
            usual = usual._replace(actions=[go_on])
        return usual._replace(has_long_prompts=True)

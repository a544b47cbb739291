"""The source of steps for a game that is played but not saved, such as a drill or a lesson."""

from collections.abc import Callable
from typing import Generic

from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.source import Source
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.ui import results
from cardgui.model.core.game import Game
from cardgui.model.core.steps import Kind, Step, View
from cardgui.words.common import PLAY_AGAIN
from cardgui.words.controls import HOW_TO_GO_ON


def _never(step: object) -> bool:
    return False


class LiveGame(Source, Generic[View]):
    """Turns presses into moves, and shows the steps that follow. A part sets its `game`.

    After a step that it `waits_at`, it hands over no more until `go_on` is called.
    """

    game: Game[View]

    def __init__(
        self, scene: TableScene[View], waits_at: Callable[[Step[View]], bool] = _never
    ) -> None:
        self.scene = scene
        self._waits_at = waits_at
        self._reacted_to: Step[View] | None = None

    def is_waiting_at(self, step: Step[View]) -> bool:
        """Whether the steps stop here until `go_on` is called."""
        return step is self.scene.steps[-1] and self._waits_at(step)

    def is_over_at(self, step: Step[View]) -> bool:
        """Whether this step ends the game. The end of the last game, still on show, does not."""
        return step.result is not None and self.game.result is not None

    def add_controls(self, index: int, surround: Surround) -> None:
        surround.actions += self.scene.table.moves(self.scene.steps[index].view)

    def make_move(self, move: str) -> bool:
        if move not in self.game.legal_moves():
            return False
        self.scene.session.say(self.scene.narration.confirmation(self.game.view, move))
        self.game.apply(move)
        self.after_move()
        return True

    def after_move(self) -> None:
        """The game has new steps."""
        self.go_on()

    def go_on(self) -> None:
        """Hand the scene the steps that it lacks, as far as the next wait."""
        start = len(self.scene.steps) - self.scene.timeline.first
        self.scene.show_more(self.game.steps[start : self.next_wait(start)])

    def next_wait(self, start: int) -> int:
        """How many of the game's steps to show, if those before `start` have been."""
        for index in range(start, len(self.game.steps)):
            if self._waits_at(self.game.steps[index]):
                return index + 1
        return len(self.game.steps)

    def skip(self) -> None:
        self.scene.session.speaker.hush()
        self.scene.timeline.finish()

    def hint(self) -> str:
        step = self.scene.steps[-1]
        return HOW_TO_GO_ON() if step.result else self.scene.narration.hint(step)

    def prompt(self, index: int) -> str:
        return self.scene.narration.prompt(self.scene.steps[index])

    def say_prompt(self) -> None:
        """Tell a screen reader what the player can do now."""
        narration = self.scene.narration
        prompt = narration.spoken_prompt or narration.prompt
        step = self.scene.steps[-1]
        if text := prompt(step):
            self.scene.session.say(text)
        elif step.result:
            self.scene.session.say(PLAY_AGAIN())  # Those who can see it have the button.

    def on_land(self, index: int) -> None:
        self._react(self.scene.steps[index])
        if index == self.scene.timeline.last:
            self.say_prompt()

    def _react(self, step: Step[View]) -> None:
        """Greet a result, though not again if the player steps back over it."""
        reaction = self.scene.table.reaction(step)
        if reaction is None and step.event.kind is Kind.GAME_OVER and step.result:
            reaction = results.finale(self.game.outcomes[step.result], self.scene.picture())
        if reaction and step is not self._reacted_to:
            self._reacted_to = step
            cause = self.scene.picture().climax or self.scene.canvas.whole
            self.scene.session.sound(reaction.sound)
            self.scene.session.effects.react(reaction, (cause.cx, cause.cy))

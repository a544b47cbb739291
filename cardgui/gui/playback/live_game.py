"""The source of steps for a game that is played but not saved, such as a drill or a lesson."""

from typing import Generic

from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.source import Source
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.ui.effects import Reaction
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.game import DRAW, LOSS, WIN, Game
from cardgui.model.core.steps import Kind, Step, View
from cardgui.words.controls import HOW_TO_GO_ON

USUAL_REACTIONS = {
    WIN: Reaction(Sound.WIN, sparkle=1),
    LOSS: Reaction(Sound.LOSS),
    DRAW: Reaction(Sound.TIE),
}


class LiveGame(Source, Generic[View]):
    """Turns presses into moves, and shows the steps that follow. A part sets its `game`."""

    game: Game[View]

    def __init__(self, scene: TableScene[View]) -> None:
        self.scene = scene
        self._reacted_to: Step[View] | None = None

    def is_over_at(self, step: Step[View]) -> bool:
        """Whether this step ends the game. The end of the last game, still on show, does not."""
        return step.result is not None and self.game.result is not None

    def add_controls(self, index: int, surround: Surround) -> None:
        surround.actions += self.scene.table.moves(self.scene.steps[index].view)

    def make_move(self, move: str) -> bool:
        if move not in self.game.legal_moves():
            return False
        self.game.apply(move)
        self.after_move()
        return True

    def after_move(self) -> None:
        """The game has new steps."""
        self.scene.show_more(self.game.steps[self.steps_handed_over :])

    @property
    def steps_handed_over(self) -> int:
        """How many of this game's steps the scene has been given."""
        return len(self.scene.steps) - self.scene.timeline.first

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
        self.scene.session.say(prompt(self.scene.steps[-1]))

    def on_land(self, index: int) -> None:
        self._react(self.scene.steps[index])
        if index == self.scene.timeline.last and not self.is_saving:
            self.say_prompt()

    def _react(self, step: Step[View]) -> None:
        """Greet a result, though not again if the player steps back over it."""
        reaction = self.scene.table.reaction(step)
        if reaction is None and step.event.kind is Kind.GAME_OVER and step.result:
            reaction = USUAL_REACTIONS[self.game.outcomes[step.result]]
        if reaction and step is not self._reacted_to:
            self._reacted_to = step
            cause = self.scene.picture().climax or self.scene.canvas.whole
            self.scene.session.sound(reaction.sound)
            self.scene.session.effects.react(reaction, (cause.cx, cause.cy))

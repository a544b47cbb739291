"""A table at which presses become moves."""

from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.ui.effects import Reaction
from cardgui.gui.ui.picture import Button
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.game import DRAW, LOSS, WIN, Game
from cardgui.model.core.steps import Kind, Step, View
from cardgui.words.controls import HOW_TO_GO_ON

USUAL_REACTIONS = {
    WIN: Reaction(Sound.WIN, sparkle=1),
    LOSS: Reaction(Sound.LOSS),
    DRAW: Reaction(Sound.TIE),
}


class GameScene(TableScene[View]):
    game: Game[View]
    typed_words: tuple[str, ...] = ("YES", "NO")
    _reacted_to: Step[View] | None = None
    _hint: tuple[Step[View], str] | None = None

    def press(self, button: Button) -> None:
        self._hint = None
        if button.move in self.game.legal_moves():
            self.game.apply(button.move)
            self.on_move()
        else:
            super().press(button)

    def on_move(self) -> None:
        self.show_new_steps()

    def show_new_steps(self) -> None:
        self.show_more(self.game.steps[len(self.steps) - self.timeline.first :])

    def say_prompt(self) -> None:
        self.session.say((self.narration.spoken_prompt or self.narration.prompt)(self.steps[-1]))

    def hint(self) -> None:
        step = self.steps[-1]
        self._hint = step, HOW_TO_GO_ON() if step.result else self.narration.hint(step)
        self.session.say(self._hint[1])
        self.refresh()

    def prompt(self, index: int) -> str:
        is_hinted = self._hint and self._hint[0] is self.steps[index]
        return self._hint[1] if self._hint and is_hinted else super().prompt(index)

    def on_land(self, index: int) -> None:
        super().on_land(index)
        step = self.steps[index]
        reaction = self.table.reaction(step)
        if step.event.kind is Kind.GAME_OVER and step.result:
            reaction = reaction or USUAL_REACTIONS[self.game.outcomes[step.result]]
        if reaction and step is not self._reacted_to:
            self._reacted_to, cause = step, self.picture().climax or self.canvas.whole
            self.session.sound(reaction.sound)
            self.session.effects.react(reaction, (cause.cx, cause.cy))
        if index == self.timeline.last and not self.is_saving:
            self.say_prompt()

"""Choosing one of many numbered moves by typing its number."""

from cardgui.gui.playback.game_scene import GameScene
from cardgui.gui.ui.picture import Button, Look
from cardgui.model.core.steps import View
from cardgui.words.phrases import Phrase


class TypedNumber(GameScene[View]):
    """Name this before the kind of scene that it joins."""

    numbered_move: str
    number_name: Phrase
    _number = 0

    def _is_legal(self, number: int) -> bool:
        return f"{self.numbered_move} {number}" in self.game.legal_moves()

    def type_key(self, key: str) -> bool:
        if self.is_behind or not self._is_legal(1):
            return False
        if key == "Backspace" and self._number:
            self._number //= 10
        elif key.isdigit():
            longer = 10 * self._number + int(key)
            self._number = longer if self._is_legal(longer) else int(key)
        else:
            return False
        self.session.say(*(button.label for button in self.typed_move()))
        self.refresh()
        return True

    def on_move(self) -> None:
        self._number = 0
        super().on_move()

    def typed_move(self) -> list[Button]:
        if not self._is_legal(self._number):
            return []
        label, move = (
            type(self).number_name(place=self._number),
            f"{self.numbered_move} {self._number}",
        )
        return [Button("typed", label, ("Enter",), move=move, look=Look.PRIMARY)]

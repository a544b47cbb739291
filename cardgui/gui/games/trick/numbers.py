"""The part that lets a player choose one of many numbered moves by typing its number."""

from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.live_game import LiveGame
from cardgui.gui.playback.part import Part
from cardgui.gui.ui.picture import Button, Look
from cardgui.model.core.steps import Step, View
from cardgui.words.phrases import Phrase

TYPED = "typed"


class TypedNumber(Part[View]):
    """With the verb "place", typing 1 and 4 offers the move "place 14", which Enter makes."""

    def __init__(self, source: LiveGame[View], verb: str, label: Phrase) -> None:
        self._source = source
        self._scene = source.scene
        self._verb = verb
        self._label = label
        self._number = 0
        self._typed_at: Step[View] | None = None

    def _is_legal(self, number: int) -> bool:
        return f"{self._verb} {number}" in self._source.game.legal_moves()

    def _number_at(self, step: Step[View]) -> int:
        return self._number if step is self._typed_at else 0

    def type_key(self, key: str) -> bool:
        if self._scene.is_behind or not self._is_legal(1):
            return False
        step = self._scene.shown_step
        number = self._number_at(step)
        if key == "Backspace" and number:
            number //= 10
        elif key.isdigit():
            longer = 10 * number + int(key)
            number = longer if self._is_legal(longer) else int(key)
        else:
            return False
        self._number = number
        self._typed_at = step
        if self._is_legal(number):
            self._scene.focus = TYPED  # Enter presses what has the focus, and a reader names it.
        self._scene.refresh()
        return True

    def add_controls(self, step: Step[View], surround: Surround) -> None:
        number = self._number_at(step)
        if self._is_legal(number):
            label = self._label(place=number)
            move = f"{self._verb} {number}"
            surround.actions.append(Button(TYPED, label, ("Enter",), move=move, look=Look.PRIMARY))

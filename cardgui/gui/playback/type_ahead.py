"""Keys that a teacher types while the steps of a chosen deal are still being explained."""

from collections import deque
from typing import Generic

from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.ui.picture import Button
from cardgui.model.core.steps import View
from cardgui.storage.plays import Play

SKIP_KEY = "Space"


class TypeAhead(Generic[View]):
    """Keeps each key until the cards are at rest, and then presses it.

    It does so only in practice. In a game that counts, nobody moves on a card not yet seen.
    """

    def __init__(self, scene: TableScene[View]) -> None:
        self._scene = scene
        self._keys: deque[str] = deque()
        self._play: Play | None = None  # The game that the keys were meant for

    def keep(self, key: str) -> bool:
        """Returns False for a key that need not wait, such as Pause's."""
        scene = self._scene
        is_practice = scene.play is not None and scene.play.practice
        is_running = scene.is_behind and not scene.timeline.paused
        if not (is_practice and is_running) or key == SKIP_KEY or self._is_for_a_tool(key):
            return False
        self._drop_an_old_games_keys()
        self._keys.append(key)
        return True

    def press_what_is_due(self) -> None:
        """Call it in every frame."""
        scene = self._scene
        self._drop_an_old_games_keys()
        while self._keys and not scene.is_behind:
            key = self._keys.popleft()
            button = next((button for button in self._buttons if key in button.keys), None)
            if button:
                scene.press(button)
                scene.session.refresh()

    @property
    def _buttons(self) -> list[Button]:
        return [button for button in self._scene.picture().buttons if button.enabled]

    def _is_for_a_tool(self, key: str) -> bool:
        tools = [button for button in self._buttons if button.action]
        if key == "Enter":
            return any(tool.id == self._scene.focus for tool in tools)
        return any(key in tool.keys for tool in tools)

    def _drop_an_old_games_keys(self) -> None:
        if self._play is not self._scene.play:
            self._play = self._scene.play
            self._keys.clear()

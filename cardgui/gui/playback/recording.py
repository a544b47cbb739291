"""The source of steps that are already settled, and are watched with pause, step and speed."""

from typing import Generic

from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.source import Source
from cardgui.gui.playback.table_scene import TableScene
from cardgui.model.core.steps import View


class Recording(Source, Generic[View]):
    """Whoever makes one gives the steps to the scene."""

    is_watched = True

    def __init__(self, scene: TableScene[View]) -> None:
        self.scene = scene

    def add_controls(self, index: int, surround: Surround) -> None:
        can_restart = len(self.scene.steps) > 1
        surround.actions += self.scene.transport.buttons(index, can_restart)

    def prompt(self, index: int) -> str:
        return self.scene.narration.prompt(self.scene.steps[index])

    def spoken(self, index: int) -> str:
        """What a screen reader is told as this step lands."""
        return self.prompt(index)

    def on_land(self, index: int) -> None:
        if sentence := self.spoken(index):
            self.scene.session.say(sentence)

    def skip(self) -> None:
        """The motion is what the player came for, so a stray click or key only pauses it."""
        self.scene.timeline.paused = True
        self.scene.timeline.settle()
        self.scene.refresh()

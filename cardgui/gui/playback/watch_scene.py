"""A scene for watching steps that are already settled, with pause, step and speed."""

from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.ui.picture import Button, Picture
from cardgui.model.core.steps import Step, View


class WatchScene(TableScene[View]):
    is_watched = True

    def surround(self, index: int) -> Surround:
        return Surround(self.transport.buttons(index, can_restart=True))

    def add_extras(self, step: Step[View], layout: Layout, picture: Picture) -> None:
        """The table is the one that is played on, but here its moves cannot be made."""
        picture.fixed = [
            item._replace(enabled=False) if isinstance(item, Button) else item
            for item in picture.fixed
        ]

    def skip(self) -> None:
        """The motion is what the player came for, so a stray click or key only pauses it."""
        self.timeline.paused = True
        self.timeline.settle()
        self.refresh()

    def on_land(self, index: int) -> None:
        super().on_land(index)
        if self._structures is None:
            self.session.say(self.spoken(index))

    def spoken(self, index: int) -> str:
        return self.prompt(index)

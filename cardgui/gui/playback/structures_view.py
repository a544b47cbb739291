"""The part that shows a game's data structures beside its table."""

from collections.abc import Callable

from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.structures import Structures
from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.playback.type_ahead import TypeAhead
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.picture import Button, Picture, Tip
from cardgui.gui.ui.widgets import toggle
from cardgui.model.core.steps import Step, View
from cardgui.words.controls import STRUCTURES, STRUCTURES_TIP
from cardgui.words.structures import WHOLE_WINDOW


class _Size:
    """A teacher who has enlarged the view finds it so at the next table too."""

    is_enlarged = False


def put_the_view_away(session: Session) -> None:
    """Turn it off at every table, and have it open at its usual size."""
    session.kept(_Size).is_enlarged = False
    session.change(structures=False)


class StructuresView(Part[View]):
    """A switch in the bar and, while it is on, a panel. `tools` makes more buttons for that."""

    def __init__(
        self,
        scene: TableScene[View],
        structures: Structures[View],
        tools: Callable[[], list[Button]] = list,
    ) -> None:
        self._scene = scene
        self._structures = structures
        self._tools = tools
        self._size = scene.session.kept(_Size)
        self._type_ahead = TypeAhead(scene)

    @property
    def _is_on(self) -> bool:
        return self._scene.session.settings.structures

    @property
    def explains_steps(self) -> bool:
        return self._is_on

    def pace(self, step: Step[View], motion: Motion) -> Motion:
        return self._structures.motion(step, motion) if self._is_on else motion

    def type_key(self, key: str) -> bool:
        return self._is_on and self._type_ahead.keep(key)

    def advance(self) -> None:
        self._type_ahead.press_what_is_due()

    def on_land(self, step: Step[View]) -> None:
        if self._is_on:
            caption = self._structures.caption(step)
            self._scene.session.say(f"{caption.text} {caption.cost}".strip())

    def add_controls(self, step: Step[View], surround: Surround) -> None:
        surround.right.append(toggle("structures", STRUCTURES(), "X", self._is_on, self._switch))
        surround.has_structures = self._is_on
        if self._is_on and self._size.is_enlarged:
            surround.is_all_structures = True
            surround.on_escape = self._switch_size

    def add_on_top(self, index: int, layout: Layout, picture: Picture) -> None:
        if not self._is_on:
            _explain_switch(picture)
            return
        scene = self._scene
        # A recording has these in the bar already.
        transport = [] if scene.is_watched else scene.transport.buttons(index, can_restart=False)
        enlarge = toggle("enlarge", WHOLE_WINDOW(), "E", self._size.is_enlarged, self._switch_size)
        tools = [*self._tools(), enlarge]
        self._structures.add_panel(picture, scene.steps, index, layout, tools, transport)

    def _switch(self) -> None:
        self._scene.session.flip("structures")
        if not (self._is_on or self._scene.is_watched):
            # Pause and step have gone with the panel, so the table catches up.
            self._scene.timeline.paused = False
            self._scene.timeline.finish()

    def _switch_size(self) -> None:
        self._size.is_enlarged = not self._size.is_enlarged


def _explain_switch(picture: Picture) -> None:
    for button in picture.buttons:
        if button.id == "structures":
            picture.tips.append(Tip(STRUCTURES_TIP(), button.id, button.box))

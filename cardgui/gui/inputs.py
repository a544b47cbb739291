"""Turns clicks, keys and a screen reader's requests into presses of a scene's buttons."""

from cardgui.gui import focus, keys
from cardgui.gui.geometry import Box, Point
from cardgui.gui.picture import Button, Role
from cardgui.gui.scene import Scene
from cardgui.gui.session import Session


class Inputs:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.pointer: Point | None = None
        self.uses_keyboard = False
        self.has_reader = False
        self._held: tuple[Scene, str] | None = None
        self._is_dragging = False

    @property
    def _buttons(self) -> list[Button]:
        return [button for button in self._session.scene.picture().buttons if button.enabled]

    @property
    def pointed_at(self) -> Button | None:
        if self.pointer is None:
            return None
        return next((b for b in reversed(self._buttons) if b.box.holds(self.pointer)), None)

    @property
    def pressed_id(self) -> str:
        button = self.pointed_at if self._held else None
        return button.id if button and self._held == (self._session.scene, button.id) else ""

    @property
    def shows_focus(self) -> bool:
        return self.uses_keyboard or self.has_reader

    def focused(self) -> focus.Stop | None:
        """The focus waits out an animation, in case its control comes back."""
        scene = self._session.scene
        stops = {stop.id: stop for stop in focus.stops(scene.picture(), self.has_reader)}
        if scene.focus not in stops and not scene.is_moving:
            scene.focus = focus.first_choice(self._buttons)
        return stops.get(scene.focus)

    @property
    def focus_box(self) -> Box | None:
        stop = self.focused() if self.shows_focus else None
        return stop.box if stop else None

    def move_pointer(self, point: Point | None) -> None:
        if self._is_dragging and point and self.pointer:
            self._session.scene.pan((point[0] - self.pointer[0], point[1] - self.pointer[1]))
        self.pointer = point

    def mouse_down(self, point: Point) -> None:
        self.pointer, self.uses_keyboard, self._held = point, False, None
        scene, button = self._session.scene, self.pointed_at
        self._is_dragging = button is None
        if button and not (button.move and scene.is_behind):
            self._held = scene, button.id
        else:
            self._press(button)

    def mouse_up(self, point: Point) -> None:
        """A click counts when press and release fall on the same button."""
        self.pointer = point
        button = self.pointed_at if self.pressed_id else None
        self.let_go()
        if button:
            self._press(button)

    def let_go(self) -> None:
        self._held, self._is_dragging = None, False

    def key(self, name: str) -> None:
        session = self._session
        if name == "F11" or (name == "Esc" and session.full_screen and not session.scene.is_dialog):
            session.toggle_full_screen()
        elif name == "M":
            session.toggle_mute()
        elif name in ("Tab", "Shift+Tab", *focus.ARROWS):
            self._move_focus(name)
        elif not session.scene.type_key(name) and name != keys.PASTE:
            self._press(self._button_for(name))

    def request(self, target: str, click: bool) -> None:
        """A screen reader focuses or presses something."""
        self._session.scene.focus = target
        if click:
            self._press(next((button for button in self._buttons if button.id == target), None))

    def _button_for(self, key: str) -> Button | None:
        if key in ("Enter", "Space") and self.shows_focus and (stop := self.focused()):
            button = next((button for button in self._buttons if button.id == stop.id), None)
            if button and button.role is not Role.FIELD:
                return button
        return next((button for button in self._buttons if key in button.keys), None)

    def _move_focus(self, key: str) -> None:
        scene = self._session.scene
        if scene.is_moving:
            self._press(None)
        if self.shows_focus and (stop := self.focused()):
            scene.focus = focus.moved(focus.stops(scene.picture(), self.has_reader), stop.id, key)
        self.uses_keyboard = True

    def _press(self, button: Button | None) -> None:
        """Nobody moves on a card that they have not seen: such input only ends the wait."""
        scene = self._session.scene
        self._session.effects.skip()
        if button is None:
            if scene.is_moving:
                scene.skip()
        elif button.move and scene.is_behind:
            scene.skip()
        else:
            # A focus that is not shown must not linger, to surprise whoever next presses Tab.
            scene.focus = scene.focus if self.shows_focus else ""
            self._held = None
            scene.press(button)
            self._session.refresh()

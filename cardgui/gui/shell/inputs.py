"""Turns clicks, keys and a screen reader's requests into presses of a scene's buttons."""

import math
import sys

from cardgui.gui.shell import focus
from cardgui.gui.shell.haste import STILL_WITHIN, Click, Clicks, Typing
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.outline import Entry, readings
from cardgui.gui.ui.picture import Button, Role
from cardgui.words import controls as words

REPEAT_KEY = "F5"
READING_KEYS = ("F6", "Shift+F6")
TOO_SOON_SECONDS = 1.5


class Inputs:
    """Knows where the pointer and the focus are, and what is being held or read."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.pointer: Point | None = None
        self.shows_focus = False
        # Some desktops say this of everybody, so alone it must change nothing that can be seen.
        self.has_reader = False
        self._uses_mouse = False
        self._uses_keyboard = False
        self._too_soon: tuple[Scene, str] | None = None
        self.due = math.inf  # When the word about a click that came too soon goes away
        self._reading: tuple[Scene, str] | None = None
        self._held: tuple[Scene, str] | None = None
        self._is_dragging = False
        self._pressed: tuple[Button, Point] | None = None
        self._carried: Button | None = None
        self._clicks = Clicks()
        self._typing = Typing()

    @property
    def _buttons(self) -> list[Button]:
        return [button for button in self._session.scene.picture().buttons if button.enabled]

    @property
    def pointed_at(self) -> Button | None:
        """The topmost button under the pointer."""
        if self.pointer is None:
            return None
        return next((b for b in reversed(self._buttons) if b.box.holds(self.pointer)), None)

    @property
    def pressed_id(self) -> str:
        """The id of the button that is held down with the pointer still on it, if any."""
        button = self.pointed_at if self._held else None
        return button.id if button and self._held == (self._session.scene, button.id) else ""

    @property
    def shows_keys(self) -> bool:
        """Whether every button shows its key: by the setting, or from a key press to a click."""
        return self._uses_keyboard or self._session.settings.shows_keys

    @property
    def too_soon(self) -> Button | None:
        """The button under the pointer, if the last click came before it could be taken."""
        button = self.pointed_at if self._too_soon else None
        return button if button and self._too_soon == (self._session.scene, button.id) else None

    @property
    def _knows_focus(self) -> bool:
        """Whether the player can see where the focus is, or may have been told."""
        return self.shows_focus or (self.has_reader and not self._uses_mouse)

    def _readings(self) -> list[Entry]:
        """Each list, followed by its items."""
        lists = readings(self._session.scene.picture(), self._session.scene.title)
        return [entry for whole in lists for entry in (whole, *whole.children)]

    def focused(self) -> focus.Stop | None:
        """The focus waits out an animation, in case its control comes back."""
        scene = self._session.scene
        if self._reading:
            if stop := next((s for s in self._readings() if (scene, s.id) == self._reading), None):
                return stop
            self._reading = None
        stops = {button.id: button for button in self._buttons}
        is_waiting = (scene.is_moving or scene.is_behind) and not scene.is_watched
        if scene.focus not in stops and not is_waiting:
            scene.focus = focus.first_choice(self._buttons)
        return stops.get(scene.focus)

    @property
    def focus_box(self) -> Box | None:
        """Where to draw the focus ring, if it is on show."""
        stop = self.focused() if self.shows_focus else None
        return stop.box if stop else None

    def note_time(self, now: float) -> None:
        """A frame is about to be drawn."""
        if now >= self.due:
            self._too_soon = None
            self.due = math.inf

    def note_frame(self, now: float) -> None:
        """The scene has been drawn, so the player can see its buttons from now on."""
        self._clicks.watch(self._session.scene, self._buttons, now)

    def move_pointer(self, point: Point | None) -> None:
        """The pointer has moved or, with None, has left the window."""
        if self._held and self._pressed and point and self._becomes_a_drag(*self._pressed, point):
            self._held = None
            self._is_dragging = True
        if self._is_dragging and point and self.pointer:
            self.pan((point[0] - self.pointer[0], point[1] - self.pointer[1]))
        if self._held and self._pressed and point:
            button, (x, y) = self._pressed
            if self._session.scene.drag(button, (point[0] - x, point[1] - y)):
                self._carried = button
        self.pointer = point

    def _becomes_a_drag(self, button: Button, start: Point, point: Point) -> bool:
        """Cards that lie bare on a table that can be dragged are dragged with it, not clicked."""
        can_pan = self._session.scene.picture().on_pan is not None
        return button.is_bare and can_pan and math.dist(start, point) > STILL_WITHIN

    def pan(self, by: Point) -> None:
        """Scroll whatever can be scrolled."""
        if on_pan := self._session.scene.picture().on_pan:
            on_pan(by)
            self._session.refresh()

    def mouse_down(self, point: Point, now: float) -> None:
        """Take hold of the button at this point. Anywhere else, skip the motion."""
        self.pointer = point
        self.shows_focus = False
        self._uses_mouse = True
        self._uses_keyboard = False
        self._too_soon = None
        self._held = None
        self._reading = None
        scene = self._session.scene
        button = self.pointed_at
        self._is_dragging = button is None
        click = self._clicks.judge(scene, button, point, now)
        if button and click is Click.MEANT:
            self._held = scene, button.id
            self._pressed = button, point
            return
        self._press(None)
        if button and click is Click.TOO_SOON:
            self._too_soon = scene, button.id
            self.due = now + TOO_SOON_SECONDS
            self._session.say(words.TOO_SOON())

    def mouse_up(self, point: Point) -> None:
        """A click counts when press and release fall on the same button.

        One that was carried off counts too, unless it is put down on another.
        """
        self.pointer = point
        button = self.pointed_at if self.pressed_id else None
        if self._carried and (button or not self.pointed_at):
            button = self._carried
            self._carried = None
        self.let_go()
        if button:
            self._press(button)

    def let_go(self) -> None:
        """End any press or drag, and put back what was carried."""
        if self._carried:
            self._session.scene.drag(self._carried, None)
        self._held = None
        self._carried = None
        self._is_dragging = False

    def key(self, name: str, now: float) -> None:
        """A key has been pressed. `name` is as a Button declares it, such as "H" or "Enter"."""
        session = self._session
        self._uses_keyboard = True
        self._too_soon = None
        if self._typing.goes_on(session.scene.typed_words, name, now):
            return
        if name == REPEAT_KEY:
            session.say_again()
            return
        if name in READING_KEYS and self.has_reader:
            self._read_on(name)
            return
        if self._reading and name in focus.ARROWS:
            self._read_item(1 if name in ("Down", "Right") else -1)
            return
        if self._reading:
            self._reading = None
            if name in ("Tab", "Shift+Tab", "Enter", "Space", "Esc"):
                return  # These only go back to the control that had the focus.
        is_at_menu = len(session.scenes) == 1
        if name == "F11" or (name == "Esc" and session.full_screen and is_at_menu):
            session.toggle_full_screen()
        elif name == "M":
            session.toggle_mute()
        elif name in ("Tab", "Shift+Tab", *focus.ARROWS):
            self._move_focus(name)
        elif not session.scene.type_key(name):
            button = self._button_for(name)
            if not (button or session.scene.is_moving or session.scene.is_behind):
                session.scene.hint()
            self._press(button)

    def request(self, target: str, click: bool) -> None:
        """A screen reader focuses or presses something."""
        scene = self._session.scene
        self.shows_focus = True
        self._reading = None
        if any(stop.id == target for stop in self._readings()):
            self._reading = scene, target
            return
        scene.focus = target
        if click:
            self._press(next((button for button in self._buttons if button.id == target), None))

    def _button_for(self, key: str) -> Button | None:
        stop = self.focused() if key in ("Enter", "Space") and self._knows_focus else None
        if isinstance(stop, Button) and stop.role is not Role.FIELD:
            self.shows_focus = True
            return stop
        return next((button for button in self._buttons if key in button.keys), None)

    def _move_focus(self, key: str) -> None:
        scene = self._session.scene
        was_waiting = self.focused() is None
        if scene.is_moving and not scene.is_watched:
            self._press(None)
        if (stop := self.focused()) is None:
            scene.focus = focus.first_choice(self._buttons)
        elif self._knows_focus and not was_waiting:
            scene.focus = focus.moved(self._buttons, stop.id, key)
        self.shows_focus = True

    def _read_on(self, key: str) -> None:
        """Visit the next thing that can only be read. Tab passes these by."""
        scene = self._session.scene
        if scene.is_moving:
            self._press(None)
        if not (lists := [entry for entry in self._readings() if entry.children]):
            return
        if current := self._list_being_read():
            self._reading = scene, focus.moved(lists, current.id, key)
        else:
            self._reading = scene, lists[0 if key == "F6" else -1].id
        self.shows_focus = True

    def _list_being_read(self) -> Entry | None:
        stop = self.focused()
        return next((it for it in self._readings() if stop in (it, *it.children)), None)

    def _read_item(self, by: int) -> None:
        if (whole := self._list_being_read()) and (stop := self.focused()):
            ids = [entry.id for entry in (whole, *whole.children)]
            place = min(max(ids.index(stop.id) + by, 0), len(ids) - 1)
            self._reading = self._session.scene, ids[place]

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
            scene.focus = scene.focus if self._knows_focus else ""
            self._held = None
            if button.move:
                self._clicks.forget()
            self._tell_new_state(button)
            scene.press(button)
            self._session.refresh()

    def _tell_new_state(self, button: Button) -> None:
        """A reader does this only for what has the focus, and Orca not even then for a choice."""
        has_focus = button.id == self._session.scene.focus
        if button.role is Role.TOGGLE and not has_focus:
            change = words.TURNED_OFF if button.checked else words.TURNED_ON
            self._session.say(change(control=button.label))
        elif button.role is Role.CHOICE and (sys.platform == "linux" or not has_focus):
            self._session.say(words.SELECTED(control=button.label))

"""Turns pygame's mouse and keyboard events into points on the canvas and names of keys."""

import pygame

from cardgui.gui.desktop import clipboard
from cardgui.gui.shell import keys
from cardgui.gui.shell.inputs import Inputs
from cardgui.gui.shell.session import Session
from cardgui.gui.shell.window import Window
from cardgui.gui.ui.geometry import Point

WHEEL_STEP = 50  # units, for each notch


class Devices:
    """The mouse and the keyboard. What they do goes to `inputs`."""

    def __init__(self, session: Session, window: Window, inputs: Inputs) -> None:
        self._session = session
        self._window = window
        self._inputs = inputs
        self.held_key = keys.HeldKey()

    def handle(self, event: pygame.Event, now: float) -> None:
        """Any other kind of event is ignored."""
        if event.type == pygame.MOUSEMOTION:
            self._inputs.move_pointer(self._point(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._inputs.mouse_down(self._point(event.pos), now)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._inputs.mouse_up(self._point(event.pos))
        elif event.type == pygame.MOUSEWHEEL:
            # A trackpad scrolls by fractions of a notch, which `x` and `y` leave out.
            self._inputs.pan((-event.precise_x * WHEEL_STEP, event.precise_y * WHEEL_STEP))
        elif event.type == pygame.KEYDOWN:
            self._key_down(event, now)
        elif event.type == pygame.WINDOWLEAVE:
            self._inputs.move_pointer(None)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._inputs.let_go()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            # Or an input method would take the letters. Windows heeds this only with focus.
            pygame.key.stop_text_input()

    def repeat_held_key(self, now: float) -> None:
        """Press a key again if it has been held for long enough."""
        name = self.held_key.repeat(now)
        if name == "Backspace":
            self._session.scene.type_key(name)  # It goes on erasing, but not undoing moves.
        elif name:
            self._inputs.key(name, now)

    def _key_down(self, event: pygame.Event, now: float) -> None:
        name = keys.key_name(event)
        if name is None:
            return
        self.held_key.press(event.key, name, now)
        if name == keys.PASTE:
            self._session.scene.paste(clipboard.pasted())
        else:
            self._inputs.key(name, now)

    def _point(self, position: Point) -> Point:
        per_unit = self._session.canvas.scale / self._window.pixels_per_point
        return position[0] / per_unit, position[1] / per_unit

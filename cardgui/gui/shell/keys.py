"""From a key event to the name that buttons declare, whatever the keyboard's layout."""

import math
import string

import pygame

from cardgui.gui.desktop import sdl

NAMED = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: "Space",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Del",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_F1: "F1",
    pygame.K_F2: "F2",
    pygame.K_F5: "F5",
    pygame.K_F6: "F6",
    pygame.K_F11: "F11",
}
KEYPAD = {getattr(pygame, f"K_KP_{digit}"): digit for digit in string.digits}
# By position: the top row of an AZERTY keyboard types & é " without Shift.
TOP_ROW = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in string.digits}
# What a US keyboard has in each place, for layouts such as Cyrillic, Greek and Hebrew.
US_KEYS = {getattr(pygame, f"KSCAN_{key.upper()}"): ord(key) for key in string.ascii_lowercase}
US_KEYS[pygame.KSCAN_SLASH] = pygame.K_SLASH
MODIFIERS = {
    *range(pygame.K_LCTRL, pygame.K_RGUI + 1),
    pygame.K_MODE,
    pygame.K_CAPSLOCK,
    pygame.K_NUMLOCK,
    pygame.K_INSERT,  # A screen reader's own modifier.
}
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
PASTE = "Paste"
OTHER = "Other"
# Text input is off, so "?" is told by the keys that have it above them on common layouts.
UNDER_QUESTION_MARK = {ord(sign) for sign in "/,ß'+"}
REPEATING = ("Backspace", "Tab", "Shift+Tab", "Left", "Right", "Up", "Down")
REPEAT_AFTER_SECONDS = 0.5
REPEAT_EVERY_SECONDS = 0.08


class HeldKey:
    """Repeats the few keys that should. pygame would repeat every key or none."""

    def __init__(self) -> None:
        self.due = math.inf
        self._key = 0
        self._name = ""

    def press(self, key: int, name: str, now: float) -> None:
        """This key has gone down, and takes over from any that is held."""
        self._key = key
        self._name = name
        self.due = now + REPEAT_AFTER_SECONDS if name in REPEATING else math.inf

    def repeat(self, now: float) -> str | None:
        """Its name, if it is time for another press."""
        if now < self.due:
            return None
        is_held = pygame.key.get_pressed()[self._key]
        self.due = now + REPEAT_EVERY_SECONDS if is_held else math.inf
        return self._name if is_held else None


def key_name(event: pygame.Event) -> str | None:
    """None for a key that must do nothing: a modifier, or any key pressed with one."""
    name = _plain_name(event)
    held = getattr(event, "mod", 0)
    if name == "V" and held & COMMAND and not held & pygame.KMOD_ALT:
        return PASTE
    if name == "Enter" and held & pygame.KMOD_ALT:
        return "F11"
    if held & (COMMAND | pygame.KMOD_ALT | pygame.KMOD_MODE) or event.key in MODIFIERS:
        return None
    return f"Shift+{name}" if name in ("Tab", "F6") and held & pygame.KMOD_SHIFT else name


def _plain_name(event: pygame.Event) -> str:
    key = event.key
    place = getattr(event, "scancode", 0)
    if place in US_KEYS and not _layout_has_latin_letters():
        key = US_KEYS[place]
    is_shifted = getattr(event, "mod", 0) & pygame.KMOD_SHIFT
    if key == pygame.K_QUESTION or (is_shifted and key in UNDER_QUESTION_MARK):
        return "?"
    if name := NAMED.get(key) or KEYPAD.get(key) or TOP_ROW.get(place):
        return name
    if pygame.K_a <= key <= pygame.K_z or pygame.K_0 <= key <= pygame.K_9:
        return chr(key).upper()
    return OTHER


def _layout_has_latin_letters() -> bool:
    return any(pygame.K_a <= sdl.key_at(place) <= pygame.K_z for place in US_KEYS)

"""Tells a screen reader's own commands from the game's keys.

Readers use Insert, the keypad's Insert and Caps Lock as others use Ctrl. So Insert+H is Orca's
help, and must not be a HIT.
"""

import sys

import pygame

KEYPAD = range(pygame.K_KP_DIVIDE, pygame.K_KP_PERIOD + 1)
# A release can be lost, to another window or to the reader. The keyboard must not stay dead.
LONGEST_HOLD_SECONDS = 4


class ReaderKeys:
    """Keeps track of which of the readers' modifiers are held down."""

    def __init__(self) -> None:
        self._pressed_at: dict[int, float] = {}

    def note(self, event: pygame.Event, now: float) -> None:
        """Give it every event, in order."""
        if event.type == pygame.KEYDOWN and _is_modifier(event):
            self._pressed_at[event.key] = now
        elif event.type == pygame.KEYUP:
            self._pressed_at.pop(event.key, None)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._pressed_at.clear()

    def is_with_modifier(self, press: pygame.Event, now: float) -> bool:
        """Whether this key was pressed while one of them was held."""
        others = [time for key, time in self._pressed_at.items() if key != press.key]
        return any(now - time < LONGEST_HOLD_SECONDS for time in others)


def is_for_review(press: pygame.Event) -> bool:
    """Whether Orca reviews the screen with this key. Other systems' readers keep theirs from us."""
    return sys.platform == "linux" and _is_keypad_without_numbers(press)


def _is_modifier(press: pygame.Event) -> bool:
    if press.key == pygame.K_KP_0:
        return _is_keypad_without_numbers(press)
    return press.key in (pygame.K_INSERT, pygame.K_CAPSLOCK)


def _is_keypad_without_numbers(press: pygame.Event) -> bool:
    return press.key in KEYPAD and not press.mod & pygame.KMOD_NUM

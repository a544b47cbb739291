"""Keeps the window, the session and the saved settings agreed on the window's state."""

import math

import pygame

from cardgui.gui.shell.session import Session
from cardgui.gui.shell.window import Window

# A desktop may resize the window first, and only then say that it is maximised or full screen.
SETTLING_SECONDS = 0.25
HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
REPAINTING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, *SHOWING)


class WindowKeeper:
    """Once the window has been left alone for a moment, at the time `due`, its place is saved."""

    def __init__(self, session: Session, window: Window) -> None:
        self._session = session
        self._window = window
        self.due = math.inf
        self.is_minimised = False
        self._is_coming_forward = False

    def come_forward(self, now: float) -> None:
        """The desktop may refuse. Then, after a moment, the window asks for attention instead."""
        self._window.come_forward()
        self._is_coming_forward = True
        self.due = now + SETTLING_SECONDS

    def handle(self, event: pygame.Event, now: float) -> None:
        """Any event that is not about the window is ignored."""
        if event.type in HIDING:
            self.is_minimised = True
        elif event.type in SHOWING:
            self.is_minimised = False
        if event.type in (*REPAINTING, pygame.WINDOWMOVED):
            self.due = now + SETTLING_SECONDS

    def follow_desktop(self, now: float) -> None:
        """Take note of what the desktop has done to the window."""
        if now >= self.due:
            self.due = math.inf
            self.remember()
            if self._is_coming_forward:
                self._is_coming_forward = False
                self._window.ask_for_attention()
        if self._window.is_full_screen != self._session.full_screen:
            self._session.toggle_full_screen()

    def remember(self) -> None:
        """Save the window's size and place, for the next start."""
        self._window.follow_manager()
        store = self._session.store
        store.save_settings(store.settings._replace(**self._window.changed_settings()))

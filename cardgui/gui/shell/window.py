"""The window on the desktop: its size, its icon and its pixels."""

import sys
from contextlib import suppress
from typing import Any

import pygame

from cardgui import APP_NAME
from cardgui.gui.desktop import sdl, x11
from cardgui.gui.desktop.display import open_display
from cardgui.gui.desktop.placement import LEAST_SIZE, opening_place
from cardgui.gui.render.art.faces import render_icon
from cardgui.storage.settings import Settings

USUAL_REFRESH_RATE = 60
ICON_SIZE = 256 if sys.platform == "darwin" else 64


def start_video() -> None:
    """Make pygame ready to open a window, or raise NoDisplayError."""
    open_display()
    pygame.font.init()


class Window:
    """It starts hidden, and appears with its first finished picture."""

    def __init__(self, settings: Settings) -> None:
        self._is_maximised = settings.maximised
        place = opening_place(settings.window, settings.position, sdl.usable_areas())
        self._place = place
        self.native = pygame.Window(
            APP_NAME, place.size, place.topleft, hidden=True, resizable=True, allow_high_dpi=True
        )
        self.native.minimum_size = min(place.w, LEAST_SIZE[0]), min(place.h, LEAST_SIZE[1])
        self.native.set_icon(render_icon(ICON_SIZE))
        self.is_shown = False
        self._has_hand = False

    @property
    def frame_seconds(self) -> float:
        """How long a frame lasts on the screen that the window is on."""
        return 1 / (sdl.refresh_rate(self.native) or USUAL_REFRESH_RATE)

    @property
    def surface(self) -> pygame.Surface:
        """The pixels to draw on. A resize replaces them."""
        return self.native.get_surface()

    @property
    def pixels_per_point(self) -> float:
        """On a HiDPI screen the surface is in pixels, but the mouse is in points."""
        return self.surface.width / max(1, self.native.size[0])

    @property
    def is_full_screen(self) -> bool:
        """Whether it fills the screen, by the player's choice or the desktop's."""
        return sdl.is_in_state(self.native, sdl.FULL_SCREEN)

    def present(self, areas: list[pygame.Rect]) -> None:
        """Put these parts of the surface on the screen."""
        if self.is_shown:
            sdl.present(self.native, areas)
            return
        self.is_shown = True
        self.native.show()
        sdl.present(self.native, areas)
        self._take_place()

    def _take_place(self) -> None:
        """On X11 the window would creep by its frame's width, and forget being maximised."""
        if not sdl.is_in_state(self.native, sdl.MAXIMISED):
            self.native.position = self._place.topleft
            # Never while hidden: on Windows that would show it before a screen reader is ready.
            if self._is_maximised:
                self.native.maximize()

    def come_forward(self) -> None:
        """Ask the desktop to put the window in front, with the keyboard."""
        if pygame.display.get_driver() == "x11":
            x11.bring_to_the_player(self.native.handle)
            return
        if sdl.is_in_state(self.native, sdl.MINIMISED):
            self.native.restore()
        self.native.focus()

    def ask_for_attention(self) -> None:
        """Flash in the task bar, or bounce in the Dock, unless the window has the keyboard."""
        if not self.native.focused:
            with suppress(pygame.error):  # Not every video driver can.
                self.native.flash(pygame.FLASH_UNTIL_FOCUSED)

    def follow_manager(self) -> None:
        """The desktop can enter or leave full screen by itself, and on X11 SDL does not notice."""
        if pygame.display.get_driver() == "x11":
            self.set_full_screen(x11.is_full_screen(self.native.handle))

    def changed_settings(self) -> dict[str, Any]:
        """How to open the window as it is now. A size that only fits this screen is left out."""
        if not self.is_shown or sdl.is_in_state(self.native, sdl.FULL_SCREEN | sdl.MINIMISED):
            return {}
        self._is_maximised = sdl.is_in_state(self.native, sdl.MAXIMISED)
        place = pygame.Rect(self.native.position, self.native.size)
        if self._is_maximised or place == self._place:
            return {"maximised": self._is_maximised}
        self._place = place
        return {"maximised": False, "window": place.size, "position": place.topleft}

    def set_full_screen(self, wanted: bool) -> None:
        """Enter or leave full screen, unless the window is as wanted already."""
        if wanted and not self.is_full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self.is_full_screen and not wanted:
            self.native.set_windowed()
            self._take_place()

    def show_hand(self, wanted: bool) -> None:
        """Make the mouse pointer a hand, or an arrow."""
        if wanted != self._has_hand:
            self._has_hand = wanted
            shape = pygame.SYSTEM_CURSOR_HAND if wanted else pygame.SYSTEM_CURSOR_ARROW
            with suppress(pygame.error):  # Not every video driver has cursors.
                pygame.mouse.set_cursor(shape)

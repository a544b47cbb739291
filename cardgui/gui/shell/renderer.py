"""Draws the session's scenes into the window."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pygame

from cardgui.gui.render.compositor import Compositor, Mark
from cardgui.gui.render.painter import Attention, Painter
from cardgui.gui.render.sprites import Sprites
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.easing import ease_out, phase
from cardgui.gui.ui.geometry import Canvas
from cardgui.words.controls import TOO_SOON
from cardgui.words.faults import NOT_SAVED

if TYPE_CHECKING:
    from cardgui.gui.shell.inputs import Inputs

# In a change of scene the old one has faded away by this point, and the new one fades in.
CHANGE_OVER = 0.3


class Renderer:
    """Has the painter turn the scenes' pictures into marks, and the compositor draw those."""

    def __init__(self, session: Session, wake: Callable[[], None]) -> None:
        self._session = session
        self.inputs: Inputs | None = None  # The menu is first drawn before there are any.
        self._wake = wake
        self.sprites = Sprites(wake)
        self.compositor = Compositor()
        self._painter = Painter(self.sprites, session.canvas, session.settings)
        self._size_drawn = (0, 0)
        self._felt: pygame.Surface | None = None
        self._leaving: Sequence[Mark] = ()

    def fit(self, surface: pygame.Surface) -> None:
        """Keep up with the window's size and the settings."""
        session = self._session
        old = self._painter
        canvas = Canvas.of(surface.size, session.text_scale)
        if canvas != session.canvas:
            session.canvas = canvas
            session.refresh()
            self.sprites.worker.forget_waiting()
            self._leaving = ()
        if (canvas, session.settings) != (old.canvas, old.settings):
            self._painter = Painter(self.sprites, canvas, session.settings)
        if old.settings.felt != session.settings.felt:
            self._felt = None

    def draw(self, surface: pygame.Surface) -> list[pygame.Rect]:
        """Returns the parts of the surface that changed."""
        self.fit(surface)
        self.sprites.take_delivery()
        self.sprites.is_size_changing = surface.size != self._size_drawn
        if self.sprites.is_size_changing:
            self._size_drawn = surface.size
            self._wake()  # If the size holds for one more frame, that one asks for the cards.
        felt = self._felt_for(surface)
        marks = self._faded(self._marks())
        if not self._session.store.is_saved:
            marks = [*marks, *self._painter.warning(NOT_SAVED())]
        changed = self.compositor.compose(surface, felt, marks)
        for spot in self._session.scene.upcoming_cards():
            self._painter.prepare(spot)
        self._painter.work_ahead()
        return changed

    def _felt_for(self, surface: pygame.Surface) -> pygame.Surface:
        """In a resize the middle of the old felt will do, if it is large enough."""
        if self._felt and self._felt.size == surface.size:
            return self._felt
        if self._felt and self.sprites.is_size_changing and not self.sprites.patient:
            whole = self._felt.get_rect()
            if whole.contains(middle := surface.get_rect(center=whole.center)):
                return self._felt.subsurface(middle)
        # The second core starts on the cards from the far end, while this one lays the felt.
        for spot in reversed(self._session.scene.picture().cards.values()):
            self._painter.prepare(spot)
        self.sprites.cache.fit_window(surface)
        self._felt = None  # Or there would be two in memory.
        self._felt = self._painter.felt(surface.size)
        return self._felt

    def _marks(self) -> list[Mark]:
        painter = self._painter
        effects = self._session.effects
        scene = self._session.scene
        painter.next_frame()
        marks: list[Mark] = []
        if scene.is_dialog:
            marks += painter.paint(self._session.screen.frame(), Attention())
            marks += painter.scrim()
        frame = scene.frame()
        pips = painter.flourish(effects.flourish(self._session.canvas.whole), frame)
        is_playing = scene.is_moving and not self.sprites.patient
        table = painter.paint(frame, self._attention(), is_playing)
        marks += table + pips if effects.is_in_front else pips + table
        if self.inputs and self.inputs.too_soon:
            marks += painter.tip(TOO_SOON(), self.inputs.too_soon.box)
        return marks

    def _attention(self) -> Attention:
        effects = self._session.effects
        if self.inputs is None:
            return Attention(shows_keys=self._session.settings.shows_keys)
        return Attention(
            hover=effects.hover,
            pressed=self.inputs.pressed_id,
            focus=self.inputs.focus_box,
            zooms=effects.zooms,
            sways=effects.sways,
            shows_keys=self.inputs.shows_keys,
        )

    def _faded(self, marks: Sequence[Mark]) -> Sequence[Mark]:
        progress = self._session.effects.scene_change
        if progress >= 1:
            self._leaving = marks
            return marks
        if progress < CHANGE_OVER:
            marks = self._leaving
            opacity = 1 - progress / CHANGE_OVER
        else:
            opacity = ease_out(phase(progress, CHANGE_OVER, 1))
        return [mark._replace(alpha=round(mark.alpha * opacity)) for mark in marks]

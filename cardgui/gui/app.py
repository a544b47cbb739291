"""The one main loop: take events, let time pass, draw, and rest when nothing moves."""

import math
import time
from collections.abc import Callable
from functools import partial

import pygame

from cardgui.gui.access.bridge import Bridge
from cardgui.gui.desktop import clipboard
from cardgui.gui.desktop.events import Events, wake
from cardgui.gui.dialogs.notice import NoticeDialog
from cardgui.gui.screens.entries import Catalogue
from cardgui.gui.screens.menu import MenuScene
from cardgui.gui.shell import keys
from cardgui.gui.shell.background import Background
from cardgui.gui.shell.inputs import Inputs
from cardgui.gui.shell.memory import collect_garbage, release_freed_memory
from cardgui.gui.shell.renderer import Renderer
from cardgui.gui.shell.session import Session
from cardgui.gui.shell.warm_up import warm_up
from cardgui.gui.shell.window import Window
from cardgui.gui.ui.geometry import Point
from cardgui.gui.worker import Worker
from cardgui.model.core.dealer import Dealer
from cardgui.storage.store import Store
from cardgui.words.controls import DECK_WAITS

# Python notices Ctrl-C only between waits, so no wait is longer than this.
LONGEST_REST_SECONDS = 1.0
# A desktop may resize the window first, and only then say that it is maximised or full screen.
SETTLING_SECONDS = 0.25
WHEEL_STEP = 50
HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
REPAINTING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, *SHOWING)


class App:
    def __init__(
        self,
        catalogue: Catalogue,
        store: Store,
        dealer: Dealer,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        games = {game.listing.name: game.words for game in catalogue.games}
        self.session = Session(store, dealer, Background(store, games, wake))
        self.window = Window(store.settings)
        self._events = Events(self._redraw_while_held)
        self._held_key = keys.HeldKey()
        self.deck_reader: Worker[Dealer | str] = Worker(wake)
        self.inputs = Inputs(self.session)
        self.renderer = Renderer(self.session, self.inputs, wake)
        self.bridge = Bridge(self.window, self.session, self.inputs, wake)
        self.is_running = True
        self._clock = clock
        self._last_tick = self._frame_due = clock()
        self._window_settles_at = math.inf
        self._was_moving = False
        self._warming_up = warm_up(self.session, [entry.scene for entry in catalogue.entries], wake)
        self._is_minimised = False
        self.renderer.fit(self.window.surface)
        self.session.open(MenuScene(self.session, catalogue))

    @property
    def is_moving(self) -> bool:
        return self.session.scene.is_moving or self.session.effects.is_moving

    def run(self) -> None:
        self.tick()
        self.session.store.catch_up()  # Only now, so that the first picture has both cores.
        while self.is_running:
            self.wait()
            self.tick()

    def wait(self) -> None:
        """Until the next frame is due or, if nothing moves, until something happens."""
        if self._was_moving:
            # Counted from the last deadline, so that oversleeping does not add up.
            now = self._clock()
            self._frame_due = max(now, self._frame_due + self.window.frame_seconds)
            time.sleep(self._frame_due - now)
            return
        if not next(self._warming_up, False):
            due = min(self._held_key.due, self._window_settles_at)
            self._events.wait(min(LONGEST_REST_SECONDS, due - self._clock()))
        self._frame_due = self._clock()

    def tick(self) -> None:
        """One turn of the loop."""
        events = self._events.take()
        is_due = self._clock() >= min(self._held_key.due, self._window_settles_at)
        if not (events or is_due or self._was_moving or not self.window.is_shown):
            return
        seconds = self._count_time()
        self._follow_desktop()
        self._repeat_held_key()
        for event in events:
            self._handle(event)
        self._collect()
        self._show_frame(seconds)
        self.inputs.note_frame(self._last_tick)
        self.bridge.update()
        was_moving, self._was_moving = self._was_moving, self.is_moving
        if was_moving and not self._was_moving:
            release_freed_memory()
        if not self._was_moving:
            self._use_quiet_moment()

    def _redraw_while_held(self) -> None:
        """The loop stands still while the player drags the window, but the cards need not."""
        if self.window.is_shown:
            self.renderer.compositor.forget()
            self._show_frame(self._count_time())

    def _count_time(self) -> float:
        """Time spent at rest does not count, but the first frame of a motion must show it."""
        last_tick, self._last_tick = self._last_tick, self._clock()
        return self._last_tick - last_tick if self._was_moving else self.window.frame_seconds

    def _follow_desktop(self) -> None:
        if self._last_tick >= self._window_settles_at:
            self._window_settles_at = math.inf
            self._remember_window()
        if self.window.is_full_screen != self.session.full_screen:
            self.session.toggle_full_screen()

    def _remember_window(self) -> None:
        self.window.follow_manager()
        store = self.session.store
        store.save_settings(store.settings._replace(**self.window.changed_settings()))

    def _repeat_held_key(self) -> None:
        name = self._held_key.repeat(self._last_tick)
        if name == "Backspace":
            self.session.scene.type_key(name)  # It goes on erasing, but not undoing moves.
        elif name:
            self.inputs.key(name, self._last_tick)

    def _handle(self, event: pygame.Event) -> None:
        inputs = self.inputs
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.is_running = False
        elif event.type == pygame.MOUSEMOTION:
            inputs.move_pointer(self._point(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            inputs.mouse_down(self._point(event.pos), self._last_tick)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            inputs.mouse_up(self._point(event.pos))
        elif event.type == pygame.MOUSEWHEEL:
            inputs.pan((-event.x * WHEEL_STEP, event.y * WHEEL_STEP))
        elif event.type == pygame.KEYDOWN and (name := keys.key_name(event)):
            self._held_key.press(event.key, name, self._last_tick)
            if name == keys.PASTE:
                self.session.scene.paste(clipboard.pasted())
            else:
                inputs.key(name, self._last_tick)
        elif event.type == pygame.DROPFILE:
            self.session.deck_files.append(event.file)
        else:
            self._handle_window(event)

    def _handle_window(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWLEAVE:
            self.inputs.move_pointer(None)
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.bridge.set_window_focus(event.type == pygame.WINDOWFOCUSGAINED)
            if event.type == pygame.WINDOWFOCUSLOST:
                self.inputs.let_go()
            else:
                # Or an input method would take the letters. Windows heeds this only with focus.
                pygame.key.stop_text_input()
                self.session.store.catch_up()  # Another window may have been played in.
                self.session.reload()  # And it may be another day.
        elif event.type in (*HIDING, *SHOWING):
            self._is_minimised = event.type in HIDING
        if event.type in REPAINTING:
            self.renderer.compositor.forget()
        if event.type in (*REPAINTING, pygame.WINDOWMOVED):
            self._window_settles_at = self._last_tick + SETTLING_SECONDS

    def _point(self, position: Point) -> Point:
        per_unit = self.session.canvas.scale / self.window.pixels_per_point
        return position[0] / per_unit, position[1] / per_unit

    def _collect(self) -> None:
        """Take in what the other threads have to say."""
        session = self.session
        self.bridge.take_requests()
        if session.background.take_answers() | session.store.take_news():
            session.reload()
        notices = session.store.take_notices()
        while session.deck_files:
            self.deck_reader.want(file := session.deck_files.pop(0), partial(_read_deck, file))
        for deck in self.deck_reader.collect().values():
            if isinstance(deck, str):
                notices.append(deck)
            elif not session.choose_deal(deck):
                notices.append(DECK_WAITS())
        for notice in notices:
            session.open(NoticeDialog(session, notice))
        self.window.set_full_screen(session.full_screen)

    def _show_frame(self, seconds: float) -> None:
        self.renderer.fit(self.window.surface)
        self._advance(seconds)
        if not self._is_minimised:
            self._draw()

    def _advance(self, seconds: float) -> None:
        session = self.session
        session.scene.advance(seconds * session.speed)
        if self._is_minimised and session.scene.is_moving:
            session.scene.skip()
        button = self.inputs.pointed_at
        self.window.show_hand(button is not None)
        session.effects.pointed_at = button.id if button else ""
        session.effects.watch(session.scene.picture().labels)
        is_seen = session.is_animated and not self._is_minimised
        session.effects.advance(seconds * session.speed if is_seen else math.inf)

    def _draw(self) -> None:
        # A stand-in for late art would look half-drawn at the start, and flash with motion off.
        self.renderer.sprites.patient = not (self.window.is_shown and self.session.is_animated)
        if changed := self.renderer.draw(self.window.surface):
            self.window.present(changed)

    def _use_quiet_moment(self) -> None:
        self.session.background.use_quiet_moment()
        collect_garbage()

    def close(self) -> None:
        self._remember_window()
        self.session.close()
        self.renderer.sprites.worker.close()
        self.deck_reader.close()
        self.bridge.close()
        self.window.native.destroy()


def _read_deck(path: str) -> Dealer | str:
    """The cards, or why there are none."""
    from cardgui.deal_input import DealInputError, read_deck_file

    try:
        return Dealer(stacks=read_deck_file(path))
    except DealInputError as error:
        return str(error)

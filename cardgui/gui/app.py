"""The one main loop: take events, let time pass, draw, and rest when nothing moves."""

import math
import time
from collections.abc import Callable

import pygame

from cardgui.gui.access.bridge import Bridge
from cardgui.gui.desktop.events import Events, wake
from cardgui.gui.dialogs.notice import NoticeDialog
from cardgui.gui.front import Front
from cardgui.gui.screens.deck_loader import DeckLoader
from cardgui.gui.screens.warm_up import warm_up
from cardgui.gui.shell import memory
from cardgui.gui.shell.devices import Devices
from cardgui.gui.shell.facts import FactFinder
from cardgui.gui.shell.frame_clock import FrameClock
from cardgui.gui.shell.inputs import Inputs
from cardgui.gui.shell.window_keeper import REPAINTING, WindowKeeper
from cardgui.model.core.dealer import Dealer
from cardgui.storage.handover import take_requests
from cardgui.storage.opening import Opening
from cardgui.words.faults import SAVED_AGAIN

# Python notices Ctrl-C only between waits, so no wait is longer than this.
LONGEST_REST_SECONDS = 1.0
# Shorter than a rest, so that the window looks after each. It is never woken just to look.
LOOK_FOR_STARTS_SECONDS = 0.5


class App:
    """Brings the window to life. `run` returns when the player closes it."""

    def __init__(self, front: Front, clock: Callable[[], float] = time.perf_counter) -> None:
        self._front = front
        self.session = front.session
        self.window = front.window
        self.renderer = front.renderer
        self.menu = front.menu
        self.inputs = Inputs(self.session)
        self.renderer.inputs = self.inputs
        self.bridge = Bridge(self.window, self.session, self.inputs, wake)
        self.deck_loader = DeckLoader(self.session, wake)
        self.is_running = True
        self._clock = FrameClock(clock)
        self._events = Events(self._redraw_while_held)
        self._devices = Devices(self.session, self.window, self.inputs)
        self._keeper = WindowKeeper(self.session, self.window)
        self._facts = FactFinder(self.session, front.catalogue.rules_by_name)
        self._warming_up = warm_up(self.menu, front.catalogue, wake)
        self._was_moving = False
        self._was_saved = self.session.store.is_saved
        self._next_look = clock() + LOOK_FOR_STARTS_SECONDS
        wake()  # The first frame is due, even if the menu is on show already.

    def follow(self, opening: Opening) -> None:
        """Do what a start was asked for: this window's own, or a later one that hands over."""
        session = self.session
        if opening.coach:
            session.change(coach=True)
        session.wants_high_stakes = opening.high_stakes
        if opening.place:
            session.close_all_but_the_menu()
        dealer = Dealer(opening.deal, opening.stacks)
        if dealer.has_chosen_deal:
            session.choose_deal(dealer)
        if opening.place:
            self.menu.go_straight_to(opening.place)

    def run(self) -> None:
        """The main loop."""
        self.tick()
        while self.is_running:
            self.wait()
            self.tick()

    def tick(self) -> None:
        """One frame, unless nothing has happened and nothing moves."""
        events = self._events.take()
        openings = self._look_for_other_starts()
        if not events and not openings and self._can_rest():
            return
        seconds = self._count_time()
        self._keeper.follow_desktop(self._clock.now)
        self._devices.repeat_held_key(self._clock.now)
        self.inputs.note_time(self._clock.now)
        for event in events:
            self._handle(event)
        self._collect(openings)
        self._update(seconds)
        self._draw()
        self.inputs.note_frame(self._clock.now)
        self.bridge.update(self._clock.now)
        self._tidy_up()

    def wait(self) -> None:
        """Until the next frame is due or, if nothing moves, until something happens."""
        if self._was_moving:
            self._clock.sleep_out_frame(self.window.frame_seconds)
            return
        did_some_work = next(self._warming_up, False)
        if not did_some_work:
            self._events.wait(min(LONGEST_REST_SECONDS, self._next_alarm - self._clock.read()))
        self._clock.restart()

    @property
    def is_moving(self) -> bool:
        """Whether the next frame will differ from this one, even if nothing happens."""
        return self.session.scene.is_moving or self.session.effects.is_moving

    @property
    def _next_alarm(self) -> float:
        return min(self._devices.held_key.due, self._keeper.due, self.bridge.due, self.inputs.due)

    def _look_for_other_starts(self) -> list[Opening]:
        now = self._clock.read()
        if now < self._next_look:
            return []
        self._next_look = now + LOOK_FOR_STARTS_SECONDS
        return take_requests(self.session.store.lock)

    def _can_rest(self) -> bool:
        is_quiet = not self._was_moving and self._clock.read() < self._next_alarm
        return is_quiet and self.window.is_shown and not self.session.is_a_new_day

    def _count_time(self) -> float:
        """Time spent at rest does not count, but the first frame of a motion must show it."""
        seconds = self._clock.tick()
        return seconds if self._was_moving else self.window.frame_seconds

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.is_running = False
        elif event.type == pygame.DROPFILE:
            self.deck_loader.load(event.file)
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.bridge.set_window_focus(True)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.bridge.set_window_focus(False)
        elif event.type in REPAINTING:
            self.renderer.compositor.forget()
        if not self.bridge.keeps(event, self._clock.now):
            self._devices.handle(event, self._clock.now)
        self._keeper.handle(event, self._clock.now)

    def _collect(self, openings: list[Opening]) -> None:
        """Take in what the other threads, another start and the calendar have to say."""
        session = self.session
        self.bridge.take_requests()
        has_answers = session.background.take_answers()
        self._facts.save_what_is_found()
        if has_answers or session.is_a_new_day:
            session.reload()
        for opening in openings:
            self._keeper.come_forward(self._clock.now)
            self.follow(opening)
        self.deck_loader.deal_what_is_read()
        self._tell_of_saving()
        self.window.set_full_screen(session.full_screen)

    def _tell_of_saving(self) -> None:
        session = self.session
        for notice in session.store.take_notices():
            session.open(NoticeDialog(session, notice))
        if session.store.is_saved and not self._was_saved:
            session.say(SAVED_AGAIN())
        self._was_saved = session.store.is_saved

    def _update(self, seconds: float) -> None:
        session = self.session
        self.renderer.fit(self.window.surface)
        session.scene.advance(seconds * session.speed)
        if self._keeper.is_minimised and session.scene.is_moving:
            session.scene.skip()
        button = self.inputs.pointed_at
        self.window.show_hand(button is not None)
        session.effects.pointed_at = button.id if button else ""
        session.effects.watch(session.scene.picture().labels)
        is_seen = session.is_animated and not self._keeper.is_minimised
        session.effects.advance(seconds * session.speed if is_seen else math.inf)

    def _draw(self) -> None:
        if not self._keeper.is_minimised:
            self._front.draw()

    def _redraw_while_held(self) -> None:
        """The loop stands still while the player drags the window, but the cards need not."""
        if self.window.is_shown:
            self.renderer.compositor.forget()
            self._update(self._count_time())
            self._draw()

    def _tidy_up(self) -> None:
        """Work that would make a frame late is done only when nothing moves."""
        has_just_stopped = self._was_moving and not self.is_moving
        self._was_moving = self.is_moving
        if has_just_stopped:
            memory.release_freed_memory()
        if not self.is_moving:
            self.session.last_news.close()
            self._facts.look_for_work()
            memory.collect_garbage()

    def close(self) -> None:
        """Remember the window's place, stop the threads and take the window down."""
        self._keeper.remember()
        self.session.close()
        self.renderer.sprites.worker.close()
        self.deck_loader.worker.close()
        self.bridge.close()
        self.window.native.destroy()

"""Plays the real app through its real loop, by posted events and a clock of its own.

The tests, the screenshots and the benchmark all drive the window through this.
"""

from collections.abc import Iterator
from pathlib import Path

import pygame

from cardgui.catalogue import CATALOGUE
from cardgui.deal_input import read_deck_file
from cardgui.gui.app import App
from cardgui.gui.desktop.events import wake
from cardgui.gui.front import Front
from cardgui.gui.screens.entries import Catalogue
from cardgui.gui.shell import keys
from cardgui.gui.shell.haste import TIME_TO_READ
from cardgui.gui.shell.renderer import Renderer
from cardgui.gui.shell.window import start_video
from cardgui.gui.ui.geometry import Point
from cardgui.gui.ui.picture import Button, Picture
from cardgui.model.core.dealer import Dealer
from cardgui.resources import data_folder
from cardgui.storage.store import Store

FRAME_SECONDS = 1 / 60
LONG_ENOUGH_SECONDS = 3600
ART_ROUNDS = 4
SETTLING_ROUNDS = 3
MOST_FRAMES = 20_000
KEY_CODES = {name: code for code, name in reversed(keys.NAMED.items())}


def stacked(seed: str) -> Dealer:
    """A dealer with one of the ready decks in seeds/."""
    return Dealer(stacks=read_deck_file(data_folder("seeds") / f"{seed}.deck"))


class Driver:
    """Unless it `draws`, only a screenshot makes pixels. That is several times as fast."""

    def __init__(
        self,
        home: Path,
        size: tuple[int, int] = (800, 600),
        dealer: Dealer | None = None,
        draws: bool = True,
        catalogue: Catalogue = CATALOGUE,
    ) -> None:
        start_video()
        pygame.event.clear()
        self.now = 0.0
        self.store = Store(home)
        self.app = App(Front(catalogue, self.store, dealer or Dealer()), clock=lambda: self.now)
        self.session = self.app.session
        if not draws:
            vars(self.app.renderer)["draw"] = lambda surface: [pygame.Rect(0, 0, 1, 1)]
        self.resize(size)
        while not self.app.menu.shows_progress:
            self.app.wait()

    def close(self) -> None:
        """Close the window and the saved data."""
        self.app.close()
        self.store.close()

    @property
    def picture(self) -> Picture:
        """What the topmost scene shows."""
        return self.session.scene.picture()

    @property
    def text(self) -> str:
        """All the labels on show, one to a line."""
        return "\n".join(label.text for label in self.picture.labels)

    def button(self, id: str) -> Button:
        """The button with this id. Raises KeyError if there is none."""
        return {button.id: button for button in self.picture.buttons}[id]

    def has(self, id: str) -> bool:
        """Whether there is such a button, and it can be pressed."""
        return any(button.id == id and button.enabled for button in self.picture.buttons)

    @property
    def moves(self) -> list[str]:
        """The ids of the buttons that would make a move now, or lead on to one."""
        legal = self.session.play.game.legal_moves() if self.session.play else ()
        buttons = {b.move: b.id for b in reversed(self.picture.buttons) if b.enabled}
        return ["go on"] if self.has("go on") else [buttons[it] for it in legal if it in buttons]

    def tick(self, seconds: float = FRAME_SECONDS) -> None:
        """Let so much time pass, and run one frame."""
        self.now += seconds
        self.app.tick()

    def frames(self, seconds: float = FRAME_SECONDS) -> Iterator[None]:
        """Yield after each frame, until nothing moves."""
        for _ in range(MOST_FRAMES):
            self.tick(seconds)
            yield
            if not self.app.is_moving:
                return
        raise RuntimeError(f"{self.session.scene.title} never came to rest")

    def settle(self) -> None:
        """Let time run on until all is at rest, and the background work is done."""
        rounds = 0
        while rounds < SETTLING_ROUNDS or self.session.background.worker.is_busy:
            rounds += 1
            wake()
            for _ in self.frames(LONG_ENOUGH_SECONDS):
                pass
            self.session.background.worker.wait()
            self.app.deck_loader.worker.wait()
            wake()

    def finish_art(self) -> None:
        """A card must arrive before it can be turned, so this may take a few rounds."""
        for _ in range(ART_ROUNDS):
            self.app.renderer.sprites.worker.wait()
            self.tick()

    def screenshot(self) -> pygame.Surface:
        """The window as it is now, with no stand-ins for art that is still being made."""
        renderer = self.app.renderer
        renderer.sprites.patient = True
        Renderer.draw(renderer, self.app.window.surface)
        return self.app.window.surface.copy()

    def post(self, kind: int, **details: object) -> None:
        """Put an event in pygame's queue, for the next frame."""
        pygame.event.post(pygame.Event(kind, details))

    def position(self, point: Point) -> tuple[int, int]:
        """Where the mouse must be to point at this place on the canvas."""
        per_unit = self.session.canvas.scale / self.app.window.pixels_per_point
        return round(point[0] * per_unit), round(point[1] * per_unit)

    def post_click(self, point: Point) -> None:
        """Queue a press and a release of the left button here."""
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            self.post(kind, pos=self.position(point), button=pygame.BUTTON_LEFT)

    def post_key(self, name: str, mod: int = 0) -> None:
        """Queue a key by its name, such as 'H' or 'Esc'."""
        code = KEY_CODES.get(name) or ord(name.lower())
        self.post(pygame.KEYDOWN, key=code, mod=mod, unicode=name if len(name) == 1 else "")

    def click(self, *ids: str, settle: bool = True) -> None:
        """Click these buttons in turn."""
        for id in ids:
            box = self.button(id).box
            self.now += 0 if self.app.is_moving else TIME_TO_READ + FRAME_SECONDS
            self.post_click((box.cx, box.cy))
            self.post(pygame.WINDOWLEAVE)
            self._react(settle)

    def open(self, name: str) -> None:
        """From the menu, click the way to a game or a room."""
        if not self.has(name):
            self.click("more")
        self.click(name)

    def press(self, *names: str, settle: bool = True) -> None:
        """Press these keys in turn."""
        for name in names:
            self.post_key(name)
            self._react(settle)

    def _react(self, settle: bool) -> None:
        self.tick()
        if settle:
            self.settle()

    def resize(self, size: tuple[int, int]) -> None:
        """Give the window a new size."""
        self.app.window.native.size = size
        wake()
        self.tick()

    def deal(self, dealer: Dealer) -> None:
        """Choose these cards, as the deal dialog does, and give up any game for them."""
        self.session.choose_deal(dealer)
        wake()
        self.settle()
        if self.session.scene.is_dialog and self.has("yes"):
            self.press("Y")

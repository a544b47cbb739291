"""All that it takes to show the menu. What answers the player, in app.py, can load afterwards."""

from cardgui.gui.desktop.events import wake
from cardgui.gui.screens.entries import Catalogue
from cardgui.gui.screens.menu import MenuScene
from cardgui.gui.shell.background import Background
from cardgui.gui.shell.renderer import Renderer
from cardgui.gui.shell.session import Session
from cardgui.gui.shell.window import Window
from cardgui.model.core.dealer import Dealer
from cardgui.storage.store import Store


class Front:
    """The window, still hidden, with the menu open in it."""

    def __init__(self, catalogue: Catalogue, store: Store, dealer: Dealer) -> None:
        self.catalogue = catalogue
        self.session = Session(store, dealer, Background(wake))
        self.window = Window(store.settings)
        self.renderer = Renderer(self.session, wake)
        self.menu = MenuScene(self.session, catalogue)
        self.renderer.fit(self.window.surface)
        self.session.open(self.menu)

    def draw(self) -> None:
        """Put what has changed on the screen. The first time, that shows the window."""
        # A stand-in for late art would look half-drawn at the start, and flash with motion off.
        self.renderer.sprites.patient = not (self.window.is_shown and self.session.is_animated)
        changed = self.renderer.draw(self.window.surface)
        if changed:
            self.window.present(changed)

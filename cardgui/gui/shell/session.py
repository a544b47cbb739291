"""What the scenes share: the settings, the saved data, and the way from one to another."""

from collections import Counter, defaultdict
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cardgui.gui.desktop.language import follow_language
from cardgui.gui.shell.background import Background
from cardgui.gui.shell.scene import Scene
from cardgui.gui.ui import theme
from cardgui.gui.ui.effects import Effects
from cardgui.gui.ui.geometry import LEAST_CANVAS
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.dealer import Dealer
from cardgui.storage.plays import Play
from cardgui.storage.settings import LOUDEST, SPEEDS, Settings
from cardgui.storage.store import Store
from cardgui.words import controls as words

if TYPE_CHECKING:
    from cardgui.gui.sound.speaker import Speaker


class Session:
    def __init__(self, store: Store, dealer: Dealer, background: Background) -> None:
        self.store, self.background = store, background
        follow_language(store.settings.language)
        # Cards that were chosen wait here for a game, and then stay with that game.
        self.chosen_deal = dealer if dealer.has_chosen_deal else None
        self._dealers: dict[str, Dealer] = defaultdict(Dealer)
        self.canvas = LEAST_CANVAS
        self.effects = Effects()
        self.scenes: list[Scene] = []
        self.announcements: list[str] = []
        self.tallies: dict[str, Counter[str]] = defaultdict(Counter)
        self.shuffles_shown = 0
        self.full_screen = False
        self.structures_fill_window = False
        self.deck_files: list[str] = []  # Those that wait to be read.
        self.is_warm = False  # Whether every game has been loaded.

    @cached_property
    def speaker(self) -> "Speaker":
        from cardgui.gui.sound.speaker import Speaker  # The menu is silent, and need not wait.

        return Speaker()

    @property
    def scene(self) -> Scene:
        """The scene or dialog that has the player's input."""
        return self.scenes[-1]

    @property
    def screen(self) -> Scene:
        """The topmost scene that is not a dialog."""
        return next(scene for scene in reversed(self.scenes) if not scene.is_dialog)

    @property
    def play(self) -> Play | None:
        """The game that is open, if one is."""
        return next((scene.play for scene in self.scenes if scene.play), None)

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def is_animated(self) -> bool:
        return self.settings.speed != "off"

    @property
    def speed(self) -> float:
        return SPEEDS[self.settings.speed]

    @property
    def text_scale(self) -> float:
        return theme.LARGE_TEXT_SCALE if self.settings.large_text else 1

    def open(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._show_change(scene)
        scene.enter()

    def back(self) -> None:
        if len(self.scenes) > 1:
            self._show_change(self.scenes.pop())

    def _show_change(self, scene: Scene) -> None:
        self.reload()
        if not scene.is_dialog and self.scenes != [scene]:
            self.effects.change_scene()

    def reload(self) -> None:
        self.screen.reload()
        self.refresh()

    def refresh(self) -> None:
        for scene in self.scenes:
            scene.canvas = self.canvas
            scene.refresh()

    def change(self, **settings: Any) -> None:
        self.store.save_settings(self.settings._replace(**settings))
        self.refresh()

    def choose_language(self, language: str) -> None:
        follow_language(language)
        self.change(language=language)
        self.reload()

    def flip(self, setting: str) -> None:
        self.change(**{setting: not getattr(self.settings, setting)})

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        self.refresh()

    def toggle_mute(self) -> None:
        self.flip("muted")
        if self.settings.muted:
            self.speaker.hush()
        self.say(words.SOUND_OFF() if self.settings.muted else words.SOUND_ON())

    def choose_deal(self, dealer: Dealer) -> bool:
        """Deal these cards in the open game. If none is open, returns False and keeps them."""
        self.chosen_deal = dealer
        for depth, scene in enumerate(self.scenes):
            if scene.deal_anew():
                del self.scenes[depth + 1 :]
                return True
        self.reload()
        return False

    def dealer_for(self, game_name: str) -> Dealer:
        if self.chosen_deal:
            self._dealers[game_name], self.chosen_deal = self.chosen_deal, None
        return self._dealers[game_name]

    def say(self, *sentences: str) -> None:
        """Announce to a screen reader, if one is listening."""
        self.announcements += sentences

    def sound(self, sound: Sound | None) -> None:
        if sound and self.settings.volume and not self.settings.muted:
            self.speaker.play(sound, self.settings.volume / LOUDEST, self.speed)

    def close(self) -> None:
        self.speaker.close()
        self.background.worker.close()

"""What the scenes share: the settings, the saved data, and the way from one to another."""

from collections import defaultdict
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

from cardgui.gui.desktop.language import follow_language
from cardgui.gui.shell.background import Background
from cardgui.gui.shell.last_news import LastNews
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


Kept = TypeVar("Kept")


def local_date() -> date:
    """The player's own date."""
    return date.today()


class Session:
    """Every scene is given this. `scenes` is a stack, with the menu at the bottom."""

    def __init__(self, store: Store, dealer: Dealer, background: Background) -> None:
        follow_language(store.settings.language)
        self.store = store
        self.background = background
        self.scenes: list[Scene] = []
        self.canvas = LEAST_CANVAS
        self.effects = Effects()
        self.announcements: list[str] = []
        self.last_news = LastNews()
        self.full_screen = False
        self.today = local_date()  # As of the last `reload`, so that all on a screen agrees.
        # A deal number or a deck file that the player has chosen waits here for the next game.
        self.chosen_deal = dealer if dealer.has_chosen_deal else None
        self.wants_high_stakes = False  # By the flag, until the game that has them has opened
        self._dealers: dict[str, Dealer] = defaultdict(Dealer)
        self._kept: dict[type, object] = {}

    def kept(self, kind: type[Kept], *arguments: object) -> Kept:
        """The one object of this class, made when first wanted, for what must outlive a scene."""
        if kind not in self._kept:
            self._kept[kind] = kind(*arguments)
        return cast(Kept, self._kept[kind])

    @cached_property
    def speaker(self) -> "Speaker":
        """What plays the sounds."""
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
        """The player's choices, as they are now."""
        return self.store.settings

    @property
    def is_animated(self) -> bool:
        """Whether the player wants to see things move."""
        return self.settings.speed != "off"

    @property
    def speed(self) -> float:
        """How fast time runs for animations: 1 is normal."""
        return SPEEDS[self.settings.speed]

    @property
    def text_scale(self) -> float:
        """How much larger than usual all text is."""
        return theme.LARGE_TEXT_SCALE if self.settings.large_text else 1

    @property
    def is_a_new_day(self) -> bool:
        """Whether the date has changed since the screen was last reloaded."""
        return local_date() != self.today

    def open(self, scene: Scene) -> None:
        """Put a scene or a dialog on top of those that are open."""
        self.scenes.append(scene)
        self._show_change(scene)
        scene.enter()

    def open_from_menu(self, scene: Scene) -> None:
        """Close all but the menu, and open this scene."""
        self.close_all_but_the_menu()
        self.open(scene)

    def close_all_but_the_menu(self) -> None:
        """Another scene is about to be opened, so the menu is not reloaded."""
        del self.scenes[1:]

    def close_all_over(self, scene: Scene) -> None:
        """Make this open scene the topmost."""
        del self.scenes[self.scenes.index(scene) + 1 :]

    def back(self) -> None:
        """Close the topmost scene, unless that is the menu."""
        if len(self.scenes) > 1:
            self._show_change(self.scenes.pop())

    def _show_change(self, scene: Scene) -> None:
        self.reload()
        if not scene.is_dialog and self.scenes != [scene]:
            self.effects.change_scene()

    def reload(self) -> None:
        """Have the screen read the saved data and the date again."""
        self.today = local_date()
        self.screen.reload()
        self.refresh()

    def refresh(self) -> None:
        """Have every open scene lay itself out again."""
        for scene in self.scenes:
            scene.canvas = self.canvas
            scene.refresh()

    def change(self, **settings: Any) -> None:
        """Change and save some settings, as in `change(muted=True)`."""
        self.store.save_settings(self.settings._replace(**settings))
        self.refresh()

    def choose_language(self, language: str) -> None:
        """Speak this language from now on, or the desktop's if it is ""."""
        follow_language(language)
        self.change(language=language)
        self.reload()

    def flip(self, setting: str) -> None:
        """Turn a setting on if it is off, and off if it is on."""
        self.change(**{setting: not getattr(self.settings, setting)})

    def toggle_full_screen(self) -> None:
        """The window follows in this same frame."""
        self.full_screen = not self.full_screen
        self.refresh()

    def toggle_mute(self) -> None:
        """Turn the sound off at once, or on again."""
        self.flip("muted")
        if self.settings.muted:
            self.speaker.hush()
        self.say(words.SOUND_OFF() if self.settings.muted else words.SOUND_ON())

    def choose_deal(self, dealer: Dealer) -> bool:
        """Offer these cards to the open game. If none is open, returns False and keeps them."""
        self.chosen_deal = dealer
        if any(scene.take_chosen_deal() for scene in self.scenes):
            return True
        self.reload()
        return False

    def dealer_for(self, game_name: str) -> Dealer:
        """This game's dealer. A deck file with five deals in it lasts that game for five deals."""
        if self.chosen_deal:
            self._dealers[game_name] = self.chosen_deal
            self.chosen_deal = None
        return self._dealers[game_name]

    def say(self, *sentences: str) -> None:
        """Announce to a screen reader, if one is listening."""
        for sentence in filter(None, sentences):
            self.announcements.append(sentence)
            self.last_news.add(sentence)

    def say_again(self) -> None:
        """Repeat the last news."""
        self.announcements += self.last_news.sentences

    def sound(self, sound: Sound | None) -> None:
        """Play a sound, unless the sound is off."""
        if sound and self.settings.volume and not self.settings.muted:
            self.speaker.play(sound, self.settings.volume / LOUDEST, self.speed)

    def close(self) -> None:
        """Stop the threads."""
        self.speaker.close()
        self.background.worker.close()

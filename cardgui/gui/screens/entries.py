"""What the window is told of each game and each room. Each part loads when it is first wanted."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgui.words.listing import Listing, Rule

if TYPE_CHECKING:
    from cardgui.gui.playback.play_scene import PlayScene
    from cardgui.gui.shell.room import Room
    from cardgui.words.game import GameWords


class GameEntry(NamedTuple):
    listing: Listing
    words: "Callable[[], GameWords]"
    scene: "Callable[[], type[PlayScene[Any]]]"


class RoomEntry(NamedTuple):
    """Somewhere to go from the menu that is no game."""

    listing: Listing
    scene: "Callable[[], Room]"


class Catalogue(NamedTuple):
    games: Sequence[GameEntry]
    rooms: Sequence[RoomEntry]

    @property
    def entries(self) -> list[GameEntry | RoomEntry]:
        return [*self.games, *self.rooms]

    @property
    def summaries(self) -> list[Rule]:
        listings = (game.listing for game in self.games)
        return [Rule(it.emblem, it.title, it.summary) for it in listings if it.summary]

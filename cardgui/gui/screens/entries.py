"""What the window is told of each game and each room.

Apart from its listing, an entry holds functions that import a thing and return it. So the menu
can open before any game has been loaded, and the terminal can play without pygame.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from cardgui.words.listing import Listing, Rule

if TYPE_CHECKING:
    from cardgui.gui.shell.scene import Scene
    from cardgui.gui.shell.session import Session
    from cardgui.model.core.game import Game
    from cardgui.words.game import GameWords


class GameSceneClass(Protocol):
    """A game's scene opens for play or, given a game from the history, as its replay."""

    def __call__(self, session: "Session", replayed: Any = None) -> "Scene": ...


class GameEntry(NamedTuple):
    """A game. The menu says how many were won, unless it has its own line of `progress`."""

    listing: Listing
    rules: "Callable[[], type[Game[Any]]]"
    words: "Callable[[], GameWords]"
    scene: Callable[[], GameSceneClass]
    progress: "Callable[[Session], str] | None" = None


class RoomEntry(NamedTuple):
    """Somewhere to go from the menu that is no game, such as the classroom."""

    listing: Listing
    scene: "Callable[[], Callable[[Session], Scene]]"
    progress: "Callable[[Session], str] | None" = None


class Catalogue(NamedTuple):
    """Everything that the menu leads to."""

    games: Sequence[GameEntry]
    rooms: Sequence[RoomEntry]

    @property
    def entries(self) -> list[GameEntry | RoomEntry]:
        """The games, and then the rooms."""
        return [*self.games, *self.rooms]

    def under(self, name: str) -> list[GameEntry | RoomEntry]:
        """Those that are reached by way of this tile or, given "", have a tile of their own."""
        return [entry for entry in self.entries if entry.listing.under == name]

    def key_of(self, entry: GameEntry | RoomEntry) -> str:
        """The key that opens it from the menu. A game's is its number."""
        return entry.listing.key or str(self.entries.index(entry) + 1)

    @property
    def rules_by_name(self) -> "dict[str, Callable[[], type[Game[Any]]]]":
        """The way to each game's rules, by the name that it is saved under."""
        return {game.listing.name: game.rules for game in self.games}

    @property
    def summaries(self) -> list[Rule]:
        """The menu's help: a line on each of the games that have a tile."""
        listings = (game.listing for game in self.games)
        return [Rule(it.emblem, it.title, it.summary) for it in listings if it.summary]

"""What the rules tell the screen: events, each with the view after it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, NamedTuple, NoReturn, TypeVar, overload

from cardgui.model.core.cards import PlayingCard

View = TypeVar("View")
Item = TypeVar("Item")


class TaggedCard(NamedTuple):
    """A card as the player sees it. Face down, it has only a tag to follow it by.

    The tag is its place in the shuffled deck, from 1, and says nothing about the face.
    """

    tag: int
    face: PlayingCard | None = None

    @property
    def known(self) -> PlayingCard:
        """The face of a card that is face up."""
        if self.face is None:
            raise ValueError(f"card {self.tag} is face down")
        return self.face

    @property
    def rank(self) -> NoReturn:
        """Raises AttributeError, to say that `.face` has been left out."""
        raise _face_is_forgotten("rank")

    @property
    def suit(self) -> NoReturn:
        """Raises AttributeError, to say that `.face` has been left out."""
        raise _face_is_forgotten("suit")

    def face_down(self) -> "TaggedCard":
        """The same card with its face hidden."""
        return TaggedCard(self.tag)

    def __repr__(self) -> str:
        return f"<{self.face or f'face-down card {self.tag}'}>"


def _face_is_forgotten(member: str) -> AttributeError:
    return AttributeError(
        f"a card from a view has no {member}, but its face has. Write card.face.{member}, "
        "and pass card.face wherever a PlayingCard is wanted"
    )


class Kind(Enum):
    """What can happen in any game. Each game has another Enum for its own events."""

    NEW_DECK = auto()
    SHUFFLED = auto()
    MOVED = auto()
    GAME_OVER = auto()


class Operation(NamedTuple):
    """One call that the rules made on a data structure: its name, and the card's tag."""

    name: str
    tag: int


class Event(NamedTuple):
    """One thing that happened. `place` counts from 1: a column, say, or a place in a row.

    For NEW_DECK and SHUFFLED it is which of the stacked decks is used, or 0 for a true shuffle.
    """

    kind: Enum
    card: TaggedCard | None = None
    place: int = 0
    operations: tuple[Operation, ...] = ()


@dataclass(frozen=True, slots=True)
class Step(Generic[View]):
    """An event, with what the player may know after it, and the game's result if it has one yet."""

    event: Event
    view: View
    result: str | None = None


class Prefix(Sequence[Item]):
    """A list as it is now. If the list only ever grows, views can share it and copy nothing."""

    __slots__ = ("_items", "_length")

    def __init__(self, items: Sequence[Item] = ()) -> None:
        self._items = items
        self._length = len(items)

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Item: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[Item, ...]: ...

    def __getitem__(self, index: int | slice) -> Item | tuple[Item, ...]:
        places = range(self._length)
        if isinstance(index, slice):
            return tuple(map(self._items.__getitem__, places[index]))
        return self._items[places[index]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Prefix) and self[:] == other[:]

    def __hash__(self) -> int:
        return hash(self[:])

    def __repr__(self) -> str:
        return repr(self[:])

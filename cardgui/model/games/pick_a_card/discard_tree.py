"""The tree that is built from Pick A Card's discards, and the walks through it."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from cardgui.model.core.steps import Prefix, TaggedCard
from cardgui.model.games.pick_a_card.values import tree_order
from cardgui.model.structures import BinaryTree


class TreeKind(Enum):
    """What can happen while the tree is built and walked."""

    COMPARED = auto()
    INSERTED = auto()
    WALKED_LEFT = auto()
    WALKED_RIGHT = auto()
    EXTREMES_FOUND = auto()
    VISITED = auto()


class Branch(NamedTuple):
    """Where an insertion put a card. Nothing moves it afterwards, so these only add up."""

    card: TaggedCard
    parent: TaggedCard | None
    is_left: bool
    depth: int


class TreeView(NamedTuple):
    """The tree so far, and what its walks have found. `branches` are in the order inserted, and
    `at` is the card that is being looked at.
    """

    branches: Prefix[Branch] = Prefix()
    at: TaggedCard | None = None
    lowest: TaggedCard | None = None
    highest: TaggedCard | None = None
    in_order: Prefix[TaggedCard] = Prefix()

    @property
    def nodes(self) -> list[Branch]:
        """The branches from left to right. Of two equal cards, the later is to the right."""
        return sorted(self.branches[:], key=lambda branch: _order(branch.card))


class TreeEvent(NamedTuple):
    """One thing that happened to the tree, with the calls that were made on it."""

    kind: TreeKind
    card: TaggedCard | None
    operations: list[tuple[str, int]]


def _order(card: TaggedCard) -> tuple[int, int]:
    return tree_order(card.known)


class DiscardTree:
    """Works a real BinaryTree, keeping `view` current as it yields each event."""

    def __init__(self) -> None:
        self.tree: BinaryTree[TaggedCard] = BinaryTree(key=_order)
        self.view = TreeView()

    def grow(self, cards: Iterable[TaggedCard], with_comparisons: bool) -> Iterator[TreeEvent]:
        """Insert the cards in turn, yielding each insertion and, if asked, each comparison."""
        branches: list[Branch] = []
        for card in cards:
            path = self._way_down(card)
            self.tree.insert(card)
            if with_comparisons:
                yield from self._compare(card, path)
            parent = path[-1] if path else None
            is_left = parent is not None and _order(card) < _order(parent)
            branches.append(Branch(card, parent, is_left, depth=len(path)))
            self.view = TreeView(Prefix(branches), card)
            yield TreeEvent(TreeKind.INSERTED, card, [("insert", card.tag)])

    def read(self) -> Iterator[TreeEvent]:
        """Walk to the lowest card, then to the highest, then through them all in order."""
        yield from self._walk(TreeKind.WALKED_LEFT, self._path("left"))
        self.view = self.view._replace(lowest=self.tree.lowest())
        yield from self._walk(TreeKind.WALKED_RIGHT, self._path("right"))
        self.view = self.view._replace(highest=self.tree.highest())
        yield TreeEvent(TreeKind.EXTREMES_FOUND, None, [])
        in_order = []
        for card in self.tree:
            in_order.append(card)
            self.view = self.view._replace(in_order=Prefix(in_order))
            yield from self._walk(TreeKind.VISITED, [card])

    def _compare(self, card: TaggedCard, path: list[TaggedCard]) -> Iterator[TreeEvent]:
        # Passing a chain of copies of one card is one event, or long games would never end.
        for _, copies in groupby(path, attrgetter("face")):
            other = list(copies)[-1]
            self.view = self.view._replace(at=other)
            yield TreeEvent(TreeKind.COMPARED, card, [("compare", other.tag)])

    def _way_down(self, card: TaggedCard) -> list[TaggedCard]:
        """The cards that inserting this one will compare it with."""
        key = _order(card)
        node = self.tree.root
        path = []
        while node:
            path.append(node.item)
            node = node.left if key < node.key else node.right
        return path

    def _path(self, turn: str) -> list[TaggedCard]:
        """The cards met by taking the same turn from the root until the road ends."""
        node = self.tree.root
        path = []
        while node:
            path.append(node.item)
            node = getattr(node, turn)
        return path

    def _walk(self, kind: TreeKind, cards: list[TaggedCard]) -> Iterator[TreeEvent]:
        for card in cards:
            self.view = self.view._replace(at=card)
            yield TreeEvent(kind, card, [("visit", card.tag)])

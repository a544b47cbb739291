"""What a structure's nodes and pointers are at one moment, read from the real objects."""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cardgui.model.core.cards import PlayingCard
from cardgui.model.structures.node import Node, Structure, TreeNode

NEXT = "next"
LEFT = "left"
RIGHT = "right"
# The structure itself, and the function that a walk calls on each card
UNSHOWN = ("self", "visit")


class Item:
    """A card in a bench's structure. It notes each time that it is compared."""

    def __init__(self, card: PlayingCard, compared: set[int]) -> None:
        self.card = card
        self._compared = compared

    def note_comparison(self, other: "Item") -> None:
        """Count both cards among those that have been compared."""
        self._compared.update((id(self), id(other)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Item):
            return NotImplemented
        self.note_comparison(other)
        return self.card == other.card

    def __repr__(self) -> str:
        return self.card.code


class Rank:
    """An item's key in a tree. To compare two ranks is to compare their cards."""

    def __init__(self, item: Item) -> None:
        self._item = item

    def __lt__(self, other: "Rank") -> bool:
        self._item.note_comparison(other._item)
        return self._item.card.rank < other._item.card.rank

    def __repr__(self) -> str:
        return self._item.card.index


class Cell(NamedTuple):
    """What one node holds: its card, and for each link the number of the node that it leads to."""

    card: PlayingCard
    links: Mapping[str, int | None]


class Variable(NamedTuple):
    """A name and its value as text. `node` is the number of the node that it points to: 0 for a
    pointer that is None, and None for a value that is no pointer.
    """

    name: str
    text: str
    node: int | None = None


class Memory(NamedTuple):
    """A snapshot of a structure: its nodes by number, and the variables of the running call.
    `fields` are the structure's own pointers. The first of them leads to every node.
    """

    cells: Mapping[int, Cell]
    fields: tuple[Variable, ...]
    variables: tuple[Variable, ...]
    size: int

    def held(self) -> list[int]:
        """The nodes that are in the structure, level by level."""
        first = self.fields[0].node
        nodes = [first] if first else []
        for node in nodes:
            nodes += filter(None, self.cells[node].links.values())
        return nodes

    @property
    def cards(self) -> list[PlayingCard]:
        """The cards that are in the structure, in the order of `held`."""
        return [self.cells[node].card for node in self.held()]

    def variable(self, name: str) -> Variable:
        """The variable or the field of this name."""
        return next(each for each in (*self.variables, *self.fields) if each.name == name)


AnyNode = Node[Item] | TreeNode[Item]


class Reader:
    """Takes snapshots of one structure. A node has the same number in all of them."""

    def __init__(self, structure: Structure[Item]) -> None:
        self._structure = structure
        self._numbers = WeakKeyDictionary[AnyNode, int]()
        self._unused_numbers = count(1)

    def read(self, variables: Mapping[str, object]) -> Memory:
        """A snapshot of every node that the structure or these variables can reach."""
        own = {name: value for name, value in vars(self._structure).items() if _is_link(value)}
        variables = {name: value for name, value in variables.items() if name not in UNSHOWN}
        values = [*own.values(), *variables.values()]
        nodes = [value for value in values if isinstance(value, Node | TreeNode)]
        cells: dict[int, Cell] = {}
        for node in nodes:  # The list grows as links are followed.
            number = self._number(node)
            if number in cells:
                continue
            links: dict[str, int | None] = {}
            for name, target in _links_of(node).items():
                if target is None:
                    links[name] = None
                else:
                    links[name] = self._number(target)
                    nodes.append(target)
            cells[number] = Cell(node.item.card, links)
        return Memory(cells, self._variables(own), self._variables(variables), len(self._structure))

    def _number(self, node: AnyNode) -> int:
        if node not in self._numbers:
            self._numbers[node] = next(self._unused_numbers)
        return self._numbers[node]

    def _variables(self, values: Mapping[str, object]) -> tuple[Variable, ...]:
        return tuple(self._variable(name, value) for name, value in values.items())

    def _variable(self, name: str, value: object) -> Variable:
        if isinstance(value, Node | TreeNode):
            return Variable(name, _text(value), node=self._number(value))
        if value is None:
            return Variable(name, _text(value), node=0)
        return Variable(name, _text(value))


def _links_of(node: AnyNode) -> Mapping[str, AnyNode | None]:
    if isinstance(node, TreeNode):
        return {LEFT: node.left, RIGHT: node.right}
    return {NEXT: node.next}


def _is_link(value: object) -> bool:
    return value is None or isinstance(value, Node | TreeNode)


def _text(value: object) -> str:
    return repr(getattr(value, "item", value))

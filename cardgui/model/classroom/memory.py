"""What a structure's nodes and pointers are at one moment, read from the real objects."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from cardgui.model.core.cards import PlayingCard
from cardgui.model.structures.node import Node, Structure, TreeNode

NEXT, LEFT, RIGHT = "next", "left", "right"


class Item:
    """A card on a bench. It goes by its rank, and notes that it has been compared."""

    def __init__(self, card: PlayingCard, compared: "set[int]") -> None:
        self.card, self._compared = card, compared

    def __eq__(self, other: Any) -> bool:
        self._compared.update((id(self), id(other)))
        return bool(self.card == other.card)

    def __lt__(self, other: "Item") -> bool:
        self._compared.update((id(self), id(other)))
        return self.card.rank < other.card.rank

    def __repr__(self) -> str:
        return self.card.code


class Cell(NamedTuple):
    """A node, known by a number that it keeps for life."""

    card: PlayingCard
    links: Mapping[str, int | None]


class Variable(NamedTuple):
    """A pointer has the `node` that it points to, or 0 for None. Anything else has only `text`."""

    name: str
    text: str
    node: int | None = None


class Memory(NamedTuple):
    """`fields` are the structure's own pointers, with the one that leads to every node first."""

    cells: Mapping[int, Cell]
    fields: tuple[Variable, ...]
    variables: tuple[Variable, ...]
    size: int

    def held(self) -> list[int]:
        """The nodes that are in the structure, level by level."""
        nodes = [self.fields[0].node] if self.fields[0].node else []
        for node in nodes:
            nodes += filter(None, self.cells[node].links.values())
        return nodes

    @property
    def cards(self) -> list[PlayingCard]:
        return [self.cells[node].card for node in self.held()]


class Reader:
    def __init__(self, structure: Structure[Item]) -> None:
        self._structure = structure
        self._numbers: dict[Node[Item] | TreeNode[Item], int] = {}

    def read(self, variables: Mapping[str, object]) -> Memory:
        own = {name: value for name, value in vars(self._structure).items() if _is_link(value)}
        variables = {name: value for name, value in variables.items() if name != "self"}
        cells: dict[int, Cell] = {}
        nodes: list[Any] = [
            it for it in (*own.values(), *variables.values()) if it and _is_link(it)
        ]
        for node in nodes:
            if self._number(node) not in cells:
                links = {
                    name: vars(node)[name] for name in (NEXT, LEFT, RIGHT) if name in vars(node)
                }
                numbers = {name: link and self._number(link) for name, link in links.items()}
                cells[self._number(node)] = Cell(node.item.card, numbers)
                nodes += filter(None, links.values())
        return Memory(cells, self._variables(own), self._variables(variables), len(self._structure))

    def _number(self, node: Any) -> int:
        return self._numbers.setdefault(node, len(self._numbers) + 1)

    def _variables(self, values: Mapping[str, object]) -> tuple[Variable, ...]:
        return tuple(
            Variable(
                name,
                _text(value),
                (self._number(value) if value else 0) if _is_link(value) else None,
            )
            for name, value in values.items()
        )


def _is_link(value: object) -> bool:
    return value is None or isinstance(value, Node | TreeNode)


def _text(value: object) -> str:
    if isinstance(value, Iterable):
        items = list(value)[:: -1 if isinstance(value, Structure) else 1]  # A stack, from its foot
        return f"[{', '.join(map(_text, items))}]"
    return repr(getattr(value, "item", value))

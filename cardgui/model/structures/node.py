"""The nodes from which the structures are made, and what all four structures share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Node(Generic[T]):
    """An item, and the node after it.

    >>> first = Node("a", Node("b"))
    >>> first.item, first.next, first.next.next
    ('a', Node('b'), None)
    """

    def __init__(self, item: T, next: "Node[T] | None" = None) -> None:
        self.item = item
        self.next = next

    def __repr__(self) -> str:
        return f"Node({self.item!r})"


class TreeNode(Generic[T]):
    """An item and its two children. Smaller keys are to the left, and all others to the right.

    >>> from cardgui.model import BinaryTree
    >>> root = BinaryTree([5, 2, 8]).root
    >>> root.left, root.item, root.right
    (TreeNode(2), 5, TreeNode(8))
    """

    def __init__(self, item: T, key: Any) -> None:
        self.item = item
        self.key = key
        self.left: TreeNode[T] | None = None
        self.right: TreeNode[T] | None = None

    def __repr__(self) -> str:
        return f"TreeNode({self.item!r})"


def nodes_from(node: Node[T] | None) -> Iterator[Node[T]]:
    """Yield this node and each one after it, by following the links to the end."""
    while node is not None:
        yield node
        node = node.next


class Structure(ABC, Generic[T]):
    """A collection made of nodes. A subclass lists its nodes, and gains `len`, `in` and `for`."""

    _size = 0

    @abstractmethod
    def _nodes(self) -> Iterator[Node[T] | TreeNode[T]]:
        """Every node, each one before the nodes that it links to."""

    def is_empty(self) -> bool:
        """Whether it holds no items.

        >>> from cardgui.model import Stack
        >>> Stack().is_empty(), Stack([1]).is_empty()
        (True, False)
        """
        return self._size == 0

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[T]:
        return (node.item for node in self._nodes())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({[node.item for node in self._nodes()]})"

    # Copying a node copies those that it links to, by recursion, which a long chain would
    # overflow. So copy and pickle are given the last node first, and never have far to go.

    def __getstate__(self) -> tuple[object, dict[str, Any]]:
        return list(self._nodes())[::-1], vars(self)

    def __setstate__(self, state: tuple[object, dict[str, Any]]) -> None:
        _nodes, attributes = state
        vars(self).update(attributes)

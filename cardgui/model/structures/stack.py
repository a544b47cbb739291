"""Last in, first out."""

from collections.abc import Iterable, Iterator
from typing import Generic

from cardgui.model.structures.node import Node, T, items_from


class Stack(Generic[T]):
    """Items go on at the top and come off at the top, each in O(1).

    >>> stack = Stack(["first", "second"])
    >>> stack.pop()
    'second'
    """

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._top: Node[T] | None = None
        self._size = 0
        for item in items:
            self.push(item)

    def push(self, item: T) -> None:
        self._top = Node(item, next=self._top)
        self._size += 1

    def pop(self) -> T:
        top = self._top_node()
        self._top = top.next
        self._size -= 1
        return top.item

    def peek(self) -> T:
        return self._top_node().item

    def _top_node(self) -> Node[T]:
        if self._top is None:
            raise IndexError("the stack is empty")
        return self._top

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[T]:
        """From top to bottom."""
        return items_from(self._top)

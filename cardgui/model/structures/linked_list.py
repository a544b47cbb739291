"""A singly linked list."""

from collections.abc import Iterable, Iterator
from typing import Generic

from cardgui.model.structures.node import Node, T, items_from


class LinkedDiscardPile(Generic[T]):
    """Each node points to the next. Remembering the last node makes `append` O(1).

    >>> pile = LinkedDiscardPile(["first", "second"])
    >>> pile.head.item, pile.head.next.item, pile.head.next.next
    ('first', 'second', None)
    """

    def __init__(self, items: Iterable[T] = ()) -> None:
        self.head: Node[T] | None = None
        self._tail: Node[T] | None = None
        self._size = 0
        for item in items:
            self.append(item)

    def append(self, item: T) -> None:
        node = Node(item)
        if self._tail is None:
            self.head = node
        else:
            self._tail.next = node
        self._tail = node
        self._size += 1

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[T]:
        """From the head, which is the oldest item."""
        return items_from(self.head)

"""First in, first out."""

from collections.abc import Iterable, Iterator
from typing import Generic

from cardgui.model.structures.node import Node, T, items_from


class Queue(Generic[T]):
    """Items join at the rear and leave from the front, each in O(1).

    >>> queue = Queue(["first", "second"])
    >>> queue.dequeue()
    'first'
    """

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._front: Node[T] | None = None
        self._rear: Node[T] | None = None
        self._size = 0
        for item in items:
            self.enqueue(item)

    def enqueue(self, item: T) -> None:
        node = Node(item)
        if self._rear is None:
            self._front = node
        else:
            self._rear.next = node
        self._rear = node
        self._size += 1

    def dequeue(self) -> T:
        front = self._front_node()
        self._front = front.next
        if self._front is None:
            self._rear = None
        self._size -= 1
        return front.item

    def peek(self) -> T:
        return self._front_node().item

    def _front_node(self) -> Node[T]:
        if self._front is None:
            raise IndexError("the queue is empty")
        return self._front

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[T]:
        """From front to rear."""
        return items_from(self._front)

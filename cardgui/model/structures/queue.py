"""First in, first out."""

from collections.abc import Iterable, Iterator

from cardgui.model.structures.node import Node, Structure, T, nodes_from


class Queue(Structure[T]):
    """Items join at the rear and leave from the front, each in O(1). It iterates from the front.

    >>> queue = Queue(["first", "second"])
    >>> queue.dequeue(), queue
    ('first', Queue(['second']))
    """

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._front: Node[T] | None = None
        self._rear: Node[T] | None = None
        for item in items:
            self.enqueue(item)

    def enqueue(self, item: T) -> None:
        """Add an item at the rear.

        >>> queue = Queue(["early"])
        >>> queue.enqueue("late")
        >>> list(queue)
        ['early', 'late']
        """
        node = Node(item)
        if self._rear is None:
            self._front = node
        else:
            self._rear.next = node
        self._rear = node
        self._size += 1

    def dequeue(self) -> T:
        """Remove and return the front item. Raises IndexError if the queue is empty.

        >>> queue = Queue([1, 2, 3])
        >>> queue.dequeue(), queue.dequeue()
        (1, 2)
        """
        node = self._front
        if node is None:
            raise IndexError("the queue is empty")
        self._front = node.next
        if self._front is None:
            self._rear = None
        self._size -= 1
        return node.item

    def peek(self) -> T:
        """Return the front item, and leave it there. Raises IndexError if the queue is empty.

        >>> queue = Queue([1, 2, 3])
        >>> queue.peek(), queue.peek()
        (1, 1)
        """
        if self._front is None:
            raise IndexError("the queue is empty")
        return self._front.item

    def _nodes(self) -> Iterator[Node[T]]:
        return nodes_from(self._front)

"""A singly linked list."""

from collections.abc import Iterable, Iterator

from cardgui.model.structures.node import Node, Structure, T, nodes_from


class LinkedDiscardPile(Structure[T]):
    """Each node points to the next. Remembering the last node makes `append` O(1).

    >>> pile = LinkedDiscardPile(["first", "second"])
    >>> pile.head.item, pile.head.next.item, pile.head.next.next
    ('first', 'second', None)
    """

    def __init__(self, items: Iterable[T] = ()) -> None:
        self.head: Node[T] | None = None
        self.tail: Node[T] | None = None
        for item in items:
            self.append(item)

    def append(self, item: T) -> None:
        """Add an item at the end.

        >>> pile = LinkedDiscardPile([5, 2])
        >>> pile.append(8)
        >>> pile.head, pile.tail
        (Node(5), Node(8))
        """
        node = Node(item)
        if self.tail is None:
            self.head = node
        else:
            self.tail.next = node
        self.tail = node
        self._size += 1

    def find(self, item: T) -> Node[T] | None:
        """The first node that holds an equal item, or None if there is none.

        >>> pile = LinkedDiscardPile([5, 2, 8])
        >>> pile.find(2), pile.find(3)
        (Node(2), None)
        """
        node = self.head
        while node and node.item != item:
            node = node.next
        return node

    def remove(self, item: T) -> None:
        """Take out the first equal item. Raises ValueError if there is none.

        >>> pile = LinkedDiscardPile([2, 5, 2])
        >>> pile.remove(2)
        >>> list(pile)
        [5, 2]
        """
        before = None
        node = self.head
        while node and node.item != item:
            before = node
            node = node.next
        if node is None:
            raise ValueError(f"{item!r} is not there")
        if before is None:
            self.head = node.next
        else:
            before.next = node.next
        if node is self.tail:
            self.tail = before
        self._size -= 1

    def _nodes(self) -> Iterator[Node[T]]:
        return nodes_from(self.head)

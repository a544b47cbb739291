"""Last in, first out."""

from collections.abc import Iterable, Iterator

from cardgui.model.structures.node import Node, Structure, T, nodes_from


class Stack(Structure[T]):
    """Items go on at the top and come off at the top, each in O(1). It iterates from the top.

    >>> stack = Stack(["first", "second"])
    >>> stack.pop(), stack
    ('second', Stack(['first']))
    """

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._top: Node[T] | None = None
        for item in items:
            self.push(item)

    def push(self, item: T) -> None:
        """Put an item on top.

        >>> stack = Stack(["under"])
        >>> stack.push("over")
        >>> list(stack)
        ['over', 'under']
        """
        node = Node(item)
        node.next = self._top
        self._top = node
        self._size += 1

    def pop(self) -> T:
        """Remove and return the top item. Raises IndexError if the stack is empty.

        >>> stack = Stack([1, 2, 3])
        >>> stack.pop(), stack.pop()
        (3, 2)
        """
        node = self._top
        if node is None:
            raise IndexError("the stack is empty")
        self._top = node.next
        self._size -= 1
        return node.item

    def peek(self) -> T:
        """Return the top item, and leave it there. Raises IndexError if the stack is empty.

        >>> stack = Stack([1, 2, 3])
        >>> stack.peek(), stack.peek()
        (3, 3)
        """
        if self._top is None:
            raise IndexError("the stack is empty")
        return self._top.item

    def _nodes(self) -> Iterator[Node[T]]:
        return nodes_from(self._top)

    def __repr__(self) -> str:
        """In the order of the pushes that would make it."""
        return f"{type(self).__name__}({list(self)[::-1]})"

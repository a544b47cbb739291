"""The link from which the stack, the queue and the linked list are all made."""

from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Node(Generic[T]):
    """An item, and the node after it."""

    def __init__(self, item: T, next: "Node[T] | None" = None) -> None:
        self.item = item
        self.next = next


def items_from(node: Node[T] | None) -> Iterator[T]:
    """Follow the links to the end."""
    while node is not None:
        yield node.item
        node = node.next

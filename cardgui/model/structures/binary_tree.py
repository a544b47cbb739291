"""A binary search tree."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from cardgui.model.core.steps import TaggedCard
from cardgui.model.structures.node import Structure, T, TreeNode
from cardgui.model.structures.stack import Stack

Link = TreeNode[T] | None


def _itself(item: Any) -> Any:
    """The key of an item in a tree that was given no key."""
    if isinstance(item, TaggedCard):
        # These do compare, but by their places in the deck, so the tree would only seem sorted.
        raise TypeError(
            "a view's cards have no order of their own. Give a key, "
            "as in BinaryTree(cards, key=lambda card: card.face.rank)"
        )
    return item


class BinaryTree(Structure[T]):
    """Keeps items, duplicates too, in the order of `key`. It iterates from lowest to highest.

    It does not balance itself, so sorted input makes a chain. That is why it uses
    loops: a long chain would be too deep for recursion. walks.py has the recursive walks.

    >>> tree = BinaryTree([5, 2, 8, 2])
    >>> list(tree), tree.lowest(), tree.highest(), tree.height()
    ([2, 2, 5, 8], 2, 8, 2)
    """

    def __init__(self, items: Iterable[T] = (), *, key: Callable[[T], Any] | None = None) -> None:
        self.root: Link[T] = None
        self._key = _itself if key is None else key
        for item in items:
            self.insert(item)

    def insert(self, item: T) -> None:
        """Add an item, in the empty place where a search for it would end.

        >>> tree = BinaryTree([5, 2])
        >>> tree.insert(3)
        >>> tree.root.left.right
        TreeNode(3)
        """
        new = TreeNode(item, self._key(item))
        parent = None
        node = self.root
        while node:
            parent = node
            go_left = new.key < node.key
            node = node.left if go_left else node.right
        if parent is None:
            self.root = new
        elif go_left:
            parent.left = new
        else:
            parent.right = new
        self._size += 1

    def find(self, item: T) -> Link[T]:
        """The node that holds an equal item, or None if there is none.

        >>> tree = BinaryTree([5, 2, 8])
        >>> tree.find(8), tree.find(3)
        (TreeNode(8), None)
        """
        key = self._key(item)
        node = self.root
        while node and node.item != item:
            go_left = key < node.key
            node = node.left if go_left else node.right
        return node

    def remove(self, item: T) -> None:
        """Take out one equal item. Raises ValueError if there is none.

        >>> tree = BinaryTree([5, 2, 8, 7])
        >>> tree.remove(5)
        >>> tree.root, list(tree)
        (TreeNode(7), [2, 7, 8])
        """
        key = self._key(item)
        parent = None
        node = self.root
        while node and node.item != item:
            parent = node
            go_left = key < node.key
            node = node.left if go_left else node.right
        if node is None:
            raise ValueError(f"{item!r} is not there")
        self._take_out(node, parent)

    def _take_out(self, node: TreeNode[T], parent: Link[T]) -> None:
        """A node with two children stays. It takes the next item in order, whose own node goes."""
        if node.left and node.right:
            parent = node
            heir = node.right
            while heir.left:
                parent = heir
                heir = heir.left
            node.item = heir.item
            node.key = heir.key
            node = heir
        self._unlink(node, parent)

    def _unlink(self, node: TreeNode[T], parent: Link[T]) -> None:
        """Link past a node that has one child or none."""
        child = node.left or node.right
        if parent is None:
            self.root = child
        elif parent.left is node:
            parent.left = child
        else:
            parent.right = child
        self._size -= 1

    def lowest(self) -> T:
        """The item furthest to the left. Raises IndexError if the tree is empty.

        >>> BinaryTree(["three", "four", "ten"], key=len).lowest()
        'ten'
        """
        node = self.root
        if node is None:
            raise IndexError("the tree is empty")
        while node.left:
            node = node.left
        return node.item

    def highest(self) -> T:
        """The item furthest to the right. Raises IndexError if the tree is empty.

        >>> BinaryTree([5, 8, 2]).highest()
        8
        """
        node = self.root
        if node is None:
            raise IndexError("the tree is empty")
        while node.right:
            node = node.right
        return node.item

    def height(self) -> int:
        """The links on the longest way down: 0 for one node, and -1 for none.

        >>> BinaryTree([2, 1, 3]).height(), BinaryTree([1, 2, 3]).height()
        (1, 2)
        """
        height = -1
        level = [self.root] if self.root else []
        while level:
            height += 1
            level = [child for node in level for child in (node.left, node.right) if child]
        return height

    def in_order(self) -> Iterator[T]:
        """Yield everything to the left of a node, then the node, then everything to its right.

        >>> list(BinaryTree([2, 3, 1]).in_order())
        [1, 2, 3]
        """
        waiting = Stack[TreeNode[T]]()
        node = self.root
        while node or waiting:
            while node:
                waiting.push(node)
                node = node.left
            node = waiting.pop()
            yield node.item
            node = node.right

    def pre_order(self) -> Iterator[T]:
        """Yield each node's item before all the items below it.

        >>> list(BinaryTree([2, 3, 1]).pre_order())
        [2, 1, 3]
        """
        waiting = Stack([self.root] if self.root else [])
        while waiting:
            node = waiting.pop()
            yield node.item
            if node.right:
                waiting.push(node.right)
            if node.left:
                waiting.push(node.left)

    def post_order(self) -> Iterator[T]:
        """Yield each node's item after all the items below it.

        >>> list(BinaryTree([2, 3, 1]).post_order())
        [1, 3, 2]
        """
        waiting = Stack[TreeNode[T]]()
        node = self.root
        done = None
        while node or waiting:
            if node:
                waiting.push(node)
                node = node.left
            elif waiting.peek().right in (None, done):
                done = waiting.pop()
                yield done.item
            else:
                node = waiting.peek().right

    __iter__ = in_order

    def __contains__(self, item: Any) -> bool:
        try:
            return self.find(item) is not None
        except (TypeError, AttributeError, LookupError, ValueError):
            return item in self.in_order()  # The key cannot place it, but it may still be equal.

    def _nodes(self) -> Iterator[TreeNode[T]]:
        """Level by level. Inserting their items in this order makes the same tree."""
        nodes = [self.root] if self.root else []
        for node in nodes:
            nodes += filter(None, (node.left, node.right))
        return iter(nodes)

"""The three walks of a tree, by recursion. Each calls `visit` on every item from `node` down.

Python allows only about a thousand calls at once, so BinaryTree's own walks use loops instead.

>>> from cardgui.model import BinaryTree
>>> in_order(BinaryTree([2, 3, 1]).root, print)
1
2
3
"""

from collections.abc import Callable

from cardgui.model.structures.node import T, TreeNode


def in_order(node: TreeNode[T] | None, visit: Callable[[T], object]) -> None:
    """Visit everything to the left of a node, then the node, then everything to its right."""
    if node is None:
        return
    in_order(node.left, visit)
    visit(node.item)
    in_order(node.right, visit)


def pre_order(node: TreeNode[T] | None, visit: Callable[[T], object]) -> None:
    """Visit each node before everything below it."""
    if node is None:
        return
    visit(node.item)
    pre_order(node.left, visit)
    pre_order(node.right, visit)


def post_order(node: TreeNode[T] | None, visit: Callable[[T], object]) -> None:
    """Visit each node after everything below it."""
    if node is None:
        return
    post_order(node.left, visit)
    post_order(node.right, visit)
    visit(node.item)

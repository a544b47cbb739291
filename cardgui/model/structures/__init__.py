"""Four small, generic data structures, written to be read."""

from cardgui.model.structures.binary_tree import BinaryTree
from cardgui.model.structures.linked_list import LinkedDiscardPile
from cardgui.model.structures.node import Node, TreeNode
from cardgui.model.structures.queue import Queue
from cardgui.model.structures.stack import Stack

__all__ = ["BinaryTree", "LinkedDiscardPile", "Node", "Queue", "Stack", "TreeNode"]

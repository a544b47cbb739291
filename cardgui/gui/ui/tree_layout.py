"""Places the nodes of a search tree: in sorted order from left to right, but packed close."""

from collections.abc import Sequence


def tree_columns(depths: Sequence[int], step: float) -> list[float]:
    """Each node's column, from 0, given their depths in sorted order.

    A node is at least `step` to the right of the one before it, and a whole column from any
    other of its depth.
    """
    from_left = _pack(depths, step)
    from_right = _pack(depths[::-1], step)[::-1]
    # Either packing alone leans to its side. Half-way between them is even, and as valid.
    return [(a + from_left[-1] - b) / 2 for a, b in zip(from_left, from_right, strict=True)]


def _pack(depths: Sequence[int], step: float) -> list[float]:
    columns = []
    next_free = dict[int, float]()
    column = -step
    for depth in depths:
        column = max(column + step, next_free.get(depth, 0))
        columns.append(column)
        next_free[depth] = column + 1
    return columns

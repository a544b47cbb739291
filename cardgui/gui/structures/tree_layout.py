"""Places the nodes of a binary tree, as close together as they can go."""

from cardgui.model.discard_tree import TreeView

# The leftmost and rightmost column of a subtree at each depth, measured from its root.
Outline = list[tuple[float, float]]


def tree_layout(tree: TreeView) -> dict[int, tuple[float, int]]:
    """Each tag's column and depth. Nodes of one depth are at least one column apart."""
    if tree.root is None:
        return {}
    nodes = {node.card.tag: node for node in tree.nodes}
    from_the_top = [tree.root]
    for tag in from_the_top:
        from_the_top += [child for child in (nodes[tag].left, nodes[tag].right) if child]

    outlines: dict[int | None, Outline] = {None: []}
    reach: dict[int, float] = {}
    for tag in reversed(from_the_top):
        left, right = outlines[nodes[tag].left], outlines[nodes[tag].right]
        overlap = max((a[1] - b[0] for a, b in zip(left, right, strict=False)), default=0)
        reach[tag] = (overlap + 1) / 2
        outlines[tag] = [(0, 0), *_side_by_side(left, right, reach[tag])]

    places = {tree.root: (0.0, 0)}
    for tag in from_the_top:
        column, depth = places[tag]
        for child, side in (nodes[tag].left, -1), (nodes[tag].right, 1):
            if child:
                places[child] = column + side * reach[tag], depth + 1
    return places


def _side_by_side(left: Outline, right: Outline, reach: float) -> Outline:
    return [
        (
            left[depth][0] - reach if depth < len(left) else right[depth][0] + reach,
            right[depth][1] + reach if depth < len(right) else left[depth][1] - reach,
        )
        for depth in range(max(len(left), len(right)))
    ]

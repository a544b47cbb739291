"""Where the nodes of a stack, a chain or a tree go."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgui.gui.classroom.pointer_tags import ABOVE, ARROW, BELOW, BESIDE, TAG_HEIGHT, Side
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.tree_layout import tree_columns
from cardgui.model.classroom.memory import LEFT, RIGHT, Memory

NONE = 0
NODE_SHAPE = 1.6  # a node's width for its height
LARGEST_NODE = 64  # its height
PER_ROW = 5
ROWS = 2
LEAST_STACK_ROWS = 6
# Shares of a node's cell. The rest is for the links.
IN_A_CHAIN = 0.7
ACROSS_A_TREE = 0.9
DOWN_A_TREE = 0.56
TREE_STEP = 0.62  # of a column, between neighbours in sorted order
LEAST_LEVELS = 3
STEP_ASIDE = 0.8  # of a node's height
LOOSE_WIDTH = 72
TAG_ROOM = TAG_HEIGHT + ARROW  # for a tag above the root, or below a leaf


class Arrangement(NamedTuple):
    """Each node's box, and the usual sides for the structure's pointers and the call's."""

    boxes: Mapping[int, Box]
    fields: Side
    variables: Side


def arrange(memory: Memory, before: Memory, box: Box) -> Arrangement:
    """A place in the box for each node, even one that is not in the structure just now.

    Removing a node changes a link, and moves nothing. So until the call lets go of that node, all
    keep the places that they had `before` it.
    """
    loose = [node for node in memory.cells if node not in memory.held()]
    removed = [node for node in loose if node in before.cells]
    first_field = memory.fields[0].name
    if first_field == "_top":
        return _upright(memory, loose, box)
    if first_field == "root":
        if removed and memory.held():
            return _as_a_tree(before, [], box)
        return _as_a_tree(memory, loose, box)
    if removed:
        return _stepped_aside(removed[0], _in_rows(before, [], box))
    return _in_rows(memory, loose, box)


def _stepped_aside(node: int, chain: Arrangement) -> Arrangement:
    """The node drops out of its row, so that the link which passes it by can be seen."""
    place = chain.boxes[node]
    lower = place._replace(y=place.y + STEP_ASIDE * place.h)
    return chain._replace(boxes={**chain.boxes, node: lower})


def _node_in(cell: Box) -> Box:
    height = min(LARGEST_NODE, IN_A_CHAIN * cell.h, IN_A_CHAIN * cell.w / NODE_SHAPE)
    return cell.at_most(height * NODE_SHAPE, height)


def _upright(memory: Memory, loose: Sequence[int], box: Box) -> Arrangement:
    """A stack grows up from None. A node that is not on it waits above it, to the left."""
    aside, lane, _ = box.columns(3)
    nodes = [NONE, *reversed(memory.held())]
    rows = max(len(nodes) + len(loose), LEAST_STACK_ROWS)
    boxes = dict(zip(nodes, map(_node_in, reversed(lane.rows(rows))), strict=False))
    for node in loose:
        boxes[node] = _node_in(aside.rows(rows)[-len(nodes) - 1])._replace(x=aside.x + theme.GAP)
    return Arrangement(boxes, BESIDE, BESIDE)


def _in_rows(memory: Memory, loose: Sequence[int], box: Box) -> Arrangement:
    """The second row runs back from the right. A node that is not in the chain waits in it."""
    cells = [cell._replace(h=cell.h - TAG_HEIGHT) for cell in box.grid(PER_ROW, ROWS)]
    path = [*map(_node_in, cells[:PER_ROW]), *map(_node_in, reversed(cells[PER_ROW:]))]
    boxes = dict(zip([*memory.held(), NONE], path, strict=False))
    spare = path[-PER_ROW // 2] if len(boxes) <= PER_ROW else path[-1]
    return Arrangement(boxes | dict.fromkeys(loose, spare), ABOVE, BELOW)


def _as_a_tree(memory: Memory, loose: Sequence[int], box: Box) -> Arrangement:
    """A node that is not in the tree waits to the left of it."""
    if not loose:
        return fill_with_tree(memory, box)
    spare, room = box.cut_left(LOOSE_WIDTH, theme.SMALL)
    waiting = spare._replace(y=spare.y + TAG_ROOM, h=spare.w / NODE_SHAPE)
    tree = fill_with_tree(memory, room)
    return tree._replace(boxes={**dict.fromkeys(loose, waiting), **tree.boxes})


def fill_with_tree(memory: Memory, box: Box) -> Arrangement:
    """A place for each node of a tree, with no room set aside for any other."""
    depths = dict(_in_order(memory, memory.fields[0].node, 0)) or {NONE: 0}
    columns = tree_columns(list(depths.values()), TREE_STEP)
    across = columns[-1] + 1
    levels = max(max(depths.values()) + 1, LEAST_LEVELS)
    room = box.inset(0, TAG_ROOM)
    pitch = min(room.w / across, 2 * LARGEST_NODE)
    height = min(LARGEST_NODE, ACROSS_A_TREE * pitch / NODE_SHAPE, DOWN_A_TREE * room.h / levels)
    level = (room.h - height) / (levels - 1)
    first = Box(
        room.cx - pitch * (across - 1) / 2 - height * NODE_SHAPE / 2,
        room.y,
        height * NODE_SHAPE,
        height,
    )
    boxes = {
        node: first._replace(x=first.x + column * pitch, y=first.y + depth * level)
        for (node, depth), column in zip(depths.items(), columns, strict=True)
    }
    return Arrangement(boxes, ABOVE, ABOVE)


def _in_order(memory: Memory, node: int | None, depth: int) -> Iterator[tuple[int, int]]:
    if node:
        links = memory.cells[node].links
        yield from _in_order(memory, links[LEFT], depth + 1)
        yield node, depth
        yield from _in_order(memory, links[RIGHT], depth + 1)

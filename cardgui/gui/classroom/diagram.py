"""A bench's nodes, the links between them, and the pointers at them."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Link, Picture, Token
from cardgui.gui.ui.text import text_ems
from cardgui.gui.ui.tree_layout import tree_columns
from cardgui.model.classroom.memory import LEFT, NEXT, RIGHT, Memory, Variable
from cardgui.model.classroom.moments import Moment
from cardgui.words.classroom.captions import side_of

NONE = 0
NODE_SHAPE = 1.6  # a node's width for its height
LARGEST_NODE = 64  # its height
POINTER_HEIGHT = 30
POINTER_REACH = 22
POINTER_LETTERS = 19  # the size of a pointer's type
PER_ROW = 5
ROWS = 2
LEAST_STACK_ROWS = 6
# Shares of a node's cell. The rest is for the links.
IN_A_CHAIN = 0.7
ACROSS_A_TREE = 0.9
DOWN_A_TREE = 0.56
TREE_STEP = 0.62  # of a column, between neighbours in sorted order
LEAST_LEVELS = 3
LOOSE_WIDTH = 72
BROW_HEIGHT = POINTER_HEIGHT + theme.TINY
# The None at a node's empty side: how far beneath it, and how far aside as a share of its width
EMPTY_SIDE_DROP = 14
EMPTY_SIDE_SHIFT = 0.3
NONE_WIDTH = 58


class Side(Enum):
    """Where a node's pointers go. Those on its `BROW` lie too close to need an arrow."""

    ABOVE = auto()
    BELOW = auto()
    BESIDE = auto()
    BROW = auto()


class Arrangement(NamedTuple):
    """Each node's box, and the sides on which the structure's pointers and the call's go."""

    boxes: Mapping[int, Box]
    fields: Side
    variables: Side


def add_diagram(picture: Picture, memory: Memory, box: Box) -> None:
    """Draw the snapshot within the box, as a stack, a tree or a chain, with its pointers."""
    loose = [node for node in memory.cells if node not in memory.held()]
    arrange = {"root": _as_a_tree, "_top": _upright}.get(memory.fields[0].name, _in_rows)
    _add_nodes(picture, memory, arrange(memory, loose, box))


def add_walk(picture: Picture, moment: Moment, box: Box) -> None:
    """Draw a tree that is being walked. The links from call to call are lit, and a call on None
    shows as None, beneath the node that has no child there.
    """
    memory = moment.memory
    at = _fill_with_tree(memory, box.cut_bottom(EMPTY_SIDE_DROP + POINTER_HEIGHT).rest)
    _add_nodes(picture, memory, at)
    if not moment.waiting:
        return
    way_down = [waiting.node.node for waiting in moment.waiting]
    newest = memory.variable("node").node
    picture.extend(Link(*ends, lit=True, is_direct=True) for ends in pairwise([*way_down, newest]))
    if newest == NONE:
        caller = moment.waiting[-1]
        parent = at.boxes[caller.node.node or NONE]
        aside = -EMPTY_SIDE_SHIFT if side_of(caller) == LEFT else EMPTY_SIDE_SHIFT
        x = parent.cx + aside * parent.w - NONE_WIDTH / 2
        place = Box(x, parent.bottom + EMPTY_SIDE_DROP, NONE_WIDTH, POINTER_HEIGHT)
        picture.add(Token(NONE, None, "None", place))


def _add_nodes(picture: Picture, memory: Memory, at: Arrangement) -> None:
    lit = {variable.node for variable in memory.variables}
    for node, place in at.boxes.items():
        if node == NONE:
            end = place.at_most(place.w, POINTER_HEIGHT + theme.TINY)
            picture.add(Token(NONE, None, "None", end, bare=True))
            continue
        picture.add(Token(node, memory.cells[node].card, "", place, lit=node in lit))
        for name, to in memory.cells[node].links.items():
            if to or name == NEXT:
                picture.add(Link(node, to or NONE, is_direct=True))
    for node, place in at.boxes.items():
        by_side: dict[Side, list[Variable]] = {at.fields: [], at.variables: []}
        by_side[at.fields] += (field for field in memory.fields if field.node == node)
        by_side[at.variables] += (each for each in memory.variables if each.node == node)
        for side, pointers in by_side.items():
            for pointer, label in zip(pointers, _pointer_boxes(pointers, place, side), strict=True):
                name = pointer.name
                is_field = pointer in memory.fields
                picture.add(Token(name, None, name, label, marked=is_field))
                if side is Side.ABOVE or (side is not Side.BROW and pointer is pointers[0]):
                    picture.add(Link(name, node, lit=is_field, is_direct=True))


def _pointer_boxes(pointers: Sequence[Variable], node: Box, side: Side) -> Iterator[Box]:
    typeface = theme.STRONG.typeface
    widths = [text_ems(it.name, typeface) * POINTER_LETTERS + theme.GAP for it in pointers]
    x = node.cx - sum(widths) / 2
    y = node.y - BROW_HEIGHT
    if side is Side.BESIDE:
        x = node.right + POINTER_REACH
        y = node.cy - POINTER_HEIGHT / 2
    elif side is Side.ABOVE:
        y = node.y - POINTER_HEIGHT - POINTER_REACH
    for row, width in enumerate(widths):
        if side is Side.BELOW:
            x = node.cx - width / 2
            y = node.bottom + POINTER_REACH + row * POINTER_HEIGHT
        yield Box(x, y, width, POINTER_HEIGHT).inset(theme.THIN, 0)
        x += width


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
    return Arrangement(boxes, Side.BESIDE, Side.BESIDE)


def _in_rows(memory: Memory, loose: Sequence[int], box: Box) -> Arrangement:
    """The second row runs back from the right. A node that is not in the chain waits in it."""
    cells = [cell._replace(h=cell.h - POINTER_HEIGHT) for cell in box.grid(PER_ROW, ROWS)]
    path = [*map(_node_in, cells[:PER_ROW]), *map(_node_in, reversed(cells[PER_ROW:]))]
    boxes = dict(zip([*memory.held(), NONE], path, strict=False))
    spare = path[-PER_ROW // 2] if len(boxes) <= PER_ROW else path[-1]
    return Arrangement(boxes | dict.fromkeys(loose, spare), Side.ABOVE, Side.BELOW)


def _as_a_tree(memory: Memory, loose: Sequence[int], box: Box) -> Arrangement:
    """A node that is not in the tree waits to the left of it."""
    spare, room = box.cut_left(LOOSE_WIDTH, theme.SMALL)
    waiting = spare._replace(y=spare.y + BROW_HEIGHT, h=spare.w / NODE_SHAPE)
    tree = _fill_with_tree(memory, room)
    return tree._replace(boxes={**tree.boxes, **dict.fromkeys(loose, waiting)})


def _fill_with_tree(memory: Memory, box: Box) -> Arrangement:
    depths = dict(_in_order(memory, memory.fields[0].node, 0)) or {NONE: 0}
    columns = tree_columns(list(depths.values()), TREE_STEP)
    across = columns[-1] + 1
    levels = max(max(depths.values()) + 1, LEAST_LEVELS)
    _, room = box.cut_top(BROW_HEIGHT)
    pitch = min(room.w / across, 2 * LARGEST_NODE)
    height = min(LARGEST_NODE, ACROSS_A_TREE * pitch / NODE_SHAPE, DOWN_A_TREE * room.h / levels)
    level = (room.h - height - theme.SMALL) / (levels - 1)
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
    return Arrangement(boxes, Side.BROW, Side.BROW)


def _in_order(memory: Memory, node: int | None, depth: int) -> Iterator[tuple[int, int]]:
    if node:
        links = memory.cells[node].links
        yield from _in_order(memory, links[LEFT], depth + 1)
        yield node, depth
        yield from _in_order(memory, links[RIGHT], depth + 1)

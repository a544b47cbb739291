"""A bench's nodes, the links between them, and the pointers at them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import pygame

from cardgui.gui.classroom.node_places import (
    BROW_HEIGHT,
    NONE,
    POINTER_HEIGHT,
    Arrangement,
    PointerPlace,
    arrange,
    fill_with_tree,
)
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Link, Picture, Token
from cardgui.gui.ui.text import text_ems
from cardgui.model.classroom.memory import LEFT, NEXT, Memory, Variable
from cardgui.model.classroom.moments import Moment
from cardgui.words.classroom.captions import side_of

POINTER_REACH = 22
POINTER_LETTERS = 19  # the size of a pointer's type
# The None at a node's empty side: how far beneath it, and how far aside
EMPTY_SIDE_DROP = 14
EMPTY_SIDE_SHIFT = 20
NONE_WIDTH = 58


def add_diagram(picture: Picture, moment: Moment, box: Box) -> None:
    """Draw the snapshot within the box, as a stack, a tree or a chain, with its pointers."""
    memory = moment.memory
    _add_nodes(picture, memory, arrange(memory, moment.before or memory, box), box)


def add_walk(picture: Picture, moment: Moment, box: Box) -> None:
    """Draw a tree that is being walked. The links from call to call are lit, and a call on None
    shows as None, beneath the node that has no child there.
    """
    memory = moment.memory
    at = fill_with_tree(memory, box.cut_bottom(EMPTY_SIDE_DROP + POINTER_HEIGHT).rest)
    _add_nodes(picture, memory, at, box)
    if not moment.waiting:
        return
    way_down = [waiting.node.node for waiting in moment.waiting]
    newest = memory.variable("node").node
    picture.extend(Link(*ends, lit=True, is_direct=True) for ends in pairwise([*way_down, newest]))
    if newest == NONE:
        caller = moment.waiting[-1]
        parent = at.boxes[caller.node.node or NONE]
        step = -EMPTY_SIDE_SHIFT if side_of(caller) == LEFT else EMPTY_SIDE_SHIFT
        y = parent.bottom + EMPTY_SIDE_DROP + POINTER_HEIGHT / 2
        places = [
            Box.around(parent.cx + steps * step, y, NONE_WIDTH, POINTER_HEIGHT)
            for steps in (1, 2, 0)
        ]
        picture.add(Token(NONE, None, "None", _clearest(places, picture, box)))


def _add_nodes(picture: Picture, memory: Memory, at: Arrangement, box: Box) -> None:
    lit = {variable.node for variable in memory.variables}
    held = memory.held()
    for node, place in at.boxes.items():
        if node == NONE:
            end = place.at_most(place.w, POINTER_HEIGHT + theme.TINY)
            picture.add(Token(NONE, None, "None", end, bare=True))
            continue
        picture.add(Token(node, memory.cells[node].card, "", place, lit=node in lit))
        for name, to in memory.cells[node].links.items():
            is_the_end = name == NEXT and node in held
            if to or is_the_end:
                picture.add(Link(node, to or NONE, is_direct=True))
    for node, place in at.boxes.items():
        by_side: dict[PointerPlace, list[Variable]] = {at.fields: [], at.variables: []}
        by_side[at.fields] += (field for field in memory.fields if field.node == node)
        by_side[at.variables] += (each for each in memory.variables if each.node == node)
        for side, pointers in by_side.items():
            if side is PointerPlace.BROW:
                labels = _brow_boxes(pointers, place, picture, box)
            else:
                labels = list(_pointer_boxes(pointers, place, side))
            for pointer, label in zip(pointers, labels, strict=True):
                name = pointer.name
                is_field = pointer in memory.fields
                picture.add(Token(name, None, name, label, marked=is_field))
                if side is PointerPlace.ABOVE or (
                    side is not PointerPlace.BROW and pointer is pointers[0]
                ):
                    picture.add(Link(name, node, lit=is_field, is_direct=True))


def _widths(pointers: Sequence[Variable]) -> list[float]:
    typeface = theme.STRONG.typeface
    return [text_ems(it.name, typeface) * POINTER_LETTERS + theme.GAP for it in pointers]


def _brow_boxes(pointers: Sequence[Variable], node: Box, picture: Picture, box: Box) -> list[Box]:
    """Just above the node, unless that would hide a link or another node."""
    widths = _widths(pointers)
    above = Box(node.cx - sum(widths) / 2, node.y - BROW_HEIGHT, sum(widths), POINTER_HEIGHT)
    beside = above._replace(y=node.cy - POINTER_HEIGHT / 2)
    places = [
        above,
        above._replace(x=node.x),
        above._replace(x=node.right - above.w),
        beside._replace(x=node.right + theme.SMALL),
        beside._replace(x=node.x - theme.SMALL - above.w),
        above._replace(x=node.cx),
        above._replace(x=node.cx - above.w),
        above._replace(y=node.bottom + theme.TINY),
    ]
    row = _clearest(places, picture, box)
    labels = []
    for width in widths:
        label, row = row.cut_left(width)
        labels.append(label.inset(theme.THIN, 0))
    return labels


def _clearest(places: Sequence[Box], picture: Picture, box: Box) -> Box:
    """Of the places within the box that cover no token, the first that hides the fewest links."""
    room = pygame.FRect(box.inset(-theme.SMALL))
    taken = [token.box for token in picture.tokens.values()]
    free = []
    for place in places:
        if room.contains(place) and not pygame.FRect(place).collidelistall(taken):
            free.append(place)
    return min(free, key=lambda place: links_under(place, picture), default=places[0])


def links_under(place: Box, picture: Picture) -> int:
    """How many of the picture's links pass through this place."""
    area = pygame.FRect(place)
    count = 0
    for link in picture.links:
        source = picture.tokens.get(link.source)
        target = picture.tokens.get(link.target)
        if source and target:
            line = source.box.cx, source.box.cy, target.box.cx, target.box.cy
            count += bool(area.clipline(line))
    return count


def _pointer_boxes(pointers: Sequence[Variable], node: Box, side: PointerPlace) -> Iterator[Box]:
    widths = _widths(pointers)
    x = node.cx - sum(widths) / 2
    y = node.y - POINTER_HEIGHT - POINTER_REACH
    if side is PointerPlace.BESIDE:
        x = node.right + POINTER_REACH
        y = node.cy - POINTER_HEIGHT / 2
    for row, width in enumerate(widths):
        if side is PointerPlace.BELOW:
            x = node.cx - width / 2
            y = node.bottom + POINTER_REACH + row * POINTER_HEIGHT
        yield Box(x, y, width, POINTER_HEIGHT).inset(theme.THIN, 0)
        x += width

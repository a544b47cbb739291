"""A bench's nodes, the links between them, and the pointers at them."""

from itertools import pairwise

from cardgui.gui.classroom.node_places import NONE, Arrangement, arrange, fill_with_tree
from cardgui.gui.classroom.pointer_tags import ARROW, TAG_HEIGHT, add_tag, clearest
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Link, Picture, Token
from cardgui.model.classroom.memory import LEFT, NEXT, Memory
from cardgui.model.classroom.moments import Moment
from cardgui.words.classroom.captions import side_of

EMPTY_SIDE_SHIFT = 20  # How far aside the None at a node's empty side is
NONE_WIDTH = 58


def add_diagram(picture: Picture, moment: Moment, box: Box) -> None:
    """Draw the snapshot within the box, as a stack, a tree or a chain, with its pointers."""
    memory = moment.memory
    at = arrange(memory, moment.before or memory, box)
    _add_nodes(picture, memory, at)
    _add_pointers(picture, memory, at, box)


def add_walk(picture: Picture, moment: Moment, box: Box) -> None:
    """Draw a tree that is being walked. The links from call to call are lit, and a call on None
    shows as None, beneath the node that has no child there.
    """
    memory = moment.memory
    at = fill_with_tree(memory, box)
    _add_nodes(picture, memory, at)
    _add_pointers(picture, memory, at, box)
    if not moment.waiting:
        return
    way_down = [waiting.node.node for waiting in moment.waiting]
    newest = memory.variable("node").node
    picture.extend(Link(*ends, lit=True, is_direct=True) for ends in pairwise([*way_down, newest]))
    if newest == NONE:
        caller = moment.waiting[-1]
        parent = at.boxes[caller.node.node or NONE]
        step = -EMPTY_SIDE_SHIFT if side_of(caller) == LEFT else EMPTY_SIDE_SHIFT
        y = parent.bottom + ARROW + TAG_HEIGHT / 2
        places = [
            Box.around(parent.cx + steps * step, y, NONE_WIDTH, TAG_HEIGHT) for steps in (1, 2, 0)
        ]
        picture.add(Token(NONE, None, "None", clearest(places, parent, picture, box)))


def _add_nodes(picture: Picture, memory: Memory, at: Arrangement) -> None:
    lit = {variable.node for variable in memory.variables}
    held = memory.held()
    for node, place in at.boxes.items():
        if node == NONE:
            end = place.at_most(place.w, TAG_HEIGHT + theme.TINY)
            picture.add(Token(NONE, None, "None", end, bare=True))
            continue
        picture.add(Token(node, memory.cells[node].card, "", place, lit=node in lit))
        for name, to in memory.cells[node].links.items():
            is_the_end = name == NEXT and node in held
            if to or is_the_end:
                picture.add(Link(node, to or NONE, is_direct=True))


def _add_pointers(picture: Picture, memory: Memory, at: Arrangement, box: Box) -> None:
    for pointer in *memory.fields, *memory.variables:
        if pointer.node is not None and pointer.node in at.boxes:
            is_field = pointer in memory.fields
            side = at.fields if is_field else at.variables
            add_tag(picture, box, pointer.name, pointer.node, side, is_field)

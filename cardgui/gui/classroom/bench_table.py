"""The classroom's table: a structure's nodes, and beside them its code."""

from typing import NamedTuple

from cardgui.gui.classroom.call_stack import add_call_stack
from cardgui.gui.classroom.code_pane import add_code, add_method, variables_label
from cardgui.gui.classroom.diagram import add_diagram, add_walk
from cardgui.gui.playback.table import Layout, Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import Label, Panel, Picture, Reading, Token
from cardgui.model.classroom.benches import WALKS
from cardgui.model.classroom.moments import Moment
from cardgui.model.core.steps import Step
from cardgui.words import common
from cardgui.words.classroom import benches as words

# Each card that a walk has given
GIVEN_WIDTH = 76
GIVEN_HEIGHT = 44
CODE_SHARE = 0.57
WALK_CODE_SHARE = 0.46  # of the code's column. The call stack has the rest.
A_LINE = Motion(0.35, beat=1.25)  # The beat is the time to read a caption.


class Places(NamedTuple):
    """Two rows of buttons, and the two halves beneath them."""

    tabs: Box
    methods: Box
    nodes: Box
    code: Box


def places(area: Box) -> Places:
    """In a tall window the code goes beneath the nodes."""
    tabs, area = area.cut_top(theme.TOOL_HEIGHT - theme.TINY, theme.SMALL)
    methods, area = area.cut_top(theme.TOOL_HEIGHT, theme.SMALL)
    if area.is_tall:
        nodes, code = area.rows(2, theme.GAP)
    else:
        code, nodes = area.cut_right(area.w * CODE_SHARE, theme.GAP)
    return Places(tabs, methods, nodes, code)


class BenchTable(Table[Moment]):
    """Shows one moment in a method's run: what is in memory, and the line that comes next."""

    def lay_out(self, step: Step[Moment], layout: Layout, picture: Picture) -> None:
        moment = step.view
        at = places(layout.area)
        if moment.call and moment.call.method in WALKS:
            _add_a_walk(picture, step, at, layout.canvas)
        else:
            _add_a_method(picture, moment, at, layout.canvas)
        picture.add(Reading(words.NODES(), words.nodes(moment.memory), at.nodes))

    def motion(self, step: Step[Moment]) -> Motion:
        return A_LINE


def _add_a_walk(picture: Picture, step: Step[Moment], at: Places, canvas: Canvas) -> None:
    """The tree above the cards that have been visited, and the code above the call stack."""
    moment = step.view
    given, tree = at.nodes.cut_bottom(GIVEN_HEIGHT, theme.TINY)
    add_walk(picture, moment, tree)
    _add_given(picture, moment, given)
    code, calls = at.code.cut_top(at.code.h * WALK_CODE_SHARE, theme.SMALL)
    picture.add(Panel(code, theme.DEEP_SHADE))
    add_code(picture, code.inset(theme.GAP, theme.SMALL), canvas, moment.line, moment.ran)
    add_call_stack(picture, step, calls)


def _add_a_method(picture: Picture, moment: Moment, at: Places, canvas: Canvas) -> None:
    """The nodes above the counts, and the code above its variables."""
    memory = moment.memory
    counts, nodes = at.nodes.cut_bottom(theme.LINE_HEIGHT)
    add_diagram(picture, moment, nodes)
    text = words.COUNTS(size=memory.size, compared=moment.compared, followed=moment.followed)
    picture.add(Label(text, counts, theme.STRONG))
    picture.add(Panel(at.code, theme.DEEP_SHADE))
    foot, page = at.code.inset(theme.GAP, theme.SMALL).cut_bottom(theme.LINE_HEIGHT)
    add_method(picture, page, canvas, moment.line, moment.ran)
    # A variable that points to a node is drawn at that node, and so is not written out.
    variables = memory.variables
    undrawn = [words.variable(each) for each in variables if not each.node]
    picture.add(
        variables_label(undrawn, foot),
        Reading(words.VARIABLES(), tuple(map(words.variable, variables)), foot),
    )


def _add_given(picture: Picture, moment: Moment, box: Box) -> None:
    """A place for each card of the tree, filled from the left as they are visited."""
    size = max(moment.memory.size, 1)
    cells = box.at_most(size * GIVEN_WIDTH).columns(size, theme.TINY / 2)
    slots = [cell.at_most(cell.w, cell.w * GIVEN_HEIGHT / GIVEN_WIDTH) for cell in cells]
    for slot in slots[: moment.memory.size]:
        picture.add(Panel(slot, theme.SHADE, theme.RIM, theme.TINY))
    for index, (card, slot) in enumerate(zip(moment.given, slots, strict=False)):
        picture.add(Token(("given", index), card, "", slot, way_in=(slot.cx, slot.y - box.h)))
    picture.add(Reading(words.GIVEN(), tuple(map(common.name, moment.given)), box))

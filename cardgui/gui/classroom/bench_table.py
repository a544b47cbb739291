"""The classroom's table: a structure's nodes, and beside them its code."""

from typing import NamedTuple

from cardgui.gui.classroom.code_pane import add_code
from cardgui.gui.classroom.diagram import add_diagram
from cardgui.gui.playback.table import Layout, Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Label, Picture, Reading, Token
from cardgui.model.classroom.benches import WALKS, Moment
from cardgui.model.core.steps import Step
from cardgui.words import common
from cardgui.words.classroom import benches as words

# Each card that a walk has given
GIVEN_WIDTH = 64
GIVEN_HEIGHT = 36
A_LINE = Motion(0.35, beat=0.75)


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
    nodes, code = area.rows(2, theme.GAP) if area.is_tall else area.columns(2, theme.GAP)
    return Places(tabs, methods, nodes, code)


class BenchTable(Table[Moment]):
    """Shows one moment in a method's run: what is in memory, and the line that comes next."""

    def lay_out(self, step: Step[Moment], layout: Layout, picture: Picture) -> None:
        moment = step.view
        memory = moment.memory
        at = places(layout.area)
        counts, nodes = at.nodes.cut_bottom(theme.LINE_HEIGHT)
        if moment.call and moment.call.method in WALKS:
            given, nodes = nodes.cut_bottom(GIVEN_HEIGHT, theme.SMALL)
            _add_given(picture, moment, given)
        add_diagram(picture, memory, nodes)
        variables = [words.variable(variable) for variable in memory.variables]
        add_code(picture, at.code, layout.canvas, moment.line, variables)
        text = words.COUNTS(size=memory.size, compared=moment.compared, followed=moment.followed)
        picture.add(Label(text, counts, theme.STRONG))
        picture.add(Reading(words.NODES(), words.nodes(memory), nodes))

    def motion(self, step: Step[Moment]) -> Motion:
        return A_LINE


def _add_given(picture: Picture, moment: Moment, box: Box) -> None:
    size = max(moment.memory.size, 1)
    cells = box.at_most(size * GIVEN_WIDTH).columns(size, theme.TINY / 2)
    for index, (card, cell) in enumerate(zip(moment.given, cells, strict=False)):
        place = cell.at_most(cell.w, cell.w * GIVEN_HEIGHT / GIVEN_WIDTH)
        picture.add(Token(("given", index), card, "", place, way_in=(cell.cx, cell.y - box.h)))
    picture.add(Reading(words.GIVEN(), tuple(map(common.name, moment.given)), box))

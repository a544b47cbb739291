"""The shuffle's code: either algorithm, line by line, on a face-up deck that no game uses."""

from enum import Enum
from functools import partial

from cardgui.gui.classroom.code_pane import add_code, variables_label
from cardgui.gui.classroom.lettering import CAPTION, CODE
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.recording import Recording
from cardgui.gui.playback.table import Layout, Table
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import Button, Label, Panel, Picture, Reading, Role
from cardgui.gui.ui.sounds import Sound
from cardgui.model.classroom.shuffle_demo import ShuffleView, SwapKind, watch_shuffle
from cardgui.model.core.deals import random_deal_number
from cardgui.model.core.shuffles import Algorithm, swaps_ahead
from cardgui.model.core.steps import Step
from cardgui.words import common
from cardgui.words.classroom import shuffle_demo as words
from cardgui.words.classroom.benches import VARIABLES
from cardgui.words.game import Narration
from cardgui.words.structures import THE_ARRAY

PER_ROW = 18
ROWS = 3
INDEX_HEIGHT = 34
POINTER = CODE._replace(size=25)
CODE_HEIGHT = 180
CODE_WIDTH = 1000
VARIABLES_WIDTH = 150
OUTSIDE_RANGE = 0.6
GRID_SHAPE = 0.38  # The most height for each unit of width
MOTIONS: dict[Enum, Motion] = {
    SwapKind.CHOSE: Motion(0.2, gap=0.7),
    SwapKind.SWAPPED: Motion(0.5, gap=0.15, sound=Sound.SLIDE),
}
A_LINE = Motion(0.1, gap=0.4)


class ShuffleScene(TableScene[ShuffleView]):
    """The loop that a game shuffles with, one line at a time."""

    def __init__(self, session: Session) -> None:
        narration = Narration(title=words.TITLE, help=words.HELP, prompt=words.prompt)
        super().__init__(session, narration, ShuffleTable())
        self.source = Recording(self)
        self.parts = [AlgorithmChoice(self)]


class AlgorithmChoice(Part[ShuffleView]):
    """A button for each of the two loops. Both get the same random numbers."""

    def __init__(self, scene: TableScene[ShuffleView]) -> None:
        self._scene = scene
        self._deal = random_deal_number()
        self._choose(swaps_ahead)

    def _choose(self, algorithm: Algorithm) -> None:
        self._algorithm = algorithm
        self._scene.show(watch_shuffle(algorithm, self._deal), start=0)

    def add_controls(self, step: Step[ShuffleView], surround: Surround) -> None:
        surround.prompt_type = CAPTION
        for key, algorithm in enumerate(words.ALGORITHMS, 1):
            label, whose = words.ALGORITHMS[algorithm]
            choose = partial(self._choose, algorithm)
            button = Button(algorithm.__name__, label(), (str(key),), choose, role=Role.CHOICE)
            is_chosen = algorithm is self._algorithm
            surround.left.append(button._replace(checked=is_chosen, detail=whose()))


class ShuffleTable(Table[ShuffleView]):
    """The deck as an array, with i and j marked, and the loop's code."""

    narrates = True

    def lay_out(self, step: Step[ShuffleView], layout: Layout, picture: Picture) -> None:
        view = step.view
        choices = view.choices
        whole = layout.area.at_most(layout.area.w, layout.area.w * GRID_SHAPE + CODE_HEIGHT)
        code, area = whole.cut_bottom(CODE_HEIGHT, theme.SMALL)
        _add_code_and_variables(picture, view, code.at_most(CODE_WIDTH), layout.canvas)
        rows = area.rows(ROWS, theme.SMALL)
        cells = [cell for row in rows for cell in row.columns(PER_ROW)][: len(view.cards)]
        if choices:
            _add_range(picture, [cells[index] for index in choices])
        for index, (card, cell) in enumerate(zip(view.cards, cells, strict=True)):
            number, room = cell.cut_top(INDEX_HEIGHT)
            spot = pieces.lay(card, room.inset(theme.THICK, theme.TINY), str(index), index)
            marks = _marks(view, index)
            dim = 0 if choices is None or index in choices else OUTSIDE_RANGE
            y = room.y + theme.TINY + spot.height / 2
            picture.add(spot._replace(y=y, dim=dim, ringed=bool(marks), large_index=True))
            if marks:
                plate = number.inset(theme.TINY, 0)
                picture.add(Panel(plate, theme.BRASS, theme.BRASS, theme.TINY))
                picture.add(Label(marks, number, POINTER, theme.INK, valign=1, spoken=False))
            else:
                picture.add(
                    Label(str(index), number, theme.STRONG, theme.MUTED, valign=1, spoken=False)
                )
        picture.add(Reading(THE_ARRAY(), common.card_names(view.cards), area))

    def motion(self, step: Step[ShuffleView]) -> Motion:
        return MOTIONS.get(step.event.kind, A_LINE)


def _add_code_and_variables(picture: Picture, view: ShuffleView, box: Box, canvas: Canvas) -> None:
    picture.add(Panel(box, theme.DEEP_SHADE))
    side, page = box.inset(theme.GAP, theme.SMALL).cut_right(VARIABLES_WIDTH, theme.MARGIN)
    add_code(picture, page, canvas, view.line)
    variables = tuple(f"{name} = {number}" for name, number in view.numbers.items())
    picture.add(
        variables_label(variables, side, between="\n")._replace(type=POINTER),
        Reading(VARIABLES(), variables, side),
    )


def _marks(view: ShuffleView, index: int) -> str:
    """The pointers at this place. j shows only from when it is drawn until its swap is done."""
    pointers = []
    if view.numbers.get("i") == index:
        pointers.append("i")
    if view.swap and view.swap.j == index:
        pointers.append("j")
    return "=".join(pointers)


def _add_range(picture: Picture, cells: list[Box]) -> None:
    """A band behind the cards that j is drawn from, row by row."""
    for y in sorted({cell.y for cell in cells}):
        row = [cell for cell in cells if cell.y == y]
        band = Box(row[0].x, y, row[-1].right - row[0].x, row[0].h)
        picture.add(Panel(band.inset(-theme.THIN), theme.DEEP_SHADE, theme.BRASS_RIM, theme.SMALL))

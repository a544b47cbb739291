"""You be the magician: the player gathers the columns and counts. Nothing here is saved."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardgui.gui.games.trick import columns
from cardgui.gui.games.trick.magician_table import MagicianTable
from cardgui.gui.games.trick.numbers import TypedNumber
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.live_game import LiveGame
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.geometry import Point
from cardgui.gui.ui.picture import Button, Look, Picture
from cardgui.model.core.game import WIN
from cardgui.model.core.steps import Step
from cardgui.model.games.trick.magician import Magician, MagicianOptions, MagicianView
from cardgui.words.games.trick import magician as words

HELD_Z = 2 * columns.COLUMN_Z


class MagicianScene(TableScene[MagicianView]):
    """One lesson or test after another, starting with this one."""

    def __init__(self, session: Session, lesson: MagicianOptions, deal: int | None = None) -> None:
        super().__init__(session, words.narration(lesson), MagicianTable())
        self.source = LiveGame(self)
        self.parts = [
            Lessons(self.source, lesson, deal),
            TypedNumber(self.source, "card", words.CARD),
            Carrying(self),
        ]


class Lessons(Part[MagicianView]):
    """Starts a lesson, and at its end offers another, with or without the guide."""

    def __init__(
        self, source: LiveGame[MagicianView], lesson: MagicianOptions, deal: int | None
    ) -> None:
        self._source = source
        self._start(lesson, deal)

    def _start(self, lesson: MagicianOptions, deal: int | None = None) -> None:
        self._lesson = lesson
        self._source.game = Magician(deal, options=lesson, recorded=True)
        self._source.scene.narration = words.narration(lesson)
        self._source.scene.show(self._source.game.steps, start=0)

    def add_controls(self, step: Step[MagicianView], surround: Surround) -> None:
        surround.has_long_prompts = True
        if not step.result:
            return
        lesson = self._lesson
        again = Button("again", words.TRY_ANOTHER(), ("Y",), partial(self._start, lesson))
        start_other = partial(self._start, replace(lesson, is_test=not lesson.is_test))
        if lesson.is_test:
            other = Button("other lesson", words.WITH_A_GUIDE(), ("G",), start_other)
        else:
            other = Button("other lesson", words.TAKE_THE_TEST(), ("T",), start_other)
        if step.result == WIN and not lesson.is_test:
            surround.actions += [_leading(other), again]
        else:
            surround.actions += [_leading(again), other]


def _leading(button: Button) -> Button:
    return button._replace(look=Look.PRIMARY, keys=(*button.keys, "Enter"))


class _Carried(NamedTuple):
    step: Step[MagicianView]
    column: str
    by: Point


class Carrying(Part[MagicianView]):
    """Lets a column be dragged. It stays where it is dropped, and is gathered from there."""

    def __init__(self, scene: TableScene[MagicianView]) -> None:
        self._scene = scene
        self._carried: _Carried | None = None

    def drag(self, button: Button, by: Point | None) -> bool:
        scene = self._scene
        if not button.move.startswith("column") or scene.is_behind:
            return False
        before = scene.frame()
        self._carried = _Carried(scene.shown_step, button.id, by) if by else None
        scene.refresh()
        if by is None:
            scene.glide_from(before, columns.FOLD)
        return True

    def add_panel(self, step: Step[MagicianView], layout: Layout, picture: Picture) -> None:
        if self._carried is None or self._carried.step is not step:
            return
        across, down = self._carried.by
        column = [spot for spot in picture.cards.values() if spot.owner == self._carried.column]
        for spot in column:
            picture.add(
                spot._replace(x=spot.x + across, y=spot.y + down, z=spot.z + HELD_Z, lift=1)
            )

"""You be the magician: the player gathers the columns and counts. Nothing here is saved."""

from dataclasses import replace
from functools import partial

from cardgui.gui.games.trick import columns
from cardgui.gui.games.trick.magician_table import MagicianTable
from cardgui.gui.games.trick.numbers import TypedNumber
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.table import Layout
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.geometry import Point
from cardgui.gui.ui.picture import Button, Look, Picture
from cardgui.model.core.game import WIN
from cardgui.model.core.steps import Step
from cardgui.model.games.trick.magician import Lesson, Magician, MagicianView
from cardgui.words.games.trick import magician as words

HELD_Z = 2 * columns.COLUMN_Z


class MagicianScene(TypedNumber[MagicianView]):
    numbered_move, number_name = "card", words.CARD
    # A column in the hand stays there in the picture of that step, and so is gathered from there.
    _held: tuple[Step[MagicianView], str, Point] | None = None

    def __init__(self, session: Session, lesson: Lesson, deal: int | None = None) -> None:
        super().__init__(session, words.narration(lesson), MagicianTable())
        self._start(lesson, deal)

    @property
    def title(self) -> str:
        return self.narration.title()

    def _start(self, lesson: Lesson, deal: int | None = None) -> None:
        self.game = Magician(deal, options=lesson, recorded=True)
        self.narration = words.narration(lesson)
        self.show(self.game.steps, start=0)

    def surround(self, index: int) -> Surround:
        step, lesson = self.steps[index], self.game.options
        actions = [*self.typed_move(), *self.table.moves(step.view)]
        if step.result:
            other = partial(self._start, replace(lesson, is_test=not lesson.is_test))
            label = words.WITH_A_GUIDE() if lesson.is_test else words.TAKE_THE_TEST()
            ways = [
                Button("again", words.TRY_ANOTHER(), ("Y",), partial(self._start, lesson)),
                Button("other lesson", label, ("G" if lesson.is_test else "T",), other),
            ]
            first, second = ways[::-1] if step.result == WIN and not lesson.is_test else ways
            actions[:0] = first._replace(look=Look.PRIMARY, keys=(*first.keys, "Enter")), second
        return Surround(actions, has_long_prompts=True)

    def drag(self, button: Button, by: Point | None) -> bool:
        if not button.move.startswith("column") or self.is_behind:
            return False
        before, self._held = self.frame(), (self.steps[-1], button.id, by) if by else None
        self.refresh()
        if by is None:
            self.glide_from(before, columns.FOLD)
        return True

    def add_extras(self, step: Step[MagicianView], layout: Layout, picture: Picture) -> None:
        if self._held and self._held[0] is step:
            _, column, (across, down) = self._held
            picture.extend(
                [
                    spot._replace(x=spot.x + across, y=spot.y + down, z=spot.z + HELD_Z, lift=1)
                    for spot in picture.cards.values()
                    if spot.owner == column
                ]
            )

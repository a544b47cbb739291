"""How did it know? The player's own rounds again, with the cards that are still possible lit."""

from collections.abc import Sequence
from dataclasses import replace

from cardgui.gui.games.trick import columns
from cardgui.gui.games.trick.magician import MagicianScene
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.table import Layout, Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.playback.watch_scene import WatchScene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Label, Look, Picture, Reading
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.steps import Step
from cardgui.model.games.trick.columns import PACKET_SIZE, ColumnKind
from cardgui.model.games.trick.magician import Lesson
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words import common
from cardgui.words.games.trick import lessons as words

TIME_TO_READ = 2.6
REARRANGE = Motion(1.0, gap=TIME_TO_READ, stagger=0.55, sound=Sound.SLIDE)
RELIGHT = Motion(0.35, gap=TIME_TO_READ)
COUNT_WIDTH = 116
LIT_RAISE, FOUND_RAISE = 0.3, 1.05  # of a card's height


class ExplanationScene(WatchScene[CardTrickView]):
    def __init__(
        self, session: Session, steps: Sequence[Step[CardTrickView]], explain: words.Explain
    ) -> None:
        moments = _key_moments(steps)
        super().__init__(session, words.explaining(moments, explain), ExplanationTable())
        self.show(moments, start=0)
        # There is a sentence to read at each step, so the player sets the pace.
        self.timeline.paused = True
        self.on_land(0)

    def surround(self, index: int) -> Surround:
        """Enter always leads on: to the next step, and from the last one to the lesson."""
        back, pause, forward, speed = super().surround(index).actions
        if not forward.enabled:
            forward = Button("try", words.NOW_YOU_TRY(), ("B",), self._try)
        forward = forward._replace(look=Look.PRIMARY, keys=(*forward.keys, "Enter"))
        return Surround([back, pause, forward, speed], has_long_prompts=True)

    def _try(self) -> None:
        self.session.open(MagicianScene(self.session, Lesson(self.steps[0].view.spread.size)))


def _key_moments(steps: Sequence[Step[CardTrickView]]) -> list[Step[CardTrickView]]:
    """Each round dealt, named and gathered; and the end, with the packet still face up."""
    moments = [
        step
        for step in steps
        if step.view.awaits_answer
        or step.event.kind is ColumnKind.COLUMN_NAMED
        or (step.event.kind is ColumnKind.GATHERED and step.view.spread.is_gathered)
    ]
    end = steps[-1]
    return [*moments, replace(end, view=end.view._replace(spread=moments[-1].view.spread))]


class ExplanationTable(Table[CardTrickView]):
    narrates = True

    def lay_out(self, step: Step[CardTrickView], layout: Layout, picture: Picture) -> None:
        spread, at = step.view.spread, columns.places(layout.area, step.view.spread)
        columns.add_surroundings(picture, at, (), spread, "")
        if spread.size != PACKET_SIZE and at.note:
            columns.add_steering(picture, at.note, spread)
        if spread.packet:
            fan = at.fan._replace(y=layout.area.cy) if spread.size == PACKET_SIZE else at.fan
            numbers = at.numbers._replace(y=fan.bottom + theme.TINY)
            for spot in columns.fan_spots(fan, spread.packet, spread.size):
                raised = FOUND_RAISE if step.result else LIT_RAISE
                rise = raised * spot.height * (spot.key in spread.possible)
                picture.add(spot._replace(y=spot.y - rise))
            columns.add_numbers(picture, fan, numbers, spread.size, spread.possible_places)
        else:
            columns.add_columns(picture, at, spread, layout.canvas, folded=False, can_press=False)
        lit = [spot for spot in picture.cards.values() if spot.key in spread.possible]
        picture.extend([spot._replace(dim=1) for spot in picture.cards.values()])
        picture.extend(spot._replace(ringed=bool(step.result)) for spot in lit)
        count = Box.around(at.deck.cx, at.deck.cy, COUNT_WIDTH, 2 * theme.ACTION_HEIGHT)
        figure, caption = count.cut_top(theme.FIGURE.size + theme.GAP)
        names = tuple(common.name(spot.face) for spot in lit if spot.face)
        picture.add(
            Label(str(len(lit)), figure, theme.FIGURE, theme.BRASS, pop="possible", spoken=False),
            Label(words.STILL_POSSIBLE(), caption, spoken=False),
            Reading(words.still_possible(len(lit)), names, figure),
        )

    def motion(self, step: Step[CardTrickView]) -> Motion:
        return REARRANGE if step.event.kind in (ColumnKind.DEALT, ColumnKind.GATHERED) else RELIGHT

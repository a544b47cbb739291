"""How did it know? The player's own rounds again, with the cards that are still possible lit."""

from collections.abc import Sequence
from dataclasses import replace

from cardgui.gui.games.trick import columns
from cardgui.gui.games.trick.magician import MagicianScene
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.recording import Recording
from cardgui.gui.playback.table import Layout, Table
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, CardSpot, Label, Look, Picture, Reading
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.steps import Step
from cardgui.model.games.trick.columns import PACKET_SIZE, ColumnKind
from cardgui.model.games.trick.magician import MagicianOptions
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words import common
from cardgui.words.games.trick import lessons as words

TIME_TO_READ = 2.6
REARRANGE = Motion(1.0, gap=TIME_TO_READ, stagger=0.55, sound=Sound.SLIDE)
RELIGHT = Motion(0.35, gap=TIME_TO_READ)
COUNT_WIDTH = 116
# These two are shares of a card's height.
LIT_RAISE = 0.3
FOUND_RAISE = 1.05


class ExplanationScene(TableScene[CardTrickView]):
    """A finished trick's key moments, each with a sentence from `explain`."""

    def __init__(
        self, session: Session, steps: Sequence[Step[CardTrickView]], explain: words.Explain
    ) -> None:
        moments = _key_moments(steps)
        super().__init__(session, words.explaining(moments, explain), ExplanationTable())
        self.source = Explanation(self)
        self.show(moments, start=0)
        # There is a sentence to read at each step, so the player sets the pace.
        self.timeline.paused = True
        self.source.on_land(0)


class Explanation(Recording[CardTrickView]):
    """Enter always leads on: to the next step, and from the last one to the lesson."""

    def add_controls(self, index: int, surround: Surround) -> None:
        transport = self.scene.transport
        forward = transport.step(index)
        if not forward.enabled:
            forward = Button("try", words.NOW_YOU_TRY(), ("B",), self._open_lesson)
        surround.actions += [
            transport.back(index),
            transport.pause(index, can_restart=True),
            forward._replace(look=Look.PRIMARY, keys=(*forward.keys, "Enter")),
            transport.speed(),
        ]
        surround.has_long_prompts = True

    def _open_lesson(self) -> None:
        session = self.scene.session
        lesson = MagicianOptions(self.scene.shown_step.view.spread.size)
        session.open(MagicianScene(session, lesson))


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
    """The trick's columns and packet, face up, with all but the possible cards dimmed."""

    narrates = True

    def lay_out(self, step: Step[CardTrickView], layout: Layout, picture: Picture) -> None:
        spread = step.view.spread
        at = columns.places(layout.area, spread)
        columns.add_surroundings(picture, at, (), spread, "")
        if spread.size != PACKET_SIZE and at.note:
            columns.add_steering(picture, at.note, spread)
        if spread.packet:
            fan = at.fan._replace(y=layout.area.cy) if spread.size == PACKET_SIZE else at.fan
            _add_packet(picture, step, fan, at.numbers._replace(y=fan.bottom + theme.TINY))
        else:
            columns.add_columns(picture, at, spread, layout.canvas, folded=False, can_press=False)
        lit = [spot for spot in picture.cards.values() if spot.key in spread.possible]
        picture.extend([spot._replace(dim=1) for spot in picture.cards.values()])
        picture.extend(spot._replace(ringed=bool(step.result)) for spot in lit)
        _add_count(picture, lit, at.deck)

    def motion(self, step: Step[CardTrickView]) -> Motion:
        return REARRANGE if step.event.kind in (ColumnKind.DEALT, ColumnKind.GATHERED) else RELIGHT


def _add_packet(picture: Picture, step: Step[CardTrickView], fan: Box, numbers: Box) -> None:
    spread = step.view.spread
    raised = FOUND_RAISE if step.result else LIT_RAISE
    for spot in columns.fan_spots(fan, spread.packet, spread.size):
        rise = raised * spot.height if spot.key in spread.possible else 0
        picture.add(spot._replace(y=spot.y - rise))
    columns.add_numbers(picture, fan, numbers, spread.size, spread.possible_places)


def _add_count(picture: Picture, lit: Sequence[CardSpot], deck: Box) -> None:
    """How many cards are still possible, where the deck would lie."""
    box = Box.around(deck.cx, deck.cy, COUNT_WIDTH, 2 * theme.ACTION_HEIGHT)
    figure, caption = box.cut_top(theme.FIGURE.size + theme.GAP)
    names = tuple(common.name(spot.face) for spot in lit if spot.face)
    picture.add(
        Label(str(len(lit)), figure, theme.FIGURE, theme.BRASS, pop="possible", spoken=False),
        Label(words.STILL_POSSIBLE(), caption, spoken=False),
        Reading(words.still_possible(len(lit)), names, figure),
    )

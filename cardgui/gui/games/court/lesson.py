"""The lesson: two stacked hands, outside the score. Nothing of it is saved."""

from dataclasses import replace

from cardgui.gui.games.court.dragging import Dragging
from cardgui.gui.games.court.duel import add_duel
from cardgui.gui.games.court.earnings import earnings_in, save_earnings
from cardgui.gui.games.court.places import places
from cardgui.gui.games.court.table import CourtTable
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.live_game import LiveGame
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.effects import Reaction
from cardgui.gui.ui.picture import Button, Label, Look, Picture
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.steps import Step
from cardgui.model.games.court.lesson import Lesson
from cardgui.model.games.court.view import PALM, PLAY, CourtKind, CourtView
from cardgui.words.games.court import lesson as words
from cardgui.words.games.court.moves import key_of
from cardgui.words.games.court.play import WORDS
from cardgui.words.games.court.table import points_counted


def _prompt(step: Step[CourtView]) -> str:
    return words.ADVICE[-1]() if step.result else points_counted(step.view)


class LessonTable(CourtTable):
    """It ends with the last hand still on the table."""

    def lay_out(self, step: Step[CourtView], layout: Layout, picture: Picture) -> None:
        add_duel(picture, step, layout)

    def reaction(self, step: Step[CourtView]) -> Reaction | None:
        return Reaction(Sound.WIN) if step.result else super().reaction(step)


class LessonScene(TableScene[CourtView]):
    """It opens over the run, and closes to leave the player there."""

    typed_words = ("HIT", "STAY", "STAND")

    def __init__(self, session: Session) -> None:
        lesson = Lesson()
        guide = Guide(session, lesson)
        narration = replace(
            WORDS,
            title=words.TITLE,
            prompt=_prompt,
            news=lambda step: [] if step.result else WORDS.news(step),
            spoken_prompt=guide.spoken_advice,
            hint=guide.spoken_advice,
        )
        super().__init__(session, narration, LessonTable())
        source = LiveGame(self)
        source.game = lesson
        self.source = source
        self.parts = [guide, Dragging(self)]
        kinds = [step.event.kind for step in lesson.steps]
        self.show(lesson.steps, start=kinds.index(CourtKind.FACED))


class Guide(Part[CourtView]):
    """Says what to do next, rings the card to do it with, and offers the way out."""

    def __init__(self, session: Session, lesson: Lesson) -> None:
        self._session = session
        self._lesson = lesson

    def advice(self, step: Step[CourtView]) -> str:
        """What to do at a step where the lesson waits."""
        lesson = self._lesson
        waits = [lesson.steps[index] for index in lesson.moved_at[1:]]
        made = waits.index(step) if step in waits else len(waits)
        return words.ADVICE[made]()

    def spoken_advice(self, step: Step[CourtView]) -> str:
        """The same, with the key to press."""
        keys = [words.PRESS(key=key_of(move, step.view)) for move in step.view.moves]
        return " ".join([self.advice(step), *keys])

    def add_controls(self, step: Step[CourtView], surround: Surround) -> None:
        surround.on_escape = self._leave
        for move in step.view.moves:
            if move.startswith((PALM, PLAY)):
                surround.prompt = words.HOW_TO_MOVE_IT(key=key_of(move, step.view))
        if step.result:
            keys = "Enter", "Y"
            surround.actions.append(
                Button("begin", words.BEGIN(), keys, self._leave, look=Look.PRIMARY)
            )
        else:
            surround.left.append(tool("skip", words.SKIP(), "K", self._leave))

    def add_panel(self, step: Step[CourtView], layout: Layout, picture: Picture) -> None:
        if not step.view.moves:
            return
        band = places(layout.area, step.view).band.inset(-theme.GAP, theme.TINY)
        picture.add(Label(self.advice(step), band, theme.PROMPT, theme.BRASS))
        for spot in list(picture.cards.values()):
            if spot.owner in step.view.moves:
                picture.add(spot._replace(ringed=True))

    def _leave(self) -> None:
        save_earnings(self._session, earnings_in(self._session)._replace(has_had_lesson=True))
        self._session.back()

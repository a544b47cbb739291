"""The part that coaches a game of Blackjack, its replay or a drill."""

from functools import partial

from cardgui.gui.games.blackjack import coach_panel
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.aside import TWO_COLUMNS_FROM, add_note
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import RIGHT, Picture
from cardgui.gui.ui.widgets import button_row, toggle
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.odds import Advice, Choice, Position, advise
from cardgui.model.games.blackjack.review import Slip
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.words import common
from cardgui.words.games.blackjack import coach as words
from cardgui.words.games.blackjack.play import MOVES
from cardgui.words.games.blackjack.review import slip_told
from cardgui.words.games.twenty_one.coach import ADVICE, COACH, COUNTING

OFF = "off"
SHOWN = "shown"  # Advice comes before each move.
QUIZ = "quiz"  # The verdict comes after it.
SWITCH_WIDTH = 190


class Coach(Part[BlackjackView]):
    """It follows the player's setting, unless it has its `own_mode`."""

    def __init__(self, scene: TableScene[BlackjackView], own_mode: str | None = None) -> None:
        self.own_mode = own_mode
        self._scene = scene
        self._session = scene.session
        self._last_said: list[str] = []

    @property
    def _mode(self) -> str:
        if self.own_mode:
            return self.own_mode
        if self._session.settings.coach:
            return SHOWN
        return QUIZ if self._session.settings.quiz else OFF

    def _switch(self, mode: str, otherwise: str) -> None:
        """Go to a mode or, if that is the mode already, to the other."""
        mode = otherwise if self._mode == mode else mode
        if self.own_mode:
            self.own_mode = mode
        else:
            self._session.change(coach=mode == SHOWN, quiz=mode == QUIZ)

    def add_controls(self, step: Step[BlackjackView], surround: Surround) -> None:
        if step.result:
            return
        is_on = self._mode != OFF
        surround.right.append(
            toggle("coach", COACH(), "C", is_on, partial(self._switch, OFF, SHOWN))
        )
        if is_on:
            surround.has_aside = True

    def add_panel(self, step: Step[BlackjackView], layout: Layout, picture: Picture) -> None:
        if layout.aside and not step.result:
            foot, panel = _room_for_a_switch(layout.aside)
            self._add_opinion(picture, panel, step.view)
            switch = partial(self._switch, QUIZ, SHOWN)
            quiz = toggle("quiz", words.QUIZ_ME(), "Q", self._mode == QUIZ, switch)
            picture.extend(button_row([quiz], foot, layout.canvas, RIGHT))

    def _add_opinion(self, picture: Picture, box: Box, view: BlackjackView) -> None:
        slip = self._latest_slip(view)
        advice = self._advice(view.position)
        if slip and (self._mode == QUIZ or view.is_judged):
            coach_panel.add_slip(picture, box, slip)
        elif self._mode == QUIZ:
            add_note(picture, box, words.QUIZ(), self._praise(view) or words.WILL_QUIZ())
        elif view.position and advice:
            coach_panel.add_advice(picture, box, advice, view.position, view.bet)
        elif view.is_paid:
            add_note(picture, box, COACH(), self._praise(view) or words.WILL_ADVISE())
        else:
            add_note(picture, box, COACH(), COUNTING() if view.position else "")

    def _advice(self, position: Position | None) -> Advice | None:
        return self._session.background.answer(advise, position) if position else None

    def _latest_slip(self, view: BlackjackView) -> Slip | None:
        """The latest move of this round that was not the best."""
        for choice in reversed(_this_round(view)):
            advice = self._advice(choice.position)
            if advice and (cost := advice.cost_of(choice.move)):
                return Slip(choice, advice, cost * choice.bet)
        return None

    def _praise(self, view: BlackjackView) -> str:
        """For the latest move of a round that has had no slip, once it has been judged."""
        choices = _this_round(view)
        if choices and self._advice(choices[-1].position):
            return words.RIGHT(move=MOVES[choices[-1].move]())
        return ""

    def advance(self) -> None:
        shown = self._scene.shown_step
        if self._mode != OFF:
            self._ask_about(shown.view)
            self._ask_about(self._scene.steps[-1].view)
        sentences = [] if shown.result else self._sentences(shown.view)
        if sentences != self._last_said:
            self._last_said = sentences
            self._session.say(*map(common.sentence, sentences))

    def _ask_about(self, view: BlackjackView) -> None:
        if view.position:
            self._session.background.ask(advise, view.position)
        for choice in _this_round(view):
            self._session.background.ask(advise, choice.position)

    def _sentences(self, view: BlackjackView) -> list[str]:
        """What a screen reader is told in place of the panel."""
        advice = self._advice(view.position)
        if self._mode == SHOWN and view.position and advice:
            return [ADVICE(advice=MOVES[advice.best]()), words.reason(advice, view.position)]
        if self._mode != QUIZ:
            return []
        if slip := self._latest_slip(view):
            return [
                slip_told(slip),
                words.reason(slip.advice, slip.choice.position),
            ]
        praise = self._praise(view)
        return [praise] if praise else []


def _this_round(view: BlackjackView) -> list[Choice]:
    found: list[Choice] = []
    for choice in reversed(view.choices):
        if choice.round != view.round:
            break
        found.insert(0, choice)
    return found


def _room_for_a_switch(aside: Box) -> tuple[Box, Box]:
    """Beneath a tall panel, or beside a wide one. Returns that room, and the panel's."""
    if aside.w < TWO_COLUMNS_FROM:
        return aside.cut_bottom(theme.TOOL_HEIGHT, theme.TINY)
    side, panel = aside.cut_right(SWITCH_WIDTH, theme.TINY)
    return side.cut_bottom(theme.TOOL_HEIGHT).strip, panel

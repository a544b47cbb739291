"""The coach, who sits beside a sitting or its replay, and reviews it at the end."""

from collections.abc import Sequence
from functools import partial

from cardgui.gui.games.blackjack import coach_panel, review_panel
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.aside import add_note
from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Picture
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.game import Game
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.odds import Advice, Choice, Position, advise
from cardgui.model.games.blackjack.review import Review, Slip, review
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.words import common
from cardgui.words.games.blackjack import coach as words
from cardgui.words.games.blackjack.play import MOVES, leaving
from cardgui.words.games.twenty_one.coach import ADVICE, COACH, COUNTING, REVIEW

OFF, SHOWN, QUIZ = words.MODES
NEXT_MODE = {OFF: SHOWN, SHOWN: QUIZ, QUIZ: OFF}
REVIEW_HEIGHT = 340


class Coached(TableScene[BlackjackView]):
    """Name this before the kind of scene that it joins. It keeps the coach's setting, unless it
    has its `own_mode`.
    """

    game: Game[BlackjackView]
    own_mode: str | None = None
    may_be_coached = True
    is_drill = False
    _spoken: object = None

    def links(self) -> Sequence[Button]:
        """The ways on from the review."""
        return []

    def watch(self, choice: Choice) -> None:
        raise NotImplementedError

    @property
    def _mode(self) -> str:
        settings = self.session.settings
        chosen = SHOWN if settings.coach else QUIZ if settings.quiz else OFF
        return (self.own_mode or chosen) if self.may_be_coached else OFF

    def _next_mode(self) -> None:
        mode = NEXT_MODE[self._mode]
        if self.own_mode:
            self.own_mode = mode
        else:
            self.session.change(coach=mode == SHOWN, quiz=mode == QUIZ)
        self.session.say(words.MODES[mode]())

    def with_coach(self, index: int, usual: Surround) -> Surround:
        usual = usual._replace(keeps_middle=True)
        if self.steps[index].result:
            return usual._replace(has_aside=True, aside_height=REVIEW_HEIGHT)
        coach = tool("coach", words.MODES[self._mode](), "C", self._next_mode)
        return usual._replace(right=[coach] * self.may_be_coached, has_aside=self._mode != OFF)

    def _advice(self, position: Position | None) -> Advice | None:
        return self.session.background.answers.get(position)

    @property
    def _review(self) -> Review | None:
        return self.session.background.answers.get(self.game)

    def _slip(self, view: BlackjackView) -> Slip | None:
        """The latest weaker move of this round."""
        for choice in reversed(_this_round(view)):
            if (advice := self._advice(choice.position)) and (cost := advice.cost_of(choice.move)):
                return Slip(choice, advice, cost * choice.bet)
        return None

    def _praise(self, view: BlackjackView) -> str:
        made = _this_round(view)[-1:] if self.is_drill else []
        return "".join(
            words.RIGHT(move=MOVES[it.move]()) for it in made if self._advice(it.position)
        )

    def add_extras(self, step: Step[BlackjackView], layout: Layout, picture: Picture) -> None:
        super().add_extras(step, layout, picture)
        if layout.aside and step.result:
            watch = None if self.is_drill else self.watch
            panel = review_panel.ReviewPanel(picture, self.links(), watch)
            title = REVIEW() if self.is_drill else leaving(step.view.chips)
            panel.add(layout.aside, title, step.view, self._review)
        elif layout.aside:
            self._add_coach(picture, layout.aside, step.view)

    def _add_coach(self, picture: Picture, box: Box, view: BlackjackView) -> None:
        if (self._mode == QUIZ or view.is_judged) and (slip := self._slip(view)):
            coach_panel.add_slip(picture, box, slip)
        elif self._mode == QUIZ:
            add_note(picture, box, words.QUIZ(), self._praise(view) or words.WILL_QUIZ())
        elif view.position and (advice := self._advice(view.position)):
            coach_panel.add_advice(picture, box, advice, view.position, view.bet)
        else:
            note = words.WILL_ADVISE() if view.is_paid else COUNTING() * bool(view.position)
            add_note(picture, box, COACH(), note)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        ask = self.session.background.ask
        shown, last = self.steps[self.timeline.shown], self.steps[-1]
        for view in (shown.view, last.view) if self._mode != OFF else ():
            for position in view.position, *(choice.position for choice in _this_round(view)):
                if position:
                    ask(position, partial(advise, position))
        if last.result and self.game.result:
            ask(self.game, partial(review, last.view))
        if (says := self._says(shown)) != self._spoken:
            self._spoken = says
            self.session.say(*map(common.sentence, says))

    def _says(self, step: Step[BlackjackView]) -> list[str]:
        view = step.view
        if step.result and (found := self._review):
            sums = (common.NAMED_VALUE(name=name, value=value) for name, value in words.sums(found))
            return [words.accuracy(found), *sums]
        if self._mode == QUIZ and (slip := self._slip(view)):
            better = words.BETTER(move=MOVES[slip.advice.best]())
            return [words.slip_told(slip), better, words.reason(slip.advice, slip.choice.position)]
        if self._mode == SHOWN and view.position and (advice := self._advice(view.position)):
            return [ADVICE(advice=MOVES[advice.best]()), words.reason(advice, view.position)]
        return [praise] if self._mode == QUIZ and (praise := self._praise(view)) else []


def _this_round(view: BlackjackView) -> list[Choice]:
    found: list[Choice] = []
    for choice in reversed(view.choices):
        if choice.round != view.round:
            break
        found.insert(0, choice)
    return found

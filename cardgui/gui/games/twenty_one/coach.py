"""The part that coaches a game of Twenty-One, or its replay."""

from functools import partial

from cardgui.gui.games.twenty_one import coach_panel
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.aside import add_note
from cardgui.gui.playback.live_game import LiveGame
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.replay import Replay
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui.picture import Picture
from cardgui.gui.ui.widgets import toggle
from cardgui.model.core.game import WIN
from cardgui.model.core.steps import Step
from cardgui.model.games.twenty_one.odds import Advice, Choice, advise
from cardgui.model.games.twenty_one.rules import TwentyOne, TwentyOneView
from cardgui.words.games.twenty_one import coach as words


class Coach(Part[TwentyOneView]):
    """A switch in the bar and, while it is on, advice on each choice and a review at the end."""

    def __init__(self, source: LiveGame[TwentyOneView] | Replay[TwentyOneView]) -> None:
        self._source = source
        self._scene = source.scene
        self._session = source.scene.session
        self._spoke_at: object = None

    @property
    def _game(self) -> TwentyOne:
        assert isinstance(self._source.game, TwentyOne)
        return self._source.game

    def add_controls(self, step: Step[TwentyOneView], surround: Surround) -> None:
        is_on = self._session.settings.coach
        switch = partial(self._session.flip, "coach")
        surround.left.append(toggle("coach", words.COACH(), "C", is_on, switch))
        if is_on:
            surround.has_aside = True
            surround.keeps_middle = True  # Or STAY would move to where HIT was.

    def add_panel(self, step: Step[TwentyOneView], layout: Layout, picture: Picture) -> None:
        if layout.aside is None:
            return
        if advice := self._advice(step.view):
            coach_panel.add_advice(picture, layout.aside, advice, step.view.player)
        elif step.result and (choices := self._review()):
            coach_panel.add_review(picture, layout.aside, choices, step.result == WIN)
        else:
            note = words.REVIEW_FOLLOWS() if self._game.result else words.COUNTING()
            add_note(picture, layout.aside, words.COACH(), note)

    def _advice(self, view: TwentyOneView) -> Advice | None:
        if not view.awaits_choice:
            return None
        return self._session.background.answer(advise, view.player)

    def _review(self) -> list[Choice] | None:
        return self._session.background.answer(TwentyOne.review, self._game)

    def advance(self) -> None:
        if self._session.settings.coach:
            self._ask()
            self._speak()
        else:
            self._spoke_at = None

    def _ask(self) -> None:
        """About the hand on show, and the one that is on its way."""
        background = self._session.background
        for view in self._scene.shown_step.view, self._game.view:
            if view.awaits_choice:
                background.ask(advise, view.player)
        if self._game.result:
            background.ask(TwentyOne.review, self._game)

    def _speak(self) -> None:
        """Tell a screen reader once after each move, when the cards and the answer are in."""
        moment = self._game, self._game.moves
        if self._scene.is_behind or moment == self._spoke_at:
            return
        if sentences := self._sentences():
            self._session.say(*sentences)
            self._spoke_at = moment

    def _sentences(self) -> list[str]:
        view = self._game.view
        if advice := self._advice(view):
            figures = words.FIGURES(**advice._asdict())
            return [words.ADVICE(advice=figures), words.reason(advice, view.player)]
        if choices := self._review():
            return [words.summary(choices, self._game.result == WIN), *words.choices(choices)]
        return []

"""The coach, who sits beside a game or its replay."""

from functools import partial

from cardgui.gui.games.twenty_one import coach_panel
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.aside import add_note
from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.ui.picture import Picture
from cardgui.gui.ui.widgets import toggle
from cardgui.model.core.game import WIN, Game
from cardgui.model.core.steps import Step
from cardgui.model.games.twenty_one.odds import Advice, Choice, advise
from cardgui.model.games.twenty_one.rules import TwentyOne, TwentyOneView
from cardgui.words.games.twenty_one import coach as words


class Coached(TableScene[TwentyOneView]):
    """Name this before the kind of scene that it joins."""

    game: Game[TwentyOneView]
    _spoken: object = None

    def surround(self, index: int) -> Surround:
        is_on = self.session.settings.coach
        coach = toggle("coach", words.COACH(), "C", is_on, partial(self.session.flip, "coach"))
        return super().surround(index)._replace(right=[coach], has_aside=is_on)

    def add_extras(self, step: Step[TwentyOneView], layout: Layout, picture: Picture) -> None:
        super().add_extras(step, layout, picture)
        if layout.aside is None:
            return
        if advice := self._advice(step.view):
            coach_panel.add_advice(picture, layout.aside, advice, step.view.player)
        elif step.result and (choices := self._review()):
            coach_panel.add_review(picture, layout.aside, choices, step.result == WIN)
        else:
            note = words.REVIEW_FOLLOWS() if self.game.result else words.COUNTING()
            add_note(picture, layout.aside, words.COACH(), note)

    def _advice(self, view: TwentyOneView) -> Advice | None:
        return self.session.background.answers.get(view.player) if view.awaits_choice else None

    def _review(self) -> list[Choice] | None:
        return self.session.background.answers.get(self.game)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if not self.session.settings.coach:
            self._spoken = None
            return
        for view in self.steps[self.timeline.shown].view, self.game.view:
            if view.awaits_choice:
                self.session.background.ask(view.player, partial(advise, view.player))
        if self.game.result and isinstance(self.game, TwentyOne):
            self.session.background.ask(self.game, self.game.review)
        if not self.is_behind and self._spoken != (moment := (self.game, self.game.moves)):
            sentences = self._coach_says(self.game.view)
            self.session.say(*sentences)
            self._spoken = moment if sentences else None

    def _coach_says(self, view: TwentyOneView) -> tuple[str, ...]:
        if advice := self._advice(view):
            figures = words.ADVICE(advice=words.FIGURES(**advice._asdict()))
            return figures, words.reason(advice, view.player)
        if choices := self._review():
            return words.summary(choices, self.game.result == WIN), *words.choices(choices)
        return ()

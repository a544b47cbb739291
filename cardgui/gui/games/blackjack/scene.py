"""A sitting of Blackjack, and its replay."""

from cardgui.gui.games.blackjack.betting import Betting
from cardgui.gui.games.blackjack.chart import ChartScene
from cardgui.gui.games.blackjack.coach import SHOWN, Coached
from cardgui.gui.games.blackjack.drill import practise_button, recent_mistakes
from cardgui.gui.games.blackjack.house_panel import add_house_panel
from cardgui.gui.games.blackjack.places import places
from cardgui.gui.games.blackjack.table import BlackjackTable
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.play_scene import PlayScene
from cardgui.gui.playback.replay_scene import ReplayScene
from cardgui.gui.playback.table import Layout
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import Button, Picture
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.daily import day_of
from cardgui.model.games.blackjack.odds import Choice
from cardgui.model.games.blackjack.rules import Blackjack, BlackjackView
from cardgui.storage.plays import Play
from cardgui.words.games.blackjack import play as words
from cardgui.words.games.blackjack.coach import CHART


def is_daily(play: Play) -> bool:
    return not play.practice and day_of(play.game.deal.number) is not None


class CoachedReplay(Coached, ReplayScene):
    def surround(self, index: int) -> Surround:
        return self.with_coach(index, super().surround(index))

    def watch(self, choice: Choice) -> None:
        self.own_mode = SHOWN
        self.go_to_move(choice.number)


class BlackjackScene(Coached, Betting, PlayScene[BlackjackView]):
    game_words, game_table, replay_scene = words.WORDS, BlackjackTable(), CoachedReplay
    is_sibling = True

    @classmethod
    def unfinished(cls, session: Session) -> Play | None:
        return session.store.unfinished(Blackjack, lambda play: not is_daily(play))

    @classmethod
    def progress(cls, session: Session) -> str:
        best = words.best_finish(session.store.statistics(Blackjack).facts)
        finish = words.BEST_FINISH(game=words.WORDS.title(), chips=best) if best else ""
        return cls.in_progress(session) or finish

    def reload(self) -> None:
        self._mistakes = recent_mistakes(self.session)

    def surround(self, index: int) -> Surround:
        step, usual = self.steps[index], super().surround(index)
        if step.view.round and not step.result:  # D doubles, and must do nothing else meanwhile.
            usual = usual._replace(top=[button._replace(keys=()) for button in usual.top])
        return self.with_coach(index, self.with_betting(index, usual))

    def links(self) -> list[Button]:
        session, house = self.session, self.game.options
        chart = tool("chart", CHART(), "G", lambda: session.open(ChartScene(session, house)))
        return [chart, practise_button(session, self._mistakes, house)]

    def watch(self, choice: Choice) -> None:
        replay = self.replay(self.session, self.game)
        assert isinstance(replay, CoachedReplay)
        replay.watch(choice)
        self.session.open(replay)

    def add_extras(self, step: Step[BlackjackView], layout: Layout, picture: Picture) -> None:
        super().add_extras(step, layout, picture)
        if step.view.awaits_bet and not step.view.round:
            self.add_opening(picture, places(layout.area, 1).hands, layout.canvas)

    def add_opening(self, picture: Picture, box: Box, canvas: Canvas) -> None:
        add_house_panel(picture, box, canvas, self.game.options, self.choose_options, self.links())

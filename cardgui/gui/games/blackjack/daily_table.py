"""The table at which the daily game is played."""

from datetime import date
from functools import partial

from cardgui.gui.daily.one_try import OneTry
from cardgui.gui.dialogs.notice import ConfirmDialog
from cardgui.gui.games.blackjack.betting import TYPED_WORDS, Betting
from cardgui.gui.games.blackjack.ending import Ending
from cardgui.gui.games.blackjack.last_round import LastRound, is_last_round_paid
from cardgui.gui.games.blackjack.scene import replay_choice
from cardgui.gui.games.blackjack.study import Study
from cardgui.gui.games.blackjack.table import BlackjackTable
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.picture import Button
from cardgui.model.core.daily import deal_of
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.house import LEAVE
from cardgui.model.games.blackjack.review import count_best_moves
from cardgui.model.games.blackjack.rules import Blackjack, BlackjackView
from cardgui.words.games.blackjack import daily as words
from cardgui.words.games.blackjack.play import MOVES


class DailyScene(TableScene[BlackjackView]):
    """Blackjack on one day's deal. It has no coach, and no part that could deal it anew."""

    typed_words = TYPED_WORDS

    def __init__(self, session: Session, today: date) -> None:
        super().__init__(session, words.NARRATION, BlackjackTable())
        self.source = SavedPlay(self, is_last_round_paid)
        study = Study(self.source)
        self.parts = [
            OneTry(self.source, Blackjack(deal_of(today), recorded=True)),
            Standing(self),
            Betting(self, self._ask_to_leave),
            LastRound(self.source),
            study,
            Ending(self.source, partial(replay_choice, self.source), study.buttons),
        ]

    def _ask_to_leave(self) -> None:
        """Leaving ends the day's one try, so the game can be kept for later instead."""
        leave = partial(self.make_move, LEAVE)
        ask = ConfirmDialog(
            self.session, words.ASK_TO_LEAVE, words.LEAVING(), MOVES[LEAVE](), leave
        )
        ask.add_way_out(Button("later", words.FINISH_LATER(), ("F",)), self.session.back)
        self.session.open(ask)


class Standing(Part[BlackjackView]):
    """Between rounds, says how the try is going."""

    def __init__(self, scene: TableScene[BlackjackView]) -> None:
        self._scene = scene
        self._background = scene.session.background

    def add_controls(self, step: Step[BlackjackView], surround: Surround) -> None:
        if step.view.awaits_bet and not (step.result or surround.prompt):
            surround.prompt = self._standing(step.view)

    def _standing(self, view: BlackjackView) -> str:
        choices = tuple(view.choices)
        best = self._background.answer(count_best_moves, choices)
        return "" if best is None or not choices else words.standing(best, len(choices))

    def advance(self) -> None:
        latest = self._scene.steps[-1].view
        if latest.awaits_bet:
            self._background.ask(count_best_moves, tuple(latest.choices))

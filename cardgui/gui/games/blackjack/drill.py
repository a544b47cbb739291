"""Practise my mistakes: ten hands of the kinds most often got wrong. Nothing here is saved."""

from collections import Counter

from cardgui.gui.games.blackjack.betting import Betting
from cardgui.gui.games.blackjack.coach import QUIZ, Coached
from cardgui.gui.games.blackjack.table import BlackjackTable
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.effects import Reaction
from cardgui.gui.ui.picture import Button, Look
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.drill import Drill
from cardgui.model.games.blackjack.house import HouseRules
from cardgui.model.games.blackjack.rules import Blackjack, BlackjackView
from cardgui.model.games.blackjack.situations import Situation, mistakes_in
from cardgui.words.controls import PLAY_AGAIN
from cardgui.words.games.blackjack import coach as words


def recent_mistakes(session: Session) -> Counter[Situation]:
    return mistakes_in(session.store.latest_facts(Blackjack))


def practise_button(session: Session, mistakes: Counter[Situation], house: HouseRules) -> Button:
    def practise() -> None:
        session.open(DrillScene(session, mistakes, house))

    return tool("practise", words.PRACTISE(), "T", practise)._replace(enabled=bool(mistakes))


class DrillTable(BlackjackTable):
    def reaction(self, step: Step[BlackjackView]) -> Reaction | None:
        """A lucky win is nothing to celebrate here."""
        return Reaction(None) if step.result else None


class DrillScene(Coached, Betting):
    own_mode, is_drill = QUIZ, True

    def __init__(self, session: Session, mistakes: Counter[Situation], house: HouseRules) -> None:
        super().__init__(session, words.DRILL, DrillTable())
        self._mistakes, self._house = mistakes, house
        self._start()

    def _start(self) -> None:
        self.game = Drill(self._mistakes, self._house)
        self.game.apply(self.game.legal_moves()[0])
        self.show(self.game.steps, start=self.game.moved_at[0])

    def surround(self, index: int) -> Surround:
        step = self.steps[index]
        again = Button("again", PLAY_AGAIN(), ("Y", "Enter"), self._start, look=Look.PRIMARY)
        usual = Surround([again] if step.result else self.table.moves(step.view))
        return self.with_coach(index, self.with_betting(index, usual))

"""Practise my mistakes: ten hands of the kinds most often got wrong. Nothing here is saved."""

from collections import Counter

from cardgui.gui.games.blackjack.betting import TYPED_WORDS, Betting
from cardgui.gui.games.blackjack.coach import QUIZ, Coach
from cardgui.gui.games.blackjack.ending import Ending
from cardgui.gui.games.blackjack.last_round import LastRound, is_last_round_paid
from cardgui.gui.games.blackjack.table import BlackjackTable
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.live_game import LiveGame
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.table_scene import TableScene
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
    """How often each kind of hand was misplayed in the latest games."""
    return mistakes_in(session.store.latest_facts(Blackjack))


def practise_button(session: Session, mistakes: Counter[Situation], house: HouseRules) -> Button:
    """The way into a drill, which needs some mistakes to work on."""

    def practise() -> None:
        session.open(DrillScene(session, mistakes, house))

    return tool("practise", words.PRACTISE(), "T", practise)._replace(enabled=bool(mistakes))


class DrillScene(TableScene[BlackjackView]):
    """Blackjack's table with the coach as a quiz, on hands like these `mistakes`."""

    typed_words = TYPED_WORDS

    def __init__(self, session: Session, mistakes: Counter[Situation], house: HouseRules) -> None:
        super().__init__(session, words.DRILL, DrillTable())
        self.source = LiveGame(self, is_last_round_paid)
        self.parts = [
            Drilling(self.source, mistakes, house),
            Betting(self),
            LastRound(self.source),
            Coach(self, own_mode=QUIZ),
            Ending(self.source),
        ]


class DrillTable(BlackjackTable):
    """A lucky win is nothing to celebrate here, so every result is met in silence."""

    def reaction(self, step: Step[BlackjackView]) -> Reaction | None:
        return Reaction(sound=None) if step.result else None


class Drilling(Part[BlackjackView]):
    """Starts a drill with its first hand dealt, and at its end offers another."""

    def __init__(
        self, source: LiveGame[BlackjackView], mistakes: Counter[Situation], house: HouseRules
    ) -> None:
        self._source = source
        self._mistakes = mistakes
        self._house = house
        self._start()

    def _start(self) -> None:
        drill = Drill(self._mistakes, self._house)
        least_bet = drill.legal_moves()[0]
        drill.apply(least_bet)
        self._source.game = drill
        self._source.scene.show(drill.steps, start=drill.moved_at[0])

    def add_controls(self, step: Step[BlackjackView], surround: Surround) -> None:
        if step.result:
            again = Button("again", PLAY_AGAIN(), ("Y", "Enter"), self._start, look=Look.PRIMARY)
            surround.actions.append(again)

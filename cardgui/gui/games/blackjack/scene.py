"""Blackjack's scene."""

from functools import partial

from cardgui.gui.daily.one_try import is_ordinary
from cardgui.gui.daily.rehearsal import Rehearsal
from cardgui.gui.games.blackjack.betting import TYPED_WORDS, Betting
from cardgui.gui.games.blackjack.coach import SHOWN, Coach
from cardgui.gui.games.blackjack.dealing import BlackjackDealing
from cardgui.gui.games.blackjack.ending import Ending
from cardgui.gui.games.blackjack.house import HouseChoice
from cardgui.gui.games.blackjack.last_round import LastRound, is_last_round_paid
from cardgui.gui.games.blackjack.study import Study
from cardgui.gui.games.blackjack.table import BlackjackTable
from cardgui.gui.playback.dealing import practise
from cardgui.gui.playback.replay import Replay
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.shell.session import Session
from cardgui.model.core.game import Game
from cardgui.model.games.blackjack.odds import Choice
from cardgui.model.games.blackjack.rules import Blackjack, BlackjackView
from cardgui.words.games.blackjack.daily import DAILY_WORDS
from cardgui.words.games.blackjack.play import WORDS


class BlackjackScene(TableScene[BlackjackView]):
    """Blackjack to play, or else the `replayed` game to watch."""

    typed_words = TYPED_WORDS

    def __init__(self, session: Session, replayed: Game[BlackjackView] | None = None) -> None:
        super().__init__(session, WORDS, BlackjackTable())
        self._coach = Coach(self)
        if replayed:
            again = partial(practise_deal, session, replayed)
            self.source = Replay(self, replayed, WORDS, again)
            self.parts = [self._coach, Ending(self.source, self.stop_at)]
        else:
            self.source = SavedPlay(self, is_last_round_paid)
            study = Study(self.source)
            self.parts = [
                BlackjackDealing(self.source, Blackjack, WORDS, is_ordinary),
                Betting(self),
                Rehearsal(self.source, DAILY_WORDS),
                LastRound(self.source),
                self._coach,
                study,
                Ending(self.source, partial(replay_choice, self.source), study.buttons),
                HouseChoice(self.source),
            ]

    def stop_at(self, choice: Choice) -> None:
        """In a replay, go to the moment before this choice, with the coach's advice on show."""
        assert isinstance(self.source, Replay)
        self._coach.own_mode = SHOWN
        self.source.go_to_move(choice.number)


def replay_choice(source: SavedPlay[BlackjackView], choice: Choice) -> None:
    """Open the replay of the game at this table, stopped before one of its choices."""
    session = source.scene.session
    replay = BlackjackScene(session, source.game)
    replay.stop_at(choice)
    session.open(replay)


def practise_deal(session: Session, game: Game[BlackjackView]) -> None:
    """Sit down to this game's deal again, at the ordinary table."""
    practise(session, game, BlackjackScene)

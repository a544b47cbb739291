"""The part that gives a daily game's table its one try."""

from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.ui.picture import Button, Look
from cardgui.gui.ui.widgets import TWO_MOVES
from cardgui.model.core.daily import is_daily
from cardgui.model.core.game import Game
from cardgui.model.core.steps import Step, View
from cardgui.storage.daily_tries import SavedTries
from cardgui.storage.plays import Play
from cardgui.words import daily as words


def is_ordinary(play: Play) -> bool:
    """Whether a game belongs at the ordinary table, and not at the daily one."""
    return not is_daily(play.game.deal.number, play.practice)


class OneTry(Part[View]):
    """Resumes the try that has been begun, or else starts `todays` game. Its end leads back."""

    def __init__(self, source: SavedPlay[View], todays: Game[View]) -> None:
        self._source = source
        self._session = source.scene.session
        self._todays = todays

    def enter(self) -> None:
        store = self._session.store
        rules = type(self._todays)
        waiting = SavedTries(store, rules, self._session.today).waiting()
        if waiting and (play := store.resume(rules, waiting)):
            self._source.resume(play)
            return
        for game in store.list_unfinished(rules):
            if is_daily(game.deal, game.practice) and not game.moves:
                store.forget(game)  # It was opened, but never begun.
        self._source.start(Play(self._todays))

    def add_controls(self, step: Step[View], surround: Surround) -> None:
        if step.result:
            result = Button("result", words.RESULT(), ("Enter",), self._session.back)
            surround.actions.append(result._replace(look=Look.PRIMARY, box=TWO_MOVES))

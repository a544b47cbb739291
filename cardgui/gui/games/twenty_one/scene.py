"""Twenty-One's scene."""

from functools import partial

from cardgui.gui.classroom.shuffle_demo import ShuffleScene
from cardgui.gui.games.twenty_one.coach import Coach
from cardgui.gui.games.twenty_one.structures import ArrayStructures
from cardgui.gui.games.twenty_one.table import TwentyOneTable
from cardgui.gui.games.twenty_one.tally import Tally
from cardgui.gui.playback.dealing import Dealing, practise
from cardgui.gui.playback.deck_click import DeckClick
from cardgui.gui.playback.replay import Replay
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.structures_view import StructuresView
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.picture import Button
from cardgui.gui.ui.widgets import tool
from cardgui.model.games.twenty_one.rules import TwentyOne, TwentyOneView
from cardgui.words.games.twenty_one.play import WORDS
from cardgui.words.games.twenty_one.structures import SHUFFLE_CODE


class TwentyOneScene(TableScene[TwentyOneView]):
    """Twenty-One to play, or else the `replayed` game to watch."""

    typed_words = ("YES", "NO", "HIT", "STAY", "STAND")

    def __init__(self, session: Session, replayed: TwentyOne | None = None) -> None:
        super().__init__(session, WORDS, TwentyOneTable())
        if replayed:
            again = partial(practise, session, replayed, TwentyOneScene)
            self.source = Replay(self, replayed, WORDS, again)
            self.parts = [Coach(self.source), StructuresView(self, ArrayStructures())]
        else:
            self.source = SavedPlay(self)
            dealing = Dealing(self.source, TwentyOne, WORDS)
            self.parts = [
                dealing,
                DeckClick(dealing),
                Coach(self.source),
                Tally(self.source),
                StructuresView(self, ArrayStructures(), self._structures_tools),
            ]

    def _structures_tools(self) -> list[Button]:
        return [tool("shuffle code", SHUFFLE_CODE(), "W", self._open_shuffle_code)]

    def _open_shuffle_code(self) -> None:
        self.session.open(ShuffleScene(self.session))

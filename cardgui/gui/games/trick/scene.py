"""The 21 Card Trick's scene."""

from functools import partial

from cardgui.gui.games.trick.secret import Secret
from cardgui.gui.games.trick.structures import TrickStructures
from cardgui.gui.games.trick.table import TrickTable
from cardgui.gui.games.trick.undo import Undo
from cardgui.gui.playback.dealing import Dealing, practise
from cardgui.gui.playback.deck_click import DeckClick
from cardgui.gui.playback.replay import Replay
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.structures_view import StructuresView
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.shell.session import Session
from cardgui.model.games.trick.rules import CardTrick, CardTrickView
from cardgui.words.games.trick.lessons import explanation
from cardgui.words.games.trick.play import WORDS


class TrickScene(TableScene[CardTrickView]):
    """The trick to play, or else the `replayed` one to watch."""

    def __init__(self, session: Session, replayed: CardTrick | None = None) -> None:
        super().__init__(session, WORDS, TrickTable())
        structures = StructuresView(self, TrickStructures())
        if replayed:
            again = partial(practise, session, replayed, TrickScene)
            self.source = Replay(self, replayed, WORDS, again)
            self.parts = [structures]
        else:
            self.source = SavedPlay(self)
            dealing = Dealing(self.source, CardTrick, WORDS)
            self.parts = [
                dealing,
                DeckClick(dealing),
                Undo(self.source),
                Secret(self.source, explanation),
                structures,
            ]

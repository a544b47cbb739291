"""Any Place's scene."""

from functools import partial

from cardgui.gui.games.any_place.table import AnyPlaceTable
from cardgui.gui.games.trick.numbers import TypedNumber
from cardgui.gui.games.trick.secret import Secret
from cardgui.gui.games.trick.structures import TrickStructures
from cardgui.gui.games.trick.undo import Undo
from cardgui.gui.playback.dealing import Dealing, practise
from cardgui.gui.playback.deck_click import DeckClick
from cardgui.gui.playback.replay import Replay
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.structures_view import StructuresView
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.shell.session import Session
from cardgui.model.games.any_place.rules import AnyPlaceTrick
from cardgui.model.games.trick.rules import CardTrickView
from cardgui.words.games.any_place.play import PLACE, WORDS, explanation


class AnyPlaceScene(TableScene[CardTrickView]):
    """Any Place to play, or else the `replayed` one to watch."""

    def __init__(self, session: Session, replayed: AnyPlaceTrick | None = None) -> None:
        super().__init__(session, WORDS, AnyPlaceTable())
        structures = StructuresView(self, TrickStructures())
        if replayed:
            again = partial(practise, session, replayed, AnyPlaceScene)
            self.source = Replay(self, replayed, WORDS, again)
            self.parts = [structures]
        else:
            self.source = SavedPlay(self)
            dealing = Dealing(self.source, AnyPlaceTrick, WORDS)
            self.parts = [
                dealing,
                DeckClick(dealing),
                TypedNumber(self.source, "place", PLACE),
                Undo(self.source),
                Secret(self.source, explanation),
                structures,
            ]

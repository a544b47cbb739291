"""Pick A Card's scene."""

from functools import partial

from cardgui.gui.games.pick_a_card.dealing import DealingWithRules
from cardgui.gui.games.pick_a_card.extremes import Extremes
from cardgui.gui.games.pick_a_card.structures import PickACardStructures
from cardgui.gui.games.pick_a_card.table import PickACardTable
from cardgui.gui.playback.dealing import practise
from cardgui.gui.playback.deck_click import DeckClick
from cardgui.gui.playback.replay import Replay
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.structures_view import StructuresView
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.shell.session import Session
from cardgui.model.games.pick_a_card.rules import PickACard, PickACardView
from cardgui.words.games.pick_a_card.play import WORDS


class PickACardScene(TableScene[PickACardView]):
    """Pick A Card to play, or else the `replayed` game to watch."""

    def __init__(self, session: Session, replayed: PickACard | None = None) -> None:
        table = PickACardTable()
        super().__init__(session, WORDS, table)
        structures = StructuresView(self, PickACardStructures())
        if replayed:
            again = partial(practise, session, replayed, PickACardScene)
            self.source = Replay(self, replayed, WORDS, again)
            self.parts = [structures]
        else:
            self.source = SavedPlay(self)
            dealing = DealingWithRules(self.source, PickACard, WORDS, table)
            self.parts = [
                dealing,
                DeckClick(dealing),
                Extremes(self.source, table),
                structures,
            ]

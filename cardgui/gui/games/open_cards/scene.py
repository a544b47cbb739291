"""Open Cards' scene. The rules run on to the next pick, but the table waits at the four left."""

from functools import partial

from cardgui.gui.games.open_cards.table import OpenCardsTable
from cardgui.gui.games.pick_a_card.dealing import DealingWithRules
from cardgui.gui.games.pick_a_card.extremes import Extremes
from cardgui.gui.games.pick_a_card.structures import PickACardStructures
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.dealing import practise
from cardgui.gui.playback.deck_click import DeckClick
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.replay import Replay
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.structures_view import StructuresView
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.picture import Button, Look
from cardgui.model.core.steps import Step
from cardgui.model.games.open_cards.rules import OpenCards
from cardgui.model.games.pick_a_card.rules import PickACardView, RoundKind
from cardgui.words.games.open_cards.play import SEND_BACK, WORDS


class OpenCardsScene(TableScene[PickACardView]):
    """Open Cards to play, or else the `replayed` game to watch."""

    def __init__(self, session: Session, replayed: OpenCards | None = None) -> None:
        table = OpenCardsTable()
        super().__init__(session, WORDS, table)
        structures = StructuresView(self, PickACardStructures())
        if replayed:
            again = partial(practise, session, replayed, OpenCardsScene)
            self.source = Replay(self, replayed, WORDS, again)
            self.parts = [structures]
        else:
            self.source = SavedPlay(self, _shows_the_four)
            dealing = DealingWithRules(self.source, OpenCards, WORDS, table)
            self.parts = [
                dealing,
                DeckClick(dealing),
                SendBack(self.source),
                Extremes(self.source, table),
                structures,
            ]


def _shows_the_four(step: Step[PickACardView]) -> bool:
    return step.event.kind is RoundKind.LEFT_SHOWN and not step.view.is_decided


class SendBack(Part[PickACardView]):
    """The button that ends the wait, once the player has seen the four cards that were left."""

    def __init__(self, source: SavedPlay[PickACardView]) -> None:
        self._source = source

    def add_controls(self, step: Step[PickACardView], surround: Surround) -> None:
        surround.has_long_prompts = not step.result
        if self._source.is_waiting_at(step) and step.view.version:
            label = SEND_BACK[step.view.version]()
            keys = "Enter", "Space"
            surround.actions.append(
                Button("go on", label, keys, self._source.go_on, look=Look.PRIMARY)
            )

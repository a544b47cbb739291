"""The part that lets a player click the deck between hands, to see the next shuffle in full."""

from cardgui.gui.playback.dealing import Dealing
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Look, Picture
from cardgui.gui.ui.pieces import card_box
from cardgui.model.core.steps import Step, View
from cardgui.words.shuffle_room.room import SHUFFLE_AND_DEAL


class DeckClick(Part[View]):
    """Once a game is over, the deck is another way to play again."""

    def __init__(self, dealing: Dealing[View]) -> None:
        self._dealing = dealing

    def add_panel(self, step: Step[View], layout: Layout, picture: Picture) -> None:
        deck = [spot for spot in picture.cards.values() if spot.pile == "deck"]
        if not (deck and self._dealing.source.is_over_at(step)):
            return
        boxes = [card_box(spot.x, spot.y, spot.height) for spot in deck]
        x = min(box.x for box in boxes)
        y = min(box.y for box in boxes)
        around = Box(x, y, max(b.right for b in boxes) - x, max(b.bottom for b in boxes) - y)
        button = Button("deck", SHUFFLE_AND_DEAL(), action=self._shuffle, look=Look.AREA)
        picture.add(button._replace(box=around, is_bare=True))

    def _shuffle(self) -> None:
        self._dealing.source.scene.shuffle_choice.show_next_in_full()
        self._dealing.deal_anew()

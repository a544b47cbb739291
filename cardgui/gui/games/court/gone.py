"""Which cards have been seen since the shuffle."""

from functools import partial

from cardgui.gui.dialogs.dialog import Dialog
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.part import Part
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, CardSpot, Label, Look, Picture, Reading
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.cards import FRESH_DECK, RANKS, SUIT_NAMES
from cardgui.model.core.steps import Step
from cardgui.model.games.court.view import CourtView
from cardgui.words import common, controls
from cardgui.words.games.court import table as words

KEY = "C"


class CardsGone(Part[CourtView]):
    """The button that opens the dialog, during a duel."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def add_controls(self, step: Step[CourtView], surround: Surround) -> None:
        view = step.view
        if view.table.courtier and not (view.has_won_duel or step.result):
            surround.left.append(tool("gone", words.CARDS_GONE(), KEY, partial(self._open, view)))

    def _open(self, view: CourtView) -> None:
        self._session.open(GoneDialog(self._session, view))


class GoneDialog(Dialog):
    """The whole deck, laid out by suit, with a gap for each card that has been seen."""

    size = (936, 600)

    def __init__(self, session: Session, view: CourtView) -> None:
        super().__init__(session, words.CARDS_GONE)
        self._unseen = view.unseen
        self._gone = [card for card in FRESH_DECK if card not in self._unseen]

    def buttons(self) -> list[Button]:
        keys = "Esc", "Enter", KEY
        return [Button("close", controls.CLOSE(), keys, self.session.back, look=Look.PRIMARY)]

    def fill(self, picture: Picture, inside: Box) -> None:
        note, grid = inside.cut_bottom(theme.LINE_HEIGHT, theme.SMALL)
        cells = grid.grid(len(RANKS), len(SUIT_NAMES), theme.TINY)
        for card, cell in zip(FRESH_DECK, cells, strict=True):
            box = pieces.card_box(cell.cx, cell.cy, pieces.tallest_card(cell))
            if card in self._unseen:
                picture.add(CardSpot(card, card, box.cx, box.cy, box.h, large_index=True))
            else:
                picture.add(pieces.empty_place(box))
                picture.add(Label(card.index, box, theme.STRONG, theme.MUTED, spoken=False))
        picture.add(
            Label(words.GONE_SINCE(), note, spoken=False),
            Reading(words.CARDS_GONE(), tuple(map(common.name, self._gone)), grid),
        )

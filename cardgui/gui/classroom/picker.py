"""Choosing any card of the deck, by a click or by typing it."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgui.gui.dialogs.dialog import Dialog
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, CardSpot, Label, Look, Picture
from cardgui.model.core.cards import CARDS_BY_CODE, FRESH_DECK, RANKS, SUIT_NAMES, PlayingCard
from cardgui.model.core.shuffles import DealRandom
from cardgui.words import common
from cardgui.words.classroom import benches as words
from cardgui.words.dialogs import CANCEL

UNLIKELY = 0.6
RANK_KEYS = {card.index[-1]: card.index for card in FRESH_DECK} | {"1": "10", "T": "10"}


class CardPicker(Dialog):
    """A dialog that shows all 52 cards and calls `use` with the one chosen. Cards that are not
    `likely` are dimmed but can still be chosen. A random card is always a likely one.
    """

    size = (1100, 660)

    def __init__(
        self,
        session: Session,
        method: str,
        likely: Sequence[PlayingCard],
        use: Callable[[PlayingCard], None],
    ) -> None:
        super().__init__(session, partial(words.WHICH_CARD, method=method))
        self._likely = likely or FRESH_DECK
        self._use = use
        self._rank = ""
        session.say(words.HOW_TO_CHOOSE())

    def _choose(self, card: PlayingCard) -> None:
        self.session.back()
        self._use(card)

    def type_key(self, key: str) -> bool:
        card = CARDS_BY_CODE.get(self._rank + key)
        if card:
            self._choose(card)
            return True
        if key in RANK_KEYS:
            self._rank = RANK_KEYS[key]
            self.refresh()
            return True
        return False

    def buttons(self) -> list[Button]:
        def at_random() -> None:
            self._choose(DealRandom().choice(self._likely))

        return [
            Button("random", words.RANDOM(), ("Enter", "R"), at_random, look=Look.PRIMARY),
            Button("cancel", CANCEL(), ("Esc",), self.session.back),
        ]

    def fill(self, picture: Picture, inside: Box) -> None:
        note, grid = inside.cut_bottom(theme.LINE_HEIGHT, theme.TINY)
        of_typed_rank = [card for card in self._likely if card.index == self._rank]
        lit = of_typed_rank or self._likely
        cells = grid.grid(len(RANKS), len(SUIT_NAMES), theme.TINY)
        for card, cell in zip(FRESH_DECK, cells, strict=True):
            box = pieces.card_box(cell.cx, cell.cy, pieces.tallest_card(cell))
            spot = CardSpot(card, card, box.cx, box.cy, box.h, owner=card.code, large_index=True)
            picture.add(
                Button(
                    card.code,
                    common.name(card),
                    (),
                    partial(self._choose, card),
                    look=Look.AREA,
                    box=box.inset(theme.THIN),
                ),
                spot._replace(dim=0 if card in lit else UNLIKELY),
            )
        picture.add(Label(words.HOW_TO_CHOOSE(), note, ink=theme.MUTED))

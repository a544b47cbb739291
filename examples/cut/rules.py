"""Cut: see a card, and say whether the next will be higher or lower. Aces are low."""

from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.core.game import DRAW, LOSS, WIN, Game
from cardgui.model.core.shuffles import swaps_ahead
from cardgui.model.core.steps import TaggedCard

HIGHER = "higher"
LOWER = "lower"


class CutKind(Enum):
    """What can happen in this game, besides the shuffle and the end."""

    CARD_TURNED = auto()


class CutView(NamedTuple):
    """All that the player may know. The cards of the deck are face down, so they have no faces."""

    deck: tuple[TaggedCard, ...]
    turned: tuple[TaggedCard, ...]


class Cut(Game[CutView]):
    """Moves: 'higher' and 'lower'. Results: 'win', 'loss', and 'draw' for two of a rank."""

    name = "cut"

    @property
    def view(self) -> CutView:
        return CutView(self._undealt(self._deck), self._turned)

    def legal_moves(self) -> tuple[str, ...]:
        return () if self.result else (HIGHER, LOWER)

    def _begin(self) -> None:
        self._deck = self._shuffled_deck(swaps_ahead)
        self._turned: tuple[TaggedCard, ...] = ()
        self._record_shuffle()
        self._turn_a_card()

    def _play(self, move: str) -> None:
        self._turn_a_card()
        first, second = self._turned
        if second.known.rank == first.known.rank:
            self._end(DRAW)
            return
        right_call = HIGHER if second.known.rank > first.known.rank else LOWER
        self._end(WIN if move == right_call else LOSS)

    def _turn_a_card(self) -> None:
        card = self._deal_from(self._deck)
        self._turned += (card,)
        self._record(CutKind.CARD_TURNED, card)

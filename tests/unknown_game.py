"""A game with options that is not on the menu, as one from a later release would not be."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from cardgui.model.core.game import DRAW, LOSS, WIN, Game, Options
from cardgui.model.core.shuffles import swaps_ahead


@dataclass(frozen=True)
class Target(Options):
    rank: int = 7

    def __post_init__(self):
        if self.rank not in (7, 13):
            raise ValueError("the rank to beat is 7 or 13")


class CutView(NamedTuple):
    card: object
    knocks: int


class Cut(Game):
    """Knock for luck, which records no step. Then cut: beat the target's rank, or equal it."""

    name = "cut"
    default_options = Target()
    outcomes: ClassVar = {"above": WIN, "below": LOSS, "level": DRAW}

    @property
    def view(self):
        return CutView(self._card, self._knocks)

    def legal_moves(self):
        return () if self.result else ("cut", "knock")

    def facts(self):
        return {"knocks": self._knocks}

    def _begin(self):
        self._deck, self._card, self._knocks = self._shuffled_deck(swaps_ahead), None, 0
        self._record_shuffle()

    def _play(self, move):
        if move == "knock":
            self._knocks += 1
            return
        self._card = self._deal_from(self._deck)
        lead = self._card.face.rank - self.options.rank
        self._end("above" if lead > 0 else "below" if lead else "level", self._card)

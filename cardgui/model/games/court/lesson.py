"""The two stacked hands that teach the sleeve: palm a good card, and later make 21 with it."""

from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.deals import Deal
from cardgui.model.core.game import WIN
from cardgui.model.games.court.duel import Duel
from cardgui.model.games.court.rules import Court
from cardgui.model.games.court.run import CourtRun
from cardgui.model.games.court.six_duels import SixDuels
from cardgui.model.games.court.view import CourtView

# Each hand is the player, the opponent, the player, the opponent, and then the draws.
# The last card is never dealt. It is the first Jack, so he is the opponent.
CARDS = "AS 8D 9H 10C 10D   KH 10S 4C QD   JC"
DEAL = Deal(0, (tuple(CARDS_BY_CODE[code] for code in CARDS.split()),))
SCRIPT = ("face 1", "palm 1", "hit", "stay", "palm 2", "play 1", "stay")


class OneDuel(SixDuels):
    """A run that is over with its first duel."""

    def _win_duel(self, duel: Duel) -> None:
        self._host.end(WIN)


class Lesson(Court):
    """One duel, in which the only legal move is the next of the script."""

    def __init__(self) -> None:
        super().__init__(DEAL, SCRIPT[:1], recorded=True)

    def legal_moves(self) -> tuple[str, ...]:
        next_move = SCRIPT[len(self.moves) :][:1]
        return tuple(move for move in super().legal_moves() if move in next_move)

    @property
    def view(self) -> CourtView:
        return super().view._replace(moves=self.legal_moves())

    def _kind_of_run(self) -> type[CourtRun]:
        return OneDuel

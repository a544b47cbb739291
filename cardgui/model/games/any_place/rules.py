"""Any Place, Gergonne's trick: three answers put the player's card at the number that they name."""

from cardgui.model.games.trick.columns import FULL_PACKET, ColumnKind
from cardgui.model.games.trick.rules import CardTrick

PLACES = tuple(f"place {place}" for place in range(1, FULL_PACKET + 1))


class AnyPlaceTrick(CardTrick):
    """Moves: 'place 1' to 'place 27', and then as in CardTrick. The result is always 'found'.

    >>> trick = AnyPlaceTrick(2024, ["place 20"])
    >>> mine = trick.view.spread.columns[2][4]
    >>> while trick.result is None:
    ...     holds_mine = [mine in column for column in trick.view.spread.columns]
    ...     trick.apply(f"column {holds_mine.index(True) + 1}")
    >>> trick.view.revealed == mine
    True
    """

    name = "any-place"
    size = FULL_PACKET
    first_target = 0

    def legal_moves(self) -> tuple[str, ...]:
        return super().legal_moves() if self._target else PLACES

    def _play(self, move: str) -> None:
        if self._target:
            super()._play(move)
        else:
            self._target = int(move.split()[1])
            self._record(ColumnKind.NUMBER_NAMED, place=self._target)

    def _reveal(self) -> None:
        for place, card in enumerate(self._packet[: self._target], 1):
            self._record(ColumnKind.COUNTED, card.face_down(), place)
        super()._reveal()

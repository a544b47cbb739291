"""The medal of a day's game of Blackjack."""

from cardgui.model.core.daily import Try
from cardgui.model.core.game import Facts
from cardgui.model.games.blackjack.house import BETS, HouseRules, bet_move
from cardgui.model.games.blackjack.review import Medal, medal_for

_BET_MOVES = {bet_move(stake) for stake in BETS}


def medal_of(attempt: Try, facts: Facts) -> Medal | None:
    """The medal that a try earned, told from what the history keeps of it, with no replay."""
    made = facts.get("choices")
    best = facts.get("best_choices")
    if not (made and isinstance(made, int) and isinstance(best, int)):
        return None
    bets = [move for move in attempt.moves if move in _BET_MOVES]
    return medal_for(best / made, is_complete=len(bets) == HouseRules().rounds)

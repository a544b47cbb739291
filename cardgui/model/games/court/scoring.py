"""Who has won a hand, and what it scores."""

from collections.abc import Sequence

from cardgui.model.core.cards import KING
from cardgui.model.games.court.courtiers import Sleight, Twist, rank_of
from cardgui.model.games.court.hands import CourtHand
from cardgui.model.games.court.options import KINGS_WIN_TIES_FROM
from cardgui.model.games.court.view import Bonus, Verdict

LEAST_HIGH_WIN = 20
LONG_HAND_CARDS = 4


def wins_ties(twist: Twist, level: int) -> bool:
    """Whether this opponent wins a tie."""
    if twist in (Twist.MATCHES_YOU, Twist.HIGH_WINS_ONLY):
        return True
    return level >= KINGS_WIN_TIES_FROM and rank_of(twist.value) == KING


def verdict_on_tie(twist: Twist, level: int, has_last_word: bool) -> Verdict:
    """The player's sleight outranks the opponent's claim."""
    if has_last_word:
        return Verdict.TIE_WON
    return Verdict.TIE_LOST if wins_ties(twist, level) else Verdict.PUSH


def judge(player: CourtHand, opponent: CourtHand, twist: Twist, on_tie: Verdict) -> Verdict:
    """The verdict on two finished hands."""
    if player.is_bust:
        return Verdict.BUST
    if player.total == opponent.total:
        verdict = on_tie
    elif opponent.is_bust:
        verdict = Verdict.OPPONENT_BUST
    elif player.total > opponent.total:
        verdict = Verdict.HIGHER
    else:
        return Verdict.LOWER
    is_too_low = twist is Twist.HIGH_WINS_ONLY and player.total < LEAST_HIGH_WIN
    if is_too_low and verdict not in (Verdict.PUSH, Verdict.TIE_LOST):
        return Verdict.TOO_LOW_TO_SCORE
    return verdict


def bonuses_for(
    hand: CourtHand, sleights: Sequence[Sleight], has_played: bool
) -> tuple[Bonus, ...]:
    """The points that this hand scores if it wins, one bonus for each."""
    bonuses = [Bonus.WIN]
    is_exact = hand.total == hand.counting.limit
    if is_exact:
        bonuses.append(Bonus.EXACT)
    if Sleight.LONG_HAND in sleights and len(hand.cards) >= LONG_HAND_CARDS:
        bonuses.append(Bonus.LONG_HAND)
    if Sleight.PAIR in sleights and len({face.rank for face in hand.faces}) < len(hand.cards):
        bonuses.append(Bonus.PAIR)
    if Sleight.SLEEVE_BONUS in sleights and has_played and is_exact:
        bonuses.append(Bonus.SLEEVE)
    return tuple(bonuses)

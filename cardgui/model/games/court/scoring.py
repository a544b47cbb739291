"""Who has won a hand, and what it scores. It changes nothing, so a search may ask it too."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgui.model.core.cards import KING
from cardgui.model.games.court.hands import CourtHand, FinalHand
from cardgui.model.games.court.opponents import Opponent, rank_of
from cardgui.model.games.court.options import KINGS_WIN_TIES_FROM
from cardgui.model.games.court.outcome import Bonus, HouseBonus, Verdict
from cardgui.model.games.court.sleights import ALL_SLEIGHTS, Sleight


class Ruling(NamedTuple):
    """A verdict, the sleight that it spends, and whether the twist has changed it."""

    verdict: Verdict
    spends: Sleight | None
    by_twist: bool


def judge(
    final: FinalHand, theirs: CourtHand, opponent: Opponent, sleights: Sequence[Sleight], level: int
) -> Ruling:
    """The totals speak first, then the player's sleights, then the twist, and then the level."""
    verdict = compare(final.hand, theirs)
    spends = None
    if verdict is Verdict.PUSH:
        spends = next((it for it in sleights if it.wins_a_tie(final)), None)
    if spends:
        verdict = Verdict.TIE_WON

    overruled = opponent.overrule(verdict, final)
    if overruled is not verdict:
        return Ruling(overruled, spends, by_twist=True)

    kings_win_ties = level >= KINGS_WIN_TIES_FROM
    if verdict is Verdict.PUSH and kings_win_ties and rank_of(opponent.code) == KING:
        verdict = Verdict.TIE_LOST
    return Ruling(verdict, spends, by_twist=False)


def compare(yours: CourtHand, theirs: CourtHand) -> Verdict:
    """The verdict by the totals alone."""
    if yours.is_bust:
        return Verdict.BUST
    if theirs.is_bust:
        return Verdict.OPPONENT_BUST
    if yours.total == theirs.total:
        return Verdict.PUSH
    return Verdict.HIGHER if yours.total > theirs.total else Verdict.LOWER


def bonuses_for(final: FinalHand, sleights: Sequence[Sleight]) -> tuple[Bonus, ...]:
    """The points that this hand scores if it wins, one bonus for each."""
    bonuses: list[Bonus] = [HouseBonus.WIN]
    if final.hand.is_exact:
        bonuses.append(HouseBonus.EXACT)
    scoring = [sleight for sleight in sleights if sleight.scores(final)]
    bonuses += sorted(scoring, key=ALL_SLEIGHTS.index)
    return tuple(bonuses)

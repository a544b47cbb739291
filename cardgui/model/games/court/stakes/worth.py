"""Who has won a hand of High Stakes, what a win scores, and what a loss costs.

It changes nothing, so the table can ask what a move would be worth before it is made.
"""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from cardgui.model.core.cards import SUIT_NAMES
from cardgui.model.games.court import scoring
from cardgui.model.games.court.hands import CourtHand, FinalHand
from cardgui.model.games.court.opponents import Opponent
from cardgui.model.games.court.options import LEVELS
from cardgui.model.games.court.outcome import WINS, HouseBonus, Verdict
from cardgui.model.games.court.scoring import Ruling
from cardgui.model.games.court.sleights import Sleight
from cardgui.model.games.court.stakes.build import Build
from cardgui.model.games.court.stakes.marks import MarkedCard
from cardgui.model.games.court.stakes.wagers import HeldWager, ShownCard, ShownHand

ANY_SUIT = "".join(SUIT_NAMES)


class Payment(NamedTuple):
    """One part of what a win scores."""

    source: HouseBonus | HeldWager | MarkedCard
    amount: int
    multiplies: bool = False


class Worth(NamedTuple):
    """What a win scores. Its payments are in the order of counting: all that add come first."""

    payments: tuple[Payment, ...] = ()

    @property
    def added(self) -> int:
        """The sum of all that adds."""
        return sum([it.amount for it in self.payments if not it.multiplies])

    @property
    def times(self) -> int:
        """The product of all that multiplies."""
        return prod([it.amount for it in self.payments if it.multiplies])

    @property
    def points(self) -> int:
        """The one, multiplied by the other."""
        return self.added * self.times


def worth_of(final: FinalHand, build: Build, duel: int) -> Worth:
    """What this hand scores if it wins."""
    if final.hand.is_bust:
        return Worth()
    payments = [Payment(HouseBonus.WIN, duel)]
    if final.hand.is_exact:
        payments.append(Payment(HouseBonus.EXACT, duel))

    wagers = build.wagers
    hand = shown(final, build)
    hand = hand._replace(wagers_met=sum([it.pays(hand) > 0 for it in wagers]))
    for held in wagers:
        if amount := held.pays(hand):
            payments.append(Payment(held, amount, held.wager.multiplies))

    for mark in build.marked:
        if mark.card not in final.played:
            continue
        if amount := mark.trait.adds(duel, mark.wins):
            payments.append(Payment(mark, amount * _sleeve_weight(build)))
        if mark.trait.times > 1:
            payments.append(Payment(mark, mark.trait.times, multiplies=True))
    return Worth(tuple(sorted(payments, key=lambda it: it.multiplies)))


def shown(final: FinalHand, build: Build) -> ShownHand:
    """The hand as the wagers see it."""
    cards = []
    for card in final.hand.cards:
        face = card.known
        if card in final.played:
            mark = build.mark_of(card)
            suits = ANY_SUIT if mark and mark.trait.is_any_suit else face.suit
            cards.append(ShownCard(face.rank, suits, True, _sleeve_weight(build)))
        else:
            cards.append(ShownCard(face.rank, face.suit, False, 1))
    return ShownHand(tuple(cards), final)


def _sleeve_weight(build: Build) -> int:
    return prod([sleight.sleeve_weight for sleight in build.sleights])


def judge(
    final: FinalHand,
    theirs: CourtHand,
    opponent: Opponent,
    sleights: Sequence[Sleight],
    build: Build,
) -> Ruling:
    """As on the six-duel run's first level, but with two more ways to win."""
    verdict = scoring.compare(final.hand, theirs)
    if verdict not in (*WINS, Verdict.BUST) and wins_outright(final, build):
        overruled = opponent.overrule(Verdict.OUTRIGHT, final)
        return Ruling(overruled, None, by_twist=overruled is not Verdict.OUTRIGHT)
    is_made_with_the_sleeve = final.hand.is_exact and bool(final.played)
    is_push = opponent.overrule(verdict, final) is Verdict.PUSH
    if is_push and is_made_with_the_sleeve:
        return Ruling(Verdict.TIE_WON, None, by_twist=False)
    return scoring.judge(final, theirs, opponent, sleights, LEVELS[0])


def wins_outright(final: FinalHand, build: Build) -> bool:
    """Whether a wager makes this hand beat any total."""
    return any(it.wager.wins_outright(final) for it in build.wagers)


def cost_of_losing(final: FinalHand, opponent: Opponent, build: Build) -> int:
    """The lives that it costs to lose with this hand, unless the hand was bought."""
    if any(it.wager.spares_lives(final) for it in build.wagers):
        return 0
    return opponent.lives_taken(final) + sum(it.wager.extra_lives_lost for it in build.wagers)

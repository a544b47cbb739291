"""The coach for Blackjack: each move's exact expected gain, from what the player can see.

It uses Twenty-One's `Prospects`, in which a bust is worth 0. So a hand is valued by what comes
back of its stake: 2 for a win, 1 for a push and 0 for a loss.

The dealer has looked, and has no blackjack. That rules out some hole cards, and so changes the
chances of the player's next card too. Rather than correct every draw, the sums count only the
cases with no blackjack, and are divided once, at the end, by the chance of those cases.
"""

from functools import lru_cache, partial
from typing import NamedTuple

from cardgui.model.core.cards import ACE
from cardgui.model.games.blackjack.bets import INSURANCE_PAYS
from cardgui.model.games.blackjack.house import (
    DOUBLE,
    INSURE,
    NO_INSURANCE,
    SPLIT,
    SURRENDER,
    HouseRules,
)
from cardgui.model.games.twenty_one.computer_odds import (
    Outlook,
    Points,
    Unseen,
    total,
    with_card,
)
from cardgui.model.games.twenty_one.hands import COURT_POINTS, HIT, LIMIT, STAY
from cardgui.model.games.twenty_one.prospects import Prospects, chance_to_bust, grown

HALF = 0.5
ROUNDING = 1e-12  # Two moves whose gains differ by less are equally good.
BLACKJACK_WITH = {ACE: COURT_POINTS, COURT_POINTS: ACE}


class Position(NamedTuple):
    """All that a choice depends on. The hole card is among the `unseen`."""

    hand: Points
    up_card: int
    unseen: Unseen
    house: HouseRules
    moves: tuple[str, ...]
    can_double_after_split: bool = True


class Advice(NamedTuple):
    """Each legal move's expected gain, in bets. The chances that the player's next card busts, and
    that the dealer does, are there to explain it.
    """

    gains: dict[str, float]
    next_busts: float = 0
    dealer_busts: float = 0

    @property
    def best(self) -> str:
        """The move with the highest expected gain."""
        return max(self.gains, key=self.gains.__getitem__)

    def cost_of(self, move: str) -> float:
        """How many bets this move gives up on average, against the best. It is 0 for a best
        move.
        """
        cost = self.gains[self.best] - self.gains[move]
        return cost if cost > ROUNDING else 0


class Choice(NamedTuple):
    """A move that the player made: the game's `number`th, counted from 0."""

    position: Position
    move: str
    bet: int
    round: int
    number: int

    @property
    def cost(self) -> float:
        """The chips that the move gave up on average. This may be slow to work out."""
        return self.bet * advise(self.position).cost_of(self.move)


def chance_of_a_ten(unseen: Unseen) -> float:
    """The chance that one unseen card counts 10."""
    return unseen[COURT_POINTS - 1] / sum(unseen)


@lru_cache(maxsize=512)
def advise(position: Position) -> Advice:
    """The expected gain of each move that is legal in this position."""
    hand = position.hand
    up_card = position.up_card
    unseen = position.unseen
    moves = position.moves
    if INSURE in moves:
        gain = HALF * ((INSURANCE_PAYS + 1) * chance_of_a_ten(unseen) - 1)
        return Advice({NO_INSURANCE: 0.0, INSURE: gain})
    outlook = dealers_outlook(up_card, unseen, position.house)
    if SPLIT in moves:
        whole, half = _prospects_of_a_pair(hand[0], up_card, outlook)
        gains = gains_on(hand, whole, up_card)
        gains[SPLIT] = split_gain(hand[0], half, up_card, position.can_double_after_split)
    else:
        gains = gains_on(hand, prospects_of(hand, up_card, outlook), up_card)
    dealer_busts = 1 - outlook.chance_of(1) / _no_blackjack(up_card, unseen)
    return Advice({move: gains[move] for move in moves}, chance_to_bust(hand, unseen), dealer_busts)


def dealers_outlook(up_card: int, unseen: Unseen, house: HouseRules) -> Outlook:
    """Where a dealer who shows this card will finish. Endings in blackjack are left out."""

    def stops_on(drawn: Points) -> int | None:
        if drawn == (BLACKJACK_WITH.get(up_card),):
            return 0
        hand = with_card(drawn, up_card)
        score = total(hand)
        return None if house.dealer_draws_on(score, score > sum(hand)) else score

    return Outlook.of(unseen, stops_on)


def prospects_of(hand: Points, up_card: int, outlook: Outlook) -> Prospects:
    """What this hand, and each hand that it can grow into, is worth against the dealer."""
    return Prospects.of(hand, outlook, partial(_return_by_staying, up_card))


def _prospects_of_a_pair(card: int, up_card: int, outlook: Outlook) -> tuple[Prospects, Prospects]:
    """Kept whole, and split. The same draws leave the same shoe, so one search serves both."""
    staying_on = partial(_return_by_staying, up_card)
    whole = Prospects(staying_on)
    half = Prospects(staying_on)
    for hand, then in grown((card,), outlook):
        half.add(hand, then)
        if sum(hand) + card <= LIMIT:
            whole.add(with_card(hand, card), then)
    return whole, half


def gains_on(hand: Points, prospects: Prospects, up_card: int) -> dict[str, float]:
    """The expected gain, in bets, of each move but a split, whether it is legal or not."""
    cases = _no_blackjack(up_card, prospects.unseen[hand])
    return {
        STAY: prospects.stay[hand] / cases - 1,
        HIT: prospects.after_a_card(hand, prospects.best) / cases - 1,
        DOUBLE: 2 * (prospects.after_a_card(hand, prospects.stay) / cases - 1),
        SURRENDER: -HALF,
    }


def split_gain(card: int, prospects: Prospects, up_card: int, can_double: bool = True) -> float:
    """The expected gain of splitting a pair: twice what one of the two hands gains. The `prospects`
    must have both of the pair's cards out of the shoe.
    """
    returns = dict(prospects.stay if card == ACE else prospects.best)
    for hand, unseen in prospects.unseen.items():
        if len(hand) == 2 and can_double and card != ACE:
            doubled = 2 * prospects.after_a_card(hand, prospects.stay)
            returns[hand] = max(returns[hand], doubled - _no_blackjack(up_card, unseen))
    cases = _no_blackjack(up_card, prospects.unseen[card,])
    return 2 * (prospects.after_a_card((card,), returns) / cases - 1)


def _no_blackjack(up_card: int, unseen: Unseen) -> float:
    hole = BLACKJACK_WITH.get(up_card)
    return 1 - unseen[hole - 1] / sum(unseen) if hole else 1


def _return_by_staying(up_card: int, score: int, outlook: Outlook) -> float:
    losses = outlook.chance_of(score + 1)
    return 2 * (_no_blackjack(up_card, outlook.unseen) - losses) - outlook.chance_of(score, score)

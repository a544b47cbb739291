"""The coach for Twenty-One: exact chances, from what the player can see.

STAY wins unless the computer finishes on the same total or a higher one. `computer_odds` gives
that chance, and `prospects` works out HIT from it.
"""

from functools import lru_cache
from typing import NamedTuple

from cardgui.model.games.twenty_one.computer_odds import (
    FINAL_TOTALS,
    FULL_DECK,
    POINT_VALUES,
    Outlook,
    Points,
    points_of,
    total,
)
from cardgui.model.games.twenty_one.hands import COMPUTER_STOPS_AT, HIT, LIMIT, STAY, Hand
from cardgui.model.games.twenty_one.prospects import Prospects, chance_to_bust

# The share of all games that best play wins. A test works it out afresh.
BEST_PLAY_WINS = 0.427927


class Advice(NamedTuple):
    """A hand's chances, from 0 to 1. `hit` is the chance to win by hitting and then playing best.

    `unseen` counts the Aces, the 2s to 9s and the ten-point cards, and `busts` says which
    of those ten would bust the hand. `finishes` is the computer's chance of 17, 18, 19, 20,
    21 and a bust, if the player stays now.
    """

    hit: float
    stay: float
    bust: float
    best: str
    unseen: tuple[int, ...]
    busts: tuple[bool, ...]
    finishes: tuple[float, ...]


class Choice(NamedTuple):
    """A move that the player made, the hand it was made on, and the advice for that hand."""

    hand: Hand
    move: str
    advice: Advice

    @property
    def cost(self) -> float:
        """The chance of winning that the move gave up: 0.0 for a best move."""
        taken = self.advice.hit if self.move == HIT else self.advice.stay
        return max(self.advice.hit, self.advice.stay) - taken


def advise(hand: Hand) -> Advice:
    """The advice for a hand that has not bust.

    >>> from cardgui.model import Deal, PlayingCard, TwentyOne
    >>> game = TwentyOne(Deal(1, [[PlayingCard(5, "D"), PlayingCard(1, "H")]]))
    >>> advice = advise(game.view.player)
    >>> advice.best, round(advice.hit, 6), round(advice.stay, 6)
    ('hit', 0.403733, 0.292406)
    """
    return _advice_for(points_of(hand.faces))


def losing_finishes(hand: Hand) -> tuple[bool, ...]:
    """Which of `Advice.finishes` the player would lose to by staying on this hand."""
    return (*(final >= hand.total for final in FINAL_TOTALS), False)


@lru_cache(maxsize=1)
def full_deck_outlook() -> Outlook:
    """Where the computer would finish if it drew from all 52 cards."""

    def stops_on(hand: Points) -> int | None:
        return total(hand) if total(hand) >= COMPUTER_STOPS_AT else None

    return Outlook.of(FULL_DECK, stops_on)


@lru_cache(maxsize=512)
def _advice_for(hand: Points) -> Advice:
    outlook = full_deck_outlook().holding(hand)
    prospects = Prospects.of(hand, outlook, lambda score, then: 1 - then.chance_of(score))
    hit = prospects.after_a_card(hand, prospects.best)
    stay = prospects.stay[hand]
    return Advice(
        hit=hit,
        stay=stay,
        bust=chance_to_bust(hand, outlook.unseen),
        best=HIT if hit > stay else STAY,
        unseen=outlook.unseen,
        busts=tuple(sum(hand) + value > LIMIT for value in POINT_VALUES),
        finishes=outlook.finishes(),
    )

"""The coach for Twenty-One: exact chances, from what the player can see.

A hand is worth the better of its two moves:

- STAY wins unless the computer finishes on the same total or a higher one.
  `computer_odds` gives that chance.
- HIT is worth the average, over the unseen cards, of what the new hand is worth.
  A bust is worth nothing.

That is a recursion, and two things keep it short. Hands with the same points are the same
hand, so each is worked out once. And a hand can never score less than it does with its Aces
low, so the computer's endings below that are dropped on the way down.
"""

from functools import lru_cache
from typing import NamedTuple

from cardgui.model.computer_odds import (
    POINT_VALUES,
    Outlook,
    Points,
    outlook_for,
    total,
    with_card,
)
from cardgui.model.twenty_one import COURT_POINTS, HIT, LIMIT, STAY, Hand, TwentyOne, TwentyOneView


class Advice(NamedTuple):
    """Chances run from 0 to 1. `hit` is the chance to win by hitting and then playing best.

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


def advise(view: TwentyOneView) -> Advice:
    """The advice for a view that awaits the player's choice.

    >>> from cardgui.model import Deal, PlayingCard
    >>> game = TwentyOne(Deal(1, [[PlayingCard(5, "D"), PlayingCard(1, "H")]]))
    >>> advice = advise(game.view)
    >>> advice.best, round(advice.hit, 6), round(advice.stay, 6)
    ('hit', 0.403733, 0.292406)
    """
    if not view.awaits_choice:
        raise ValueError("there is no choice to advise on")
    return _advice_for(tuple(sorted(min(card.rank, COURT_POINTS) for card in view.player.faces)))


def review(game: TwentyOne) -> tuple[Choice, ...]:
    """Each choice made so far, in order."""
    asked = (step.view for step in game.steps if step.view.awaits_choice)
    # A game in progress has one more question than it has answers.
    answered = zip(asked, game.moves, strict=False)
    return tuple(Choice(view.player, move, advise(view)) for view, move in answered)


@lru_cache(maxsize=512)
def _advice_for(hand: Points) -> Advice:
    outlook = outlook_for(hand)
    hit = _chance_by_hitting(hand, outlook, worth={})
    stay = outlook.chance_to_beat(total(hand))
    busts = tuple(sum(hand) + value > LIMIT for value in POINT_VALUES)
    busting = sum(copies for copies, bust in zip(outlook.unseen, busts, strict=True) if bust)
    return Advice(
        hit=hit,
        stay=stay,
        bust=busting / sum(outlook.unseen),
        best=HIT if hit > stay else STAY,
        unseen=outlook.unseen,
        busts=busts,
        finishes=outlook.finishes(),
    )


def _chance_by_hitting(hand: Points, outlook: Outlook, worth: dict[Points, float]) -> float:
    """`worth` remembers the chance of winning, with best play, from each hand met so far."""
    wins = 0.0
    low_total = sum(hand)
    for value in POINT_VALUES[: LIMIT - low_total]:
        if copies := outlook.unseen[value - 1]:
            longer = with_card(hand, value)
            if longer not in worth:
                after = outlook.without(value, lowest_total=low_total + value)
                stay = after.chance_to_beat(total(longer))
                worth[longer] = max(stay, _chance_by_hitting(longer, after, worth))
            wins += copies * worth[longer]
    return wins / sum(outlook.unseen)

"""Kinds of hand, as a strategy chart has them: such as a hard 16 against a 10."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from cardgui.model.core.cards import ACE
from cardgui.model.core.game import Facts
from cardgui.model.games.blackjack.house import SPLIT, SURRENDER, HouseRules
from cardgui.model.games.blackjack.odds import (
    Position,
    dealers_outlook,
    gains_on,
    prospects_of,
    split_gain,
)
from cardgui.model.games.twenty_one.computer_odds import (
    FULL_DECK,
    POINT_VALUES,
    Points,
    one_fewer,
    total,
)

HARD = "hard"
SOFT = "soft"
PAIR = "pair"
UP_CARDS = (*POINT_VALUES[1:], ACE)
# A total beyond either end is played like that end. A pair goes by one of its cards.
ROWS = {HARD: tuple(range(8, 19)), SOFT: tuple(range(13, 21)), PAIR: UP_CARDS}


class Situation(NamedTuple):
    """One cell of the strategy chart. `family` is HARD, SOFT or PAIR."""

    family: str
    row: int
    up_card: int

    @staticmethod
    def of(position: Position) -> "Situation":
        """The cell of the chart that this position falls in."""
        hand = position.hand
        if SPLIT in position.moves:
            return Situation(PAIR, hand[0], position.up_card)
        family = _family(hand)
        rows = ROWS[family]
        row = min(max(total(hand), rows[0]), rows[-1])
        return Situation(family, row, position.up_card)

    @property
    def fact(self) -> str:
        """The name under which a finished sitting keeps the count of its mistakes here."""
        return f"missed {self.family} {self.row} v {self.up_card}"

    @property
    def hands(self) -> list[Points]:
        """Every hand of two cards that belongs in this cell."""
        if self.family == PAIR:
            return [(self.row, self.row)]
        unlike = combinations(POINT_VALUES, 2)
        return [hand for hand in unlike if (_family(hand), total(hand)) == (self.family, self.row)]


def _family(hand: Points) -> str:
    return SOFT if total(hand) > sum(hand) else HARD


def column(up_card: int) -> list[Situation]:
    """Every cell of the chart for one dealer's card, from top to bottom."""
    return [Situation(family, row, up_card) for family, rows in ROWS.items() for row in rows]


def mistakes_in(sittings: Iterable[Facts]) -> Counter[Situation]:
    """How often the player went wrong in each cell, from the facts of finished games."""
    by_fact = {each.fact: each for up_card in UP_CARDS for each in column(up_card)}
    found = Counter[Situation]()
    for facts in sittings:
        for name, times in facts.items():
            if name in by_fact and isinstance(times, int) and times > 0:
                found[by_fact[name]] += times
    return found


@lru_cache(maxsize=len(UP_CARDS))
def best_moves(up_card: int, house: HouseRules) -> dict[Situation, str]:
    """One column of the chart, for a full shoe. Each hand of a kind counts as often as it comes."""
    unseen = one_fewer(tuple(copies * house.decks for copies in FULL_DECK), up_card)
    outlook = dealers_outlook(up_card, unseen, house)
    prospects = prospects_of((), up_card, outlook)
    best = {}
    for situation in column(up_card):
        gains = dict[str, float]()
        for hand in situation.hands:
            ways = 1 if situation.family == PAIR else unseen[hand[0] - 1] * unseen[hand[1] - 1]
            for move, gain in gains_on(hand, prospects, up_card).items():
                gains[move] = gains.get(move, 0) + ways * gain
            if situation.family == PAIR:
                half = prospects_of(hand[:1], up_card, outlook.holding(hand))
                gains[SPLIT] = split_gain(hand[0], half, up_card)
        if not house.surrender:
            del gains[SURRENDER]
        best[situation] = max(gains, key=gains.__getitem__)
    return best

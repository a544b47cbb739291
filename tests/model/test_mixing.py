"""What each shuffle by hand does to a deck, and how well riffles mix it."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import comb

import pytest

from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.core.shuffles import DealRandom
from cardgui.model.shuffle_room import mixing
from cardgui.model.shuffle_room.deck import Action, Deck, take_turn
from cardgui.model.shuffle_room.distance import distance_from_mixed

SHUFFLES = [Action.RIFFLE, Action.OVERHAND, Action.FARO, Action.WASH]


def after(*actions):
    deck = Deck()
    rng = DealRandom(1)
    for action in actions:
        deck = take_turn(deck, action, rng).after
    return deck


class Scripted:
    """Gives these draws, and then stops the shuffle to say what it wants next."""

    def __init__(self, draws):
        self._draws = iter(draws)

    def randint(self, low, high):
        draw = next(self._draws, None)
        if draw is None:
            raise LookupError(range(low, high + 1))
        return draw


def riffle_chances(size, draws=(), chance=Fraction(1)):
    """The exact chance of each order, from every run of draws that the riffle can make."""
    try:
        return Counter({mixing.riffle(Scripted(draws), size).order: chance})
    except LookupError as wanted:
        (choices,) = wanted.args
    each = chance / len(choices)
    return sum((riffle_chances(size, (*draws, draw), each) for draw in choices), Counter())


def test_the_riffle_has_exactly_the_chances_of_the_gilbert_shannon_reeds_model():
    chances = riffle_chances(4)
    for order in permutations(range(4)):
        runs = max(mixing.runs(order)) + 1
        assert chances[order] == Fraction(comb(2 + 4 - runs, 4), 2**4)


def test_the_distance_is_that_of_our_own_riffle_repeated():
    once = riffle_chances(4)
    chances = Counter({(0, 1, 2, 3): 1})
    for riffles in 1, 2, 3:
        before = chances
        chances = Counter()
        for deck in before:
            for order in once:
                chances[tuple(deck[place] for place in order)] += before[deck] * once[order]
        apart = sum(abs(chances[order] - Fraction(1, 24)) for order in permutations(range(4)))
        assert distance_from_mixed(riffles, size=4) == apart / 2


@pytest.mark.parametrize(("riffles", "distance"), [(5, 0.924), (6, 0.614), (7, 0.334), (8, 0.167)])
def test_the_distances_are_bayer_and_diaconiss(riffles, distance):
    assert round(float(distance_from_mixed(riffles)), 3) == distance
    assert after(*[Action.RIFFLE] * riffles).share_mixed == 1 - distance_from_mixed(riffles)


@pytest.mark.parametrize("other", SHUFFLES[1:])
def test_after_any_other_shuffle_there_is_no_figure_until_a_new_deck(other):
    assert after(other).share_mixed is None
    assert after(Action.RIFFLE, other, Action.RIFFLE).share_mixed is None
    again = after(other, Action.NEW_DECK, Action.RIFFLE, Action.SPREAD, Action.RIFFLE)
    assert again.share_mixed == 1 - distance_from_mixed(2)


@pytest.mark.parametrize("action", SHUFFLES)
def test_a_shuffle_keeps_all_52_cards(action):
    cards = after(action).cards
    assert cards != FRESH_DECK and Counter(cards) == Counter(FRESH_DECK)


def test_eight_faros_and_no_fewer_bring_back_the_new_deck():
    assert [card.code for card in after(Action.FARO).cards[:4]] == ["AS", "AD", "2S", "2D"]
    restored = [count for count in range(17) if after(*[Action.FARO] * count).is_restored]
    assert restored == [8, 16]
    assert after(*[Action.FARO] * 8, Action.RIFFLE).share_mixed == 1 - distance_from_mixed(1)


def test_the_overhand_reverses_its_packets_and_keeps_the_order_within_each():
    result = mixing.overhand(Scripted([10, 11, 11, 11, 11]))
    assert result.order == (
        *range(43, 52),
        *range(32, 43),
        *range(21, 32),
        *range(10, 21),
        *range(10),
    )


def test_each_riffle_doubles_the_runs():
    assert [max(after(*[Action.RIFFLE] * count).runs) + 1 for count in range(3)] == [1, 2, 4]

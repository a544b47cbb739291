import math
import random
from collections import Counter
from fractions import Fraction

import pytest

from cardgui.model import DeckOfPlayingCards
from cardgui.model.classroom.fairness import Trials, exact_chances, swaps_anywhere, swaps_beyond
from cardgui.model.classroom.shuffle_demo import SwapKind, watch_shuffle
from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.core.shuffles import DealRandom, swaps_ahead, swaps_behind
from cardgui.model.core.steps import Kind

both_shuffles = pytest.mark.parametrize("algorithm", [swaps_ahead, swaps_behind])


def shuffled(algorithm, rng):
    deck = DeckOfPlayingCards()
    deck.shuffle(rng, algorithm)
    return list(deck)


@pytest.mark.parametrize(
    ("algorithm", "ranges"),
    [(swaps_ahead, [(i, 51) for i in range(51)]), (swaps_behind, [(0, i) for i in range(52)])],
)
def test_each_shuffle_is_exactly_as_the_rules_state_it(algorithm, ranges):
    for seed in range(20):
        expected, by_the_book, rng = list(FRESH_DECK), random.Random(seed), random.Random(seed)
        for i, (low, high) in enumerate(ranges):
            j = by_the_book.randint(low, high)
            expected[i], expected[j] = expected[j], expected[i]
        assert shuffled(algorithm, rng) == expected
        assert rng.getstate() == by_the_book.getstate()


@both_shuffles
def test_every_order_of_five_cards_comes_from_exactly_one_run_of_choices(algorithm):
    assert set(exact_chances(algorithm, 5).values()) == {Fraction(1, 120)}


def test_the_classic_mistakes_are_uneven_and_trials_follow_the_exact_chances():
    trials = Trials(3, DealRandom(1))
    assert sorted(trials.exact[swaps_anywhere].values()) == [
        Fraction(n, 27) for n in (4, 4, 4, 5, 5, 5)
    ]
    assert [order for order, p in trials.exact[swaps_beyond].items() if p] == [
        (1, 2, 0),
        (2, 0, 1),
    ]
    trials.run(5000)
    for algorithm, exact in trials.exact.items():
        for order, chance in exact.items():
            spread = math.sqrt(5000 * chance * (1 - chance))
            assert abs(trials.counts[algorithm][order] - 5000 * chance) <= 4 * spread


@both_shuffles
def test_consecutive_deals_put_every_card_in_every_place_evenly(algorithm):
    deals = 1040
    seen = Counter()
    for number in range(deals):
        seen.update(enumerate(shuffled(algorithm, DealRandom(number))))
    expected = deals / 52
    chi_squared = sum((count - expected) ** 2 / expected for count in seen.values()) * 51 / 52
    freedom = 51**2
    assert len(seen) == 52**2
    assert abs(chi_squared - freedom) < 4 * math.sqrt(2 * freedom)


def test_the_generator_gives_splitmix64s_published_values():
    rng = DealRandom(1234567)
    assert [rng.next_word() for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]
    assert DealRandom(0).next_word() == 0xE220A8397B1DCDAF


def test_a_word_that_would_favour_small_results_is_thrown_away():
    rng = DealRandom(0)
    rng.next_word = iter([2**64 - 1, 2**64 - 2]).__next__  # 2**64 - 1 is a multiple of 3.
    assert rng.randint(10, 12) == 12


@both_shuffles
def test_a_watched_shuffle_shows_each_swap_of_the_real_one(algorithm):
    first, *middle, last = watch_shuffle(algorithm, 7)
    assert (first.event.kind, last.event.kind) == (Kind.NEW_DECK, Kind.GAME_OVER)
    table = list(first.view.cards)
    assert tuple(card.face for card in table) == FRESH_DECK
    swaps = [step for step in middle if step.event.kind in (SwapKind.CHOSE, SwapKind.SWAPPED)]
    for i, (chose, swapped) in enumerate(zip(swaps[::2], swaps[1::2], strict=True)):
        assert (chose.event.kind, swapped.event.kind) == (SwapKind.CHOSE, SwapKind.SWAPPED)
        _, j, low, high = swap = chose.view.swap
        assert (swap.i, list(chose.view.cards)) == (i, table)
        assert (low, high) == ((i, 51) if algorithm is swaps_ahead else (0, i))
        table[i], table[j] = table[j], table[i]
        assert list(swapped.view.cards) == table
    assert [card.face for card in last.view.cards] == shuffled(algorithm, DealRandom(7))

import math
from functools import cache
from itertools import combinations_with_replacement

import plain_solver
import pytest
from hands import cards, codes, stacked

from cardgui.model import Deal, DeckOfPlayingCards, TwentyOne
from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.games.twenty_one.computer_odds import FULL_DECK, total, with_card
from cardgui.model.games.twenty_one.odds import BEST_PLAY_WINS, advise, full_deck_outlook


def six_places(expected):
    return pytest.approx(expected, abs=5e-7)


def advice_on(faces):
    return advise(TwentyOne(Deal(1, [faces]), ["hit"] * (len(faces) - 2)).view.player)


def faces_worth(points):
    deck = list(FRESH_DECK)
    return [deck.pop([min(card.rank, 10) for card in deck].index(value)) for value in points]


def test_the_computers_totals_from_a_full_deck():
    expected = (0.145830, 0.138063, 0.134820, 0.175806, 0.121895, 0.283585)
    assert full_deck_outlook().finishes() == six_places(expected)


def test_the_computers_totals_match_the_published_ones_without_two_card_21s():
    natural = 2 * 4 / 52 * 16 / 51
    finishes = list(full_deck_outlook().finishes())
    finishes[4] -= natural
    expected = [0.153225, 0.145065, 0.141657, 0.184722, 0.077364, 0.297967]
    assert [chance / (1 - natural) for chance in finishes] == six_places(expected)


@pytest.mark.parametrize(
    ("hand", "hit", "stay", "bust", "best"),
    [
        ("5D AH", 0.403733, 0.292406, 0, "hit"),
        ("5D AH 7C", 0.279015, 0.295376, 0.408163, "stay"),
        ("10S 3H", 0.290454, 0.281398, 0.380000, "hit"),
        ("AS 7H", 0.436583, 0.430178, 0, "hit"),
        ("8H QS", 0.171543, 0.432106, 0.760000, "stay"),
    ],
)
def test_known_hands(hand, hit, stay, bust, best):
    advice = advice_on(cards(hand))
    assert (advice.hit, advice.stay, advice.bust) == six_places((hit, stay, bust))
    assert advice.best == best


def test_the_picture_of_unseen_cards_and_finishes():
    advice = advice_on(cards("8H QS"))
    assert advice.unseen == (4, 4, 4, 4, 4, 4, 4, 3, 4, 15)
    assert advice.busts == (False,) * 3 + (True,) * 7
    assert sum(advice.finishes) == pytest.approx(1)
    assert advice.finishes[0] + advice.finishes[-1] == six_places(0.432106)


def test_the_win_rate_of_best_play():
    rate = 0
    for low, high in combinations_with_replacement(range(1, 11), 2):
        first, second = FULL_DECK[low - 1], FULL_DECK[high - 1]
        pairs = math.comb(first, 2) if low == high else first * second
        advice = advice_on(faces_worth((low, high)))
        rate += pairs / math.comb(52, 2) * max(advice.hit, advice.stay)
    assert rate == six_places(BEST_PLAY_WINS)


def test_the_win_rate_of_copying_the_computer():
    known = {}

    def wins(hand, outlook):
        if total(hand) >= 17:
            return 1 - outlook.chance_of(total(hand))
        rate = 0
        for value, chance, _ in plain_solver.draws(outlook.unseen):
            if total(longer := with_card(hand, value)) <= 21:
                if longer not in known:
                    known[longer] = wins(longer, outlook.without(value))
                rate += chance * known[longer]
        return rate

    assert wins((), full_deck_outlook()) == six_places(0.408824)


def test_there_are_2008_live_hands_and_the_longest_has_11_cards():
    @cache
    def reachable(hand):
        longer = [
            with_card(hand, value)
            for value, copies in enumerate(FULL_DECK, 1)
            if hand.count(value) < copies
        ]
        return {hand}.union(*(reachable(each) for each in longer if total(each) <= 21))

    live = [hand for hand in reachable(()) if len(hand) >= 2]
    assert (len(live), max(map(len, live))) == (2008, 11)
    assert len(reachable((1, 1))) == 1 + 952


@pytest.mark.parametrize(
    "points",
    [
        (1, 10),
        (10, 10),
        (6, 10),
        (4, 8),
        (5, 6),
        (1, 1, 9),
        (4, 4, 4, 4),
        (1, 1, 1, 1, 7),
        (2, 2, 2, 2, 3, 3),
        (1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3),
    ],
)
def test_the_plain_solver_agrees(points):
    advice = advice_on(faces_worth(points))
    assert (advice.hit, advice.stay) == pytest.approx(plain_solver.solve(points), abs=1e-12)


def test_games_played_by_the_advice_win_at_the_predicted_rate():
    games, wins, predicted, variance = 4000, 0, 0, 0
    for number in range(games):
        game = TwentyOne(number)
        while not game.result:
            advice = advise(game.view.player)
            game.apply(advice.best)
        wins += game.result == "win"
        if game.view.stayed:
            predicted += advice.stay
            variance += advice.stay * (1 - advice.stay)
    assert abs(wins - games * BEST_PLAY_WINS) < 3 * math.sqrt(
        games * BEST_PLAY_WINS * (1 - BEST_PLAY_WINS)
    )
    assert abs(wins - predicted) < 3 * math.sqrt(variance)


def test_advice_does_not_depend_on_the_order_of_unseen_cards():
    deck = tuple(DeckOfPlayingCards(cards("10S 3H")))
    views = [TwentyOne(Deal(1, [deck[:2] + rest])).view for rest in (deck[2:], deck[:1:-1])]
    assert views[0] == views[1]
    assert advise(views[0].player) == advise(views[1].player)


def test_a_review_prices_each_choice():
    choices = TwentyOne(stacked("5D AH 7C KC"), ["hit", "hit"]).review()
    assert [(codes(choice.hand.faces), choice.move) for choice in choices] == [
        ("5D AH", "hit"),
        ("5D AH 7C", "hit"),
    ]
    assert choices[0].cost == 0.0
    assert choices[1].cost == pytest.approx(0.295376 - 0.279015, abs=1e-6)


def test_a_review_covers_only_the_choices_made():
    assert TwentyOne(stacked("5D AH 7C")).review() == []
    assert len(TwentyOne(stacked("5D AH 7C"), ["hit"]).review()) == 1
    (stay,) = TwentyOne(stacked("5D AH"), ["stay"]).review()
    assert stay.cost == pytest.approx(0.403733 - 0.292406, abs=1e-6)

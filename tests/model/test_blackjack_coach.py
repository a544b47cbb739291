import random
from collections import Counter
from itertools import combinations_with_replacement

import plain_blackjack
import pytest
from hands import stacked

from cardgui.model import Blackjack, HouseRules
from cardgui.model.games.blackjack import odds
from cardgui.model.games.blackjack.drill import Drill
from cardgui.model.games.blackjack.odds import advise
from cardgui.model.games.blackjack.review import Medal, Review, review
from cardgui.model.games.blackjack.situations import (
    UP_CARDS,
    Situation,
    best_moves,
    column,
    mistakes_in,
)
from cardgui.model.games.twenty_one.computer_odds import FULL_DECK, one_fewer


@pytest.mark.parametrize(
    ("decks", "hits", "deck", "gains"),
    [
        (2, False, "10S 10H 6D", (-0.541889, -0.523992, -1.047984)),
        (2, True, "6S AH 5D", (-0.587564, 0.121079, 0.166650)),
        (2, False, "10S 4H 2D", (-0.211303, -0.203909, -0.407818)),
        (2, False, "8S 10H 8D", (-0.529565, -0.526181, -1.052362, -0.470579)),
        (2, False, "AS 6H AD", (-0.129268, 0.192311, 0.213109, 0.712562)),
        (1, False, "2S 6H 2D", (-0.124502, 0.032055, -0.249003, 0.281275)),
        (6, False, "AS 2H 7D", (0.124001, 0.063289, 0.120980)),
        (6, False, "2S 2H 2D", (-0.292530, -0.114739, -0.585060, -0.082685)),
    ],
)
def test_the_published_figures(decks, hits, deck, gains):
    game = Blackjack(stacked(f"{deck} 7C"), ["bet 10"], options=HouseRules(decks, hits))
    if "insure" in game.legal_moves():
        assert game.odds() == {}
        game.apply("no insurance")
    expected = dict(zip(("stay", "hit", "double", "split"), gains, strict=False))
    assert game.odds() == pytest.approx(expected | {"surrender": -0.5}, abs=5e-7)


def test_the_published_gain_of_best_play_with_one_deck():
    house, gain = HouseRules(decks=1), 0
    for up_card in UP_CARDS:
        unseen = one_fewer(FULL_DECK, up_card)
        outlook = odds.dealers_outlook(up_card, unseen, house)
        prospects = odds.prospects_of((), up_card, outlook)
        for hand in combinations_with_replacement(range(1, 11), 2):
            ways = unseen[hand[0] - 1] * one_fewer(unseen, hand[0])[hand[1] - 1] * len(set(hand))
            gains = odds.gains_on(hand, prospects, up_card)
            if hand[0] == hand[1]:
                half = odds.prospects_of(hand[:1], up_card, outlook.holding(hand))
                gains["split"] = odds.split_gain(hand[0], half, up_card)
            hole = {1: 10, 10: 1}.get(up_card)
            beaten = prospects.unseen[hand][hole - 1] / 49 if hole else 0
            best, worst = (1.5, 0) if hand == (1, 10) else (max(gains.values()), -1)
            chance = FULL_DECK[up_card - 1] * ways / (52 * 51 * 50)
            gain += chance * (beaten * worst + (1 - beaten) * best)
    assert gain == pytest.approx(0.00176, abs=5e-6)


@pytest.mark.parametrize("number", range(4))
def test_the_plain_solver_agrees_deep_in_the_shoe(number):
    house, rng, checked = HouseRules(1, hits_soft_17=bool(number % 2)), random.Random(number), 0
    game = Blackjack(number, options=house)
    while not game.result:
        view, moves = game.view, game.legal_moves()
        if view.hand and len(view.shoe) < 34:
            at = view.position
            plain = plain_blackjack.solve(at.hand, at.up_card, at.unseen, house.hits_soft_17)
            assert game.odds() == pytest.approx({move: plain[move] for move in moves}, abs=1e-12)
            checked += 1
        game.apply("split" if "split" in moves else rng.choice(moves[:2]))
    assert checked > 3


def test_a_split_is_worth_less_without_the_chips_to_double_after_it():
    game = Blackjack(stacked("9S 6H 9D 7C"), ["bet 200"], options=HouseRules(decks=1))
    at = game.view.position
    poor, rich = (plain_blackjack.solve(*at[:3], False, can)["split"] for can in (False, True))
    assert game.odds()["split"] == pytest.approx(poor) and poor < rich


def test_insurance_is_valued_from_the_unseen_tens():
    game = Blackjack(stacked("9S AH 10D 7C"), ["bet 10"])
    assert odds.advise(game.view.position).gains == {
        "no insurance": 0,
        "insure": pytest.approx(31 / 101 - 70 / 101 / 2),
    }


def test_a_review_parts_the_result_into_choices_and_cards():
    deck = "10S 10H 6D 9C 6S 5H 5D KC KD"
    game = Blackjack(stacked(deck), ["bet 100", "stay", "bet 10", "stay", "leave"])
    found = review(game.view)
    assert [(slip.choice.round, slip.choice.number) for slip in found.slips] == [(2, 3), (1, 1)]
    assert found.slips[1].cost == pytest.approx(100 * (0.541889 - 0.5), abs=1e-4)
    assert found.luck - found.cost == pytest.approx(found.result) == -90
    missed = {"missed hard 16 v 10": 1, "missed hard 11 v 5": 1}
    assert game.facts() == {"chips": 410, "choices": 2, "best_choices": 0, **missed}
    assert mistakes_in([missed, {"missed hard 11 v 5": 2, "missed it": 9}]) == {
        Situation("hard", 16, 10): 1,
        Situation("hard", 11, 5): 3,
    }


@pytest.mark.parametrize(
    ("up_card", "house", "moves"),
    [
        (9, HouseRules(6), "HHDDHHHHRSS HHHHHHSS HHHDHHPPSP"),
        (1, HouseRules(6, hits_soft_17=True), "HHHDHHHRRRS HHHHHHSS HHHHHHRSSP"),
        (10, HouseRules(6, surrender=False), "HHHDHHHHHSS HHHHHHSS HHHHHHPSSP"),
    ],
)
def test_the_chart_is_the_known_basic_strategy(up_card, house, moves):
    letters = {"hit": "H", "stay": "S", "double": "D", "split": "P", "surrender": "R"}
    assert "".join(map(letters.get, best_moves(up_card, house).values())) == moves.replace(" ", "")


def test_practice_deals_exactly_the_kinds_of_hand_that_were_missed():
    for number, situation in enumerate(column(1) + column(10) + column(4)):
        game = Drill(Counter([situation]), HouseRules(decks=1), number)
        game.apply("bet 10")
        if "insure" in game.legal_moves():
            game.apply("no insurance")
        assert Situation.of(game.view.position) == situation


@pytest.mark.parametrize(
    ("slips", "medal"),
    [
        (0, "GOLD"),
        (1, "GOLD"),
        (2, "SILVER"),
        (3, "SILVER"),
        (4, "BRONZE"),
        (6, "BRONZE"),
        (7, None),
    ],
)
@pytest.mark.parametrize("chips_won", [-400, 400])
def test_a_medal_goes_by_the_share_of_best_moves_and_not_by_the_chips(slips, medal, chips_won):
    assert Review(chips_won, 20, [None] * slips, is_complete=True).medal == (medal and Medal[medal])


@pytest.mark.parametrize(("rounds", "medal"), [(1, Medal.GOLD), (2, None)])
def test_only_a_game_played_to_its_end_has_a_medal(rounds, medal):
    game = Blackjack(3, ["bet 10"], options=HouseRules(rounds=rounds))
    while game.view.position:
        game.apply(advise(game.view.position).best)
    assert game.view.choices and review(game.view).medal is medal

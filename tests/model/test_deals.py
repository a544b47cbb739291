"""People write deal numbers down. If a pin here fails, fix the code, never the pin."""

from collections import Counter

import pytest
from benchmark_games import twenty_four_ties
from hands import cards, codes, play_out

from cardgui.model import (
    Blackjack,
    CardTrick,
    Deal,
    DeckOfPlayingCards,
    HouseRules,
    PickACard,
    TwentyOne,
)
from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.core.dealer import Dealer
from cardgui.model.core.deals import stack_of
from cardgui.model.core.shuffles import DealRandom, swaps_ahead, swaps_behind
from cardgui.model.games.blackjack.shoe import Shoe
from cardgui.model.games.trick.magician import Magician

DEAL_1 = {
    swaps_ahead: "7C 10D 4C 6D AH KS 8D JS 9S QC KH 7D JD 10S 10C 8C 5C 4H 10H 5H AD 8H QD 9D 4S "
    "9C 8S KD 2S KC 3S JH AS QH JC 3H 3C 7H 6C 6S 5D 3D 9H 2H QS AC 2D 5S 4D 6H 2C 7S",
    swaps_behind: "10S KH 6S 4S 7C 4C AH 2D 5D QC 8D 5H 7H QD 4D 9D 6C KC JC AS 10D JS 9H 4H 3H "
    "2H 6D 10C 10H KD 7S 8C 3D QS KS JH 8S AD 9C 2S JD 9S 5C 2C 7D AC 3S 5S 8H QH 3C 6H",
}


@pytest.mark.parametrize("algorithm", DEAL_1)
def test_all_of_deal_1(algorithm):
    deck = DeckOfPlayingCards()
    deck.shuffle(DealRandom(1), algorithm)
    assert codes(deck) == DEAL_1[algorithm]


@pytest.mark.parametrize(
    ("number", "top_six", "trick_row"),
    [
        (0, "10D AH 6D 9H 9C QD", "10S AC 2H"),
        (1, "7C 10D 4C 6D AH KS", "10S KH 6S"),
        (2024, "7C 10S JH JD 5D 6C", "5D AD 7D"),
        (999_999_999, "2H 9D 8C 6S 4D JD", "8D 8C 9H"),
    ],
)
def test_pinned_deals_reach_each_game(number, top_six, trick_row):
    top = cards(top_six)
    assert TwentyOne(number).view.player.faces == top[:2]
    view = PickACard(number, ["version A", "pick 3"]).view
    assert (view.player_card.face, view.computer_card.face) == (top[2], top[5])
    assert codes(column[0].face for column in CardTrick(number).view.spread.columns) == trick_row


def test_the_magicians_secret_is_pinned_too():
    secrets = [play_out(Magician(number)).view.secret.face for number in (0, 1, 2024)]
    assert codes(secrets) == "10S QD 5S"


@pytest.mark.parametrize("number", [-1, 10**9, True, 1.0, "1"])
def test_bad_deal_numbers(number):
    with pytest.raises(ValueError, match="deal number"):
        TwentyOne(number)


def test_a_bad_stack_is_refused_before_it_is_needed():
    with pytest.raises(ValueError, match="each of them once"):
        Deal(1, [cards("QS"), cards("KS KS")])


def test_a_chosen_number_is_dealt_once():
    dealer = Dealer(0)
    assert dealer.has_chosen_deal
    assert dealer.start(TwentyOne).deal == Deal(0)
    assert not dealer.has_chosen_deal
    assert len({0, *(dealer.start(TwentyOne).deal.number for _ in range(3))}) == 4


def test_each_game_takes_the_next_stack_until_they_run_out():
    stacks = [cards("AS"), cards("2S"), cards("3S")]
    dealer = Dealer(stacks=stacks)
    for game_class, stack in zip((TwentyOne, PickACard, CardTrick), stacks, strict=True):
        assert dealer.has_chosen_deal
        assert dealer.start(game_class).deal.stacks[0] == stack
    assert not dealer.has_chosen_deal
    assert dealer.start(TwentyOne).deal.stacks == ()


def test_round_25_uses_up_a_second_stack():
    dealer = Dealer(stacks=[twenty_four_ties(), cards("2S"), cards("3S")])
    game = dealer.start(PickACard)
    for move in ["version B"] + ["pick 1"] * 25:
        game.apply(move)
    assert game.view.player_card.face.code == "2S"
    assert dealer.start(TwentyOne).deal.stacks == (cards("3S"),)


@pytest.mark.parametrize("decks", [2, 6])
def test_a_stacked_shoe_holds_each_card_once_for_each_deck(decks):
    shoe = Shoe(decks, 1, stack_of(cards("2S AS 2S")), DealRandom(1))
    assert codes(shoe.cards[:5]) == "2S AS 2S 3S 4S"
    assert Counter(shoe.cards) == Counter(FRESH_DECK * decks)
    whole = stack_of(FRESH_DECK[::-1] * decks)
    assert Shoe(decks, 1, whole, DealRandom(1)).cards == list(whole)


def test_a_shoe_that_repeats_a_card_too_often_is_refused_by_name_before_it_is_needed():
    deal = Deal(1, [cards("AS"), stack_of(cards("8S 6H 8S 8S"))])
    with pytest.raises(ValueError, match="8S is stacked 3 times"):
        Blackjack(deal, options=HouseRules(decks=2))
    with pytest.raises(ValueError, match="8S is stacked 3 times"):
        TwentyOne(deal)
    assert Dealer(stacks=deal.stacks).start(Blackjack).options == HouseRules(decks=6)

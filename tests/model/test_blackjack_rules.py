import random
from collections import Counter

import pytest
from hands import cards, codes, stacked
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgui.model import Blackjack, HouseRules, IllegalMoveError, TwentyOne
from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.core.steps import Kind
from cardgui.model.games.blackjack.rules import PlayKind

houses = st.builds(
    HouseRules, st.sampled_from([1, 2, 6]), st.booleans(), st.booleans(), st.integers(1, 60)
)


def sitting(deck, *moves, **house):
    return Blackjack(stacked(deck), ["bet 100", *moves], options=HouseRules(**house))


@pytest.mark.parametrize(
    ("deck", "moves", "chips", "dealer"),
    [
        ("10S 9H 10D 10C", ["stay"], 600, "9H 10C"),
        ("10S 9H 9D 10C", ["stay"], 500, "9H 10C"),
        ("10S 9H 8D 10C", ["stay"], 400, "9H 10C"),
        ("10S 6H 2D 10C KD", ["stay"], 600, "6H 10C KD"),
        ("10S 6H 2D 10C KD", ["hit"], 400, "6H 10C"),
        ("10S 6H 2D 10C 9D 4S", ["hit"], 600, "6H 10C 4S"),
        ("AS 6H KD 5C", [], 650, "6H 5C"),
        ("9S KH 9D AC", [], 400, "KH AC"),
        ("AS KH KD AC", [], 500, "KH AC"),
        ("9S AH 9D KC", ["insure"], 500, "AH KC"),
        ("9S AH 9D KC", ["no insurance"], 400, "AH KC"),
        ("AS AH KD KC", ["insure"], 600, "AH KC"),
        ("AS AH KD 5C", ["insure"], 600, "AH 5C"),
        ("10S AH 10D 8C", ["insure", "stay"], 550, "AH 8C"),
        ("6S 9H 5D 8C 2D", ["double"], 300, "9H 8C"),
        ("6S 9H 5D 8C 9D", ["double"], 700, "9H 8C"),
        ("10S 6H 6D 5C", ["surrender"], 450, "6H 5C"),
        ("AS 9H AD 10C KD 2S", ["split"], 500, "9H 10C"),
        ("KS 9H 10D 10C AD AS", ["split"], 700, "9H 10C"),
        ("8S 9H 8D 10C 3C 9D 2S 10H", ["split", "double", "double"], 900, "9H 10C"),
        ("8S 6H 8D 10C 9C 9D 9S 9H", ["split", "hit", "hit"], 300, "6H 10C"),
        ("10S 6H 8D AC 4D", ["stay"], 600, "6H AC"),
    ],
)
def test_a_round(deck, moves, chips, dealer):
    view = sitting(deck, *moves).view
    assert (view.chips, codes(view.dealer.faces), view.awaits_bet) == (chips, dealer, True)


def test_the_dealer_hits_only_a_soft_17():
    assert sitting("10S 6H 8D AC 4D", "stay", hits_soft_17=True).view.dealer.total == 21
    assert sitting("10S 7H 8D KC 4D", "stay", hits_soft_17=True).view.dealer.total == 17


@pytest.mark.parametrize(
    ("deck", "moves", "house", "legal"),
    [
        ("KS 6H 10D 5C", [], {}, "hit stay double split surrender"),
        ("KS 6H 9D 5C", [], {"surrender": False}, "hit stay double"),
        ("2S 6H 3D 5C 4D", ["hit"], {}, "hit stay"),
        ("8S 6H 8D 5C 8C", ["split"], {}, "hit stay double"),
    ],
)
def test_the_moves_on_a_hand(deck, moves, house, legal):
    assert sitting(deck, *moves, **house).legal_moves() == tuple(legal.split())


def test_a_move_needs_its_chips_and_the_last_chips_end_the_sitting():
    lost = "10S 9H 7D 10C JS 9D 7H JC"
    moves = ["bet 200", "stay"] * 2
    game = Blackjack(stacked(f"{lost} 8S AH 8D 9C"), moves)
    assert game.legal_moves() == (*(f"bet {n}" for n in range(10, 101, 10)), "leave")
    game.apply("bet 100")
    assert (game.view.chips, game.legal_moves()) == (0, ("hit", "stay", "surrender"))
    game.apply("stay")
    assert (game.result, game.legal_moves()) == ("loss", ())


@pytest.mark.parametrize(("deck", "result"), [("AS 6H KD 5C", "win"), ("AS KH KD AC", "draw")])
def test_a_sitting_ends_after_its_rounds_or_by_leaving(deck, result):
    assert sitting(deck, rounds=1).result == sitting(deck, "leave").result == result


@pytest.mark.parametrize("bet", ["bet 0", "bet 15", "bet 210", "bet -10", "bet", "bet ten", 10])
def test_a_bad_bet_is_told_the_good_ones(bet):
    with pytest.raises(IllegalMoveError, match="bet 10, bet 20"):
        Blackjack(1, [bet])


@pytest.mark.parametrize(
    "bad",
    [
        *({"decks": n} for n in (3, True, [])),
        *({"rounds": n} for n in (0, 101, 2.0)),
        {"surrender": "no"},
        {"hits_soft_17": 1},
    ],
)
def test_a_bad_option_is_named(bad):
    with pytest.raises(ValueError, match=f"^{next(iter(bad))} is"):
        HouseRules(**bad)


def test_options_of_the_wrong_kind_are_refused():
    with pytest.raises(ValueError, match="are a HouseRules"):
        Blackjack(options={"decks": 1})


def test_a_stacked_deck_tops_the_shoe_and_one_deck_is_shuffled_as_in_twenty_one():
    game = Blackjack(stacked("KD 5H"), options=HouseRules(decks=6))
    shoe = game._shoe.cards
    assert shoe[:52] == [*cards("KD 5H"), *(c for c in FRESH_DECK if c not in cards("KD 5H"))]
    assert Counter(shoe) == Counter(FRESH_DECK * 6) and tuple(shoe[52:104]) != FRESH_DECK
    alone = Blackjack(7, ["bet 10"], options=HouseRules(decks=1)).view
    assert (alone.hands[0].hand.faces[0], alone.dealer.faces[0]) == TwentyOne(7).view.player.faces


def test_a_numbered_deal_gives_the_same_cards_for_ever():
    assert codes(Blackjack(20261225)._shoe.cards[:8]) == "5D AC 4D 8H 2H JH AC 9H"


@settings(derandomize=True, deadline=None, database=None, max_examples=30)
@given(st.integers(0, 999_999_999), houses)
def test_chips_and_cards_are_conserved(number, house):
    game, rng = Blackjack(number, options=house, recorded=True), random.Random(number)
    while not game.result:
        moves = [move for move in game.legal_moves() if move != "leave"]
        game.apply("split" if "split" in moves else rng.choice(moves[:5]))
    owned, dealt, size = 500, {}, 52 * house.decks
    for step in game.steps:
        view = step.view
        if step.event.kind is Kind.NEW_DECK:
            assert not dealt or size - len(dealt) < {1: 26, 2: 30, 6: 78}[house.decks]
            dealt = {}
        if step.event.kind is PlayKind.STAKED:
            assert len(view.shoe) >= {1: 26, 2: 30, 6: 78}[house.decks]
        owned += view.gain if step.event.kind is PlayKind.PAID else 0
        on_table = 0 if view.is_paid else sum(bet.stake for bet in view.hands) + view.insurance
        assert view.chips + on_table == owned and view.chips >= 0
        face_up = sum((bet.hand.cards for bet in view.hands), view.dealer.cards)
        assert all(dealt.setdefault(tag, face) == face for tag, face in face_up)
        assert len(dealt) + bool(view.hole) + len(view.shoe) == size
        assert max(Counter(dealt.values()).values(), default=0) <= house.decks
        if view.position:
            assert sum(view.position.unseen) == size - len(dealt)


def test_nothing_depends_on_the_hole_card_until_it_is_turned():
    one, other = (
        Blackjack(stacked(f"5S KH 4D {hole} 2C"), ["bet 10", "hit"], recorded=True)
        for hole in ("2D", "QS")
    )
    assert (one.steps, one.odds()) == (other.steps, other.odds())

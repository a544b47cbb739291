"""A worked hand for each wager and trait of High Stakes. In duel 1 a win is 1, or 2 on 21."""

import pytest
from stakes import duel, marked

from cardgui.model.games.court.outcome import Verdict
from cardgui.model.games.court.sleights import TwiceOver
from cardgui.model.games.court.stakes import adding as add
from cardgui.model.games.court.stakes import marks
from cardgui.model.games.court.stakes import multiplying as times
from cardgui.model.games.court.stakes.records import COLLECTION
from cardgui.model.games.court.stakes.wagers import HeldWager

FIVE = marked("5S", marks.NO_TRAIT)
SIX = marked("6S", marks.NO_TRAIT, 2)


def hand(cards, *holding, moves=(), **more):
    """These cards come to the player in turn. The opponent has 16, and busts."""
    first, second, *hits = cards.split()
    deck = f"{first} KC {second} 6C {' '.join(hits)} QC"
    return duel(deck, *["hit"] * len(hits), *moves, "stay", holding=holding, **more)


# For each wager: a hand that meets it, what that scores, and a hand that scores only 1.
WORKED = {
    add.RedCards(): ("9H 4S 7D", 1 + 4 + 4, "9S 9C"),
    add.BlackCards(): ("9S 4H 7C", 1 + 4 + 4, "9H 9D"),
    add.SmallFry(): ("2H 5S 6D AH", 1 + 5 + 5, "6H AS"),
    add.Royalty(): ("JH KS", 1 + 10 + 10, "10H 10S"),
    add.Aces(): ("AH AS", 1 + 18 + 18, "KH 2S"),
    add.LongHandWager(): ("2H 3S 4D 9H", 1 + 5 + 5, "KH 9S"),
    add.Nerve(): ("9H 9S", 1 + 3 * 6, None),
    add.NestEgg(): ("9H 9S", 1 + 3, None),
    add.Patience(): ("9H 9S", 1 + 4, None),
    times.PairWager(): ("9H 9S", 3, "KH 10S"),
    times.Flush(): ("2H 7H 9H", 4, "2H 7H 9D"),
    times.Straight(): ("6H 4S 5D", 6, "6H 4S 7D"),
    times.Rainbow(): ("2H 3S 4D 9C", 5, "2H 3S 4D 9D"),
    times.FiveCards(): ("2H 2S 3D 4H 5S", 3, "2H 2S 3D 4H"),
    times.Commoners(): ("AH 8S", 3, "9H 8S"),
    times.Bullseye(): ("5H 6S KD", 2 * 3, "5H 5S KD"),
    times.Daredevil(): ("KH 5S 2D", 3, "KH 4S 2D"),
    times.CoolHead(): ("KH 7S", 4, "KH 8S"),
    times.DoubleDare(): ("KH 8S", 2, None),
}
WORKED_BELOW = {"flourish", "hoard", "both cuffs", "chorus"}


@pytest.mark.parametrize("wager", WORKED, ids=lambda wager: wager.id)
def test_a_wager_pays_for_the_hand_that_meets_it_and_for_no_other(wager):
    meets, points, misses = WORKED[wager]
    assert hand(meets, wager).view.score == points
    assert misses is None or hand(misses, wager).view.score == 1


def test_every_wager_and_trait_is_worked_here():
    worked = {it.id for it in (*WORKED, *marks.TRAITS)} | WORKED_BELOW
    assert worked == {it.id for it in COLLECTION} and len(COLLECTION) < 30


def test_all_that_adds_comes_before_all_that_multiplies():
    game = hand("7H 7D 7S", times.PairWager(), add.RedCards(), times.Commoners(), number=4)
    assert game.view.score == (4 + 4 + 4 + 4) * 3 * 3


def test_a_raise_adds_as_much_again_or_a_step_to_what_multiplies():
    raised = [HeldWager(it, raises=2) for it in (add.Royalty(), times.PairWager(), times.Flush())]
    assert [it.amount for it in raised] == [30, 5, 8]


def test_nerve_pays_for_six_points_at_most_and_nothing_on_the_limit():
    assert hand("KH 2S", add.Nerve()).view.score == 1 + 6 * 6
    assert hand("KH AS", add.Nerve()).view.score == 2


def test_an_ace_ends_a_straight_at_either_end():
    assert hand("AH 2S 3D", times.Straight()).view.score == 6
    assert hand("QH KS AD", times.Straight()).view.score == 2 * 6
    assert hand("KH AS 2D", times.Straight()).view.score == 1


def test_bullseye_needs_three_cards():
    assert hand("AH KS", times.Bullseye()).view.score == 2


def test_flourish_pays_for_sleeve_cards_unless_you_palmed():
    assert hand("9H 4D", add.FlourishWager(), FIVE, moves=["play 1"]).view.score == 1 + 10
    assert hand("9H 4D", add.FlourishWager(), FIVE, moves=["play 1", "palm 2"]).view.score == 1


def test_hoard_pays_for_the_sleeve_but_not_for_marked_cards():
    assert hand("9H 4D", add.Hoard(), FIVE, moves=["palm 2"]).view.score == 1 + 4
    assert hand("9H 4D", add.Hoard(), FIVE).view.score == 1


def test_both_cuffs_needs_two_sleeve_cards():
    holding = times.BothCuffs(), FIVE, SIX
    assert hand("2H 4D", *holding, moves=["play 1", "play 1"]).view.score == 2
    assert hand("2H 4D", *holding, moves=["play 1"]).view.score == 1


def test_chorus_needs_three_other_wagers_to_pay():
    holding = times.Chorus(), add.RedCards(), add.Royalty(), times.PairWager()
    assert hand("KH KS", *holding).view.score == (1 + 4 + 20) * 3 * 3
    assert hand("KH QS", *holding).view.score == 1 + 4 + 20


def test_nest_egg_grows_after_a_win_on_21():
    game = hand("AH KS", add.NestEgg())
    assert (game.view.score, game.view.stakes.build.wagers[0].amount) == (2 + 3, 5)
    assert hand("9H KS", add.NestEgg()).view.stakes.build.wagers[0].amount == 3


def test_patience_grows_with_a_pass():
    game = duel("AH 10C KS 7C", "stay", holding=[add.Patience(), add.Aces()], against="JC")
    game.apply("bank")
    game.apply("pass")
    assert [it.amount for it in game.view.stakes.build.wagers] == [4 + 8, 18]


def test_five_cards_beat_any_total_but_not_the_king_of_clubs_twist():
    cards = "2H AC 2S KC 3D 4H 5S"
    moves = "hit", "hit", "hit", "stay"
    won = duel(cards, *moves, holding=[times.FiveCards()]).view
    assert (won.table.outcomes[-1].verdict, won.score) == (Verdict.OUTRIGHT, 3)
    low = duel(cards, *moves, holding=[times.FiveCards()], against="KC").view
    assert (low.table.outcomes[-1].verdict, low.lives) == (Verdict.TOO_LOW_TO_SCORE, 5)


@pytest.mark.parametrize(
    ("cards", "holding", "lives"),
    [
        ("KH 10C 7S 9C", [times.DoubleDare()], 3),
        ("KH 10C 7S 9C", [times.CoolHead()], 5),
        ("KH 10C 8S 9C", [times.CoolHead()], 4),
        ("KH 10C 7S 9C", [times.CoolHead(), times.DoubleDare()], 5),
    ],
)
def test_what_a_loss_costs(cards, holding, lives):
    assert duel(cards, "stay", holding=holding).view.lives == lives


def test_twice_over_doubles_sleeve_cards_only_for_what_adds():
    holding = TwiceOver(), add.BlackCards(), times.PairWager(), marked("5S", marks.Growing())
    assert hand("9S 4D", *holding, moves=["play 1"]).view.score == 1 + 3 * 4 + 2 * 4


def test_wild_is_any_one_suit_and_adds_twice_the_duels_number():
    wild = marked("5S", marks.Wild())
    assert hand("9H 4H", wild, times.Flush(), moves=["play 1"], number=3).view.score == 9 * 4
    assert hand("2H 4S 3D", wild, times.Rainbow(), moves=["play 1"]).view.score == 3 * 5
    assert hand("2H 4S 3S", wild, times.Rainbow(), moves=["play 1"]).view.score == 3


def test_growing_adds_more_after_each_win_that_it_is_in():
    game = hand("9H 4D", marked("5S", marks.Growing()), moves=["play 1"])
    [grown] = game.view.stakes.build.marked
    assert game.view.score == 1 + 4
    assert hand("9H 4D", grown, moves=["play 1"]).view.score == 1 + 8
    assert hand("9H 4D", grown).view.stakes.build.marked == (grown,)


def test_gilded_doubles_the_win():
    assert hand("9H 7D", marked("5S", marks.Gilded()), moves=["play 1"]).view.score == 2 * 2


@pytest.mark.parametrize(("trait", "plays"), [(marks.Loyal(), 2), (marks.Gilded(), 1)])
def test_loyal_can_be_played_in_two_hands_and_any_other_in_one(trait, plays):
    game = duel("9H 10C 4D 7C  9D 10S 4H 7S", holding=[marked("5S", trait)])
    for _ in range(plays):
        game.apply("play 1")
        assert game.view.sleeve == ()
        game.apply("stay")
    assert game.view.sleeve == ()


def test_feather_counts_nothing_but_makes_a_pair():
    holding = marked("10S", marks.Feather()), times.PairWager()
    game = hand("AH 10D", *holding, moves=["play 1"])
    assert (game.view.table.outcomes[-1].yours, game.view.score) == (21, 2 * 3)


@pytest.mark.parametrize(("trait", "lights"), [(marks.Feather(), False), (marks.Gilded(), True)])
def test_a_heart_that_counts_nothing_does_not_light_the_queens_twist(trait, lights):
    game = duel("5C 10C 7S 9C", holding=[marked("8H", trait)], against="QH")
    game.apply("play 1")
    assert any(step.view.is_twist_at_work for step in game.steps) is lights


def test_lucky_gives_back_a_lost_life():
    game = duel("KH 10C 7S 9C  9H 10S 4D 7C", "stay", holding=[marked("5S", marks.Lucky())])
    assert game.view.lives == 4
    game.apply("play 1")
    game.apply("stay")
    assert game.view.lives == 5

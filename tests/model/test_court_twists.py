"""A worked hand for each twist and each sleight of Beat the Court.

A hand is dealt to the player, the opponent, the player and the opponent. The draws follow.
"""

import pytest
from hands import codes, stacked

from cardgui.model import Court, CourtOptions
from cardgui.model.games.court.hands import FinalHand
from cardgui.model.games.court.outcome import Verdict
from cardgui.model.games.court.scoring import bonuses_for
from cardgui.model.games.court.six_duels import SixDuels
from cardgui.model.games.court.sleights import Flourish, LongHand, Pair, TakeHeart

PLAIN = "KD"  # His twist does nothing unless the player palms a card and loses.
# The player palms the first card and wins by 19 to 18, for one point.
PALM_AND_WIN = "8D 9C 10C 10D"
PALMING = "palm 1", "hit", "stay"


def duel(courtier, cards, *moves, sleight=None, level=1, one_high_ace=False):
    """A run whose first duel is against this court card."""

    class Run(SixDuels):
        def _order_of_the_court(self, rng):
            return [courtier, *super()._order_of_the_court(rng)]

    class Against(Court):
        def _kind_of_run(self):
            return Run

    options = CourtOptions(level, sleight, one_high_ace)
    return Against(stacked(cards), ["face 1", *moves], options=options, recorded=True)


def last(game):
    outcome = game.view.table.outcomes[-1]
    return outcome.verdict, outcome.yours, outcome.theirs


def faces(cards):
    return codes(card.face for card in cards)


def acted(game):
    return any(step.view.is_twist_at_work for step in game.steps)


def test_a_plain_opponent_draws_to_17():
    game = duel(PLAIN, "10S 2H 8S 3H 5D 7D 9D", "stay")
    assert (last(game), game.view.points, acted(game)) == ((Verdict.HIGHER, 18, 17), 1, False)


def test_the_jack_of_clubs_takes_one_card_at_most():
    game = duel("JC", "10S 2H 3S 3H 5D 7D", "stay")
    assert last(game) == (Verdict.HIGHER, 13, 10) and acted(game)


def test_the_jack_of_diamonds_draws_even_on_20():
    game = duel("JD", "2S KH 3S QH 5D", "stay")
    assert last(game) == (Verdict.OPPONENT_BUST, 5, 25) and acted(game)


def test_the_jack_of_hearts_shows_both_cards_and_his_aces_are_low():
    view = duel("JH", "2S KH 3S AH").view
    assert (faces(view.opponent.cards), view.opponent.total) == ("KH AH", 11)


def test_the_jack_of_spades_shows_a_card_only_after_a_palm():
    game = duel("JS", "2S KH 3S AH")
    assert game.view.opponent.cards == () and not game.view.is_twist_at_work
    game.apply("palm 1")
    assert faces(game.view.opponent.cards) == "KH" and game.view.is_twist_at_work


def test_the_queen_of_clubs_takes_a_card_that_could_have_been_played():
    cards = f"2H {PALM_AND_WIN} 10S 9H 9S 10H"
    assert faces(duel("QC", cards, *PALMING).view.sleeve) == "2H"
    idle = duel("QC", cards, *PALMING, "palm 1", "stay")
    assert faces(idle.view.sleeve) == "10S" and acted(idle)
    assert faces(duel("QC", cards, *PALMING, "palm 1", "play 1", "stay").view.sleeve) == "10S"


def test_against_the_queen_of_diamonds_the_limit_is_25_and_she_stops_on_21():
    game = duel("QD", "10S KH 4S QH AS 2D", "hit")
    assert (game.view.limit, game.view.player.total) == (25, 25)
    game.apply("stay")
    assert (last(game), game.view.points) == ((Verdict.HIGHER, 25, 22), 2)


@pytest.mark.parametrize(
    "courtier, sleight, hit, points, total, with_one_high_ace",
    [
        ("QD", None, "", (11, 11), 22, 12),
        ("QD", None, "3S", (11, 11, 3), 25, 15),
        ("QD", None, "4S", (11, 1, 4), 16, 16),
        ("QD", "QD", "4S", (11, 11, 4), 24, 16),
        (PLAIN, "QD", "", (11, 11), 20, 12),
        (PLAIN, "QD", "9S", (11, 1, 9), 21, 21),
        (PLAIN, None, "", (11, 1), 12, 12),
    ],
)
def test_two_aces(courtier, sleight, hit, points, total, with_one_high_ace):
    cards = f"AS 10H AD 8H {hit}"
    moves = ["hit"] if hit else []
    hand = duel(courtier, cards, *moves, sleight=sleight).view.player
    assert (hand.points, hand.total) == (points, total)
    marked = duel(courtier, cards, *moves, sleight=sleight, one_high_ace=True)
    assert marked.view.player.total == with_one_high_ace


def test_the_queen_of_diamonds_stops_on_her_own_two_aces():
    cards = "10S AH KS AD 9D"
    assert last(duel("QD", cards, "stay")) == (Verdict.LOWER, 20, 22)
    assert last(duel("QD", cards, "stay", one_high_ace=True)) == (Verdict.LOWER, 20, 21)


def test_the_ace_of_hearts_stays_low_against_her_queen_even_with_near_miss():
    hand = duel("QH", "AH 10S AD 8S", sleight="QD").view.player
    assert (hand.points, hand.total) == ((1, 11), 12)


def test_the_queen_of_hearts_makes_only_the_players_hearts_count_1():
    view = duel("QH", "KH QH AH 2S AS", "hit").view
    assert (view.player.points, view.player.total, view.opponent.total) == ((1, 1, 11), 13, 10)


def test_the_queen_of_spades_draws_until_she_matches_and_wins_ties():
    game = duel("QS", "10S 10H 9S 8H AD", "stay")
    assert (last(game), game.view.lives) == ((Verdict.TIE_LOST, 19, 19), 4)
    assert last(duel("QS", "10S 10H 2S 3H", "stay")) == (Verdict.LOWER, 12, 13)


@pytest.mark.parametrize(
    "cards, verdict, points, lives",
    [
        ("10S 10H 9S 8H", Verdict.TOO_LOW_TO_SCORE, 0, 5),
        ("10S 10H 9S 6H KD", Verdict.TOO_LOW_TO_SCORE, 0, 5),
        ("10S 10H KS 8H", Verdict.HIGHER, 1, 5),
        ("10S 10H KS KH", Verdict.TIE_LOST, 0, 4),
    ],
)
def test_the_king_of_clubs_pays_only_for_20_or_21_and_wins_ties(cards, verdict, points, lives):
    game = duel("KC", cards, "stay")
    assert (last(game)[0], game.view.points, game.view.lives) == (verdict, points, lives)


def test_the_king_of_diamonds_takes_two_lives_after_a_palm():
    assert duel("KD", "10S 10H 5S 8H", "stay").view.lives == 4
    fined = duel("KD", "10S 10H 5S 8H", "palm 2", "stay")
    assert fined.view.lives == 3 and acted(fined)


def test_the_king_of_hearts_plays_a_card_that_beats_you_and_refills_his_sleeve():
    game = duel("KH", "9D 3D 10S 10H 9S 7H 5C")
    assert faces(game.view.table.opponents_sleeve) == "9D 3D"
    game.apply("stay")
    assert last(game) == (Verdict.LOWER, 19, 20)
    assert faces(game.view.table.opponents_sleeve) == "9D 5C"
    assert last(duel("KH", "9D 3D 10S 10H KS 7H", "stay")) == (Verdict.HIGHER, 20, 17)


def test_the_king_of_spades_palms_two_busts_but_not_a_third():
    assert last(duel("KS", "10S 10H 9S 6H KD QD 4D", "stay")) == (Verdict.LOWER, 19, 20)
    assert last(duel("KS", "10S 10H 9S 6H KD QD 9D", "stay")) == (Verdict.OPPONENT_BUST, 19, 25)


def test_the_spare_ace_is_passed_over_in_a_stacked_deck():
    view = duel(PLAIN, "AC 10S 10H 9S 8H", sleight="JC").view
    assert (faces(view.sleeve), faces(view.player.cards)) == ("AC", "10S 9S")
    assert "play 1" in view.moves


@pytest.mark.parametrize(
    "sleight, cards, moves",
    [
        ("JD", "2S 10H 3S 8H 4S KS", ["hit", "hit", "stay"]),
        ("QS", "KS 10H KD 8H", ["stay"]),
    ],
)
def test_a_long_hand_and_a_pair_each_score_one_more(sleight, cards, moves):
    assert duel(PLAIN, cards, *moves, sleight=sleight).view.points == 2
    assert duel(PLAIN, cards, *moves).view.points == 1
    assert duel(PLAIN, "KS 10H QD 8H", "stay", sleight=sleight).view.points == 1


@pytest.mark.parametrize("card, is_low", [("AD", True), ("6D", True), ("7D", False), ("KD", False)])
def test_the_peek(card, is_low):
    assert duel(PLAIN, f"2S 3S 4S 5S {card}", sleight="JH").view.table.next_is_low is is_low
    assert duel(PLAIN, f"2S 3S 4S 5S {card}").view.table.next_is_low is None


def test_both_hands_palm_twice_but_not_three_times():
    game = duel(PLAIN, "2S 10H 3S 8H 4S 5S", "hit", "hit", "palm 1", "palm 1", sleight="JS")
    assert (faces(game.view.sleeve), game.legal_moves()) == ("2S 3S", ("hit", "stay"))


def test_the_pickpocket_works_once_a_duel_and_uses_the_palm():
    game = duel(PLAIN, "10S AH KS 8H 10D", "steal", sleight="QC")
    assert (faces(game.view.sleeve), faces(game.view.opponent.cards)) == ("AH", "10D")
    assert game.legal_moves() == ("hit", "stay")
    game.apply("stay")
    assert "palm 1" in game.legal_moves() and "steal" not in game.legal_moves()


def test_a_near_miss_counts_22_as_20_but_23_busts():
    game = duel(PLAIN, "10S 10H 5S 8H 7S", "hit", "stay", sleight="QD")
    assert last(game) == (Verdict.HIGHER, 20, 18)
    assert last(duel(PLAIN, "10S 10H 5S 8H 8S", "hit", sleight="QD"))[0] is Verdict.BUST
    assert duel(PLAIN, "AS 10H AD 8H KS", "hit", sleight="QD").view.player.total == 20


def test_a_heart_from_the_sleeve_gives_one_life_back_in_a_duel():
    two_losses = "2H 10S 3S 9S  3H 10D 4S 9D"
    two_wins = "10C KS 8C 8S  KC QS 7C 8D"
    moves = ["palm 1", "stay"] * 2 + ["play 1", "stay"]
    game = duel("JC", f"{two_losses} {two_wins}", *moves, sleight="QH")
    assert game.view.lives == 4
    game.apply("play 1")
    game.apply("stay")
    assert (game.view.points, game.view.lives) == (2, 4)


def test_take_heart_is_not_spent_at_full_lives():
    palm_and_tie = "2H 10S 10H KS QS  3H 10D KH KD QH"
    win_lose_win = "10C JS 8C 8S  2C QC 3C 9C  KC JD 7C 8D"
    moves = *PALMING, *PALMING, "play 1", "stay"
    game = duel("JC", f"{palm_and_tie} {win_lose_win}", *moves, sleight="QH")
    assert (game.view.points, game.view.lives, game.view.table.spent) == (1, 5, ())
    game.apply("stay")
    assert game.view.lives == 4
    game.apply("play 1")
    game.apply("stay")
    assert (game.view.lives, game.view.table.spent) == (5, (TakeHeart(),))


@pytest.mark.parametrize("palmed, dealt, lives", [("2D", "10H", 4), ("2H", "5C", 3)])
def test_take_heart_needs_a_win_and_a_heart_from_the_sleeve(palmed, dealt, lives):
    cards = f"{palmed} 10S 3S 9S  {dealt} KS 8C 8S"
    view = duel("JC", cards, "palm 1", "stay", "play 1", "stay", sleight="QH").view
    assert (view.lives, view.table.spent) == (lives, ())


@pytest.mark.parametrize("level, size", [(1, 4), (3, 3)])
def test_a_deep_sleeve_holds_one_more(level, size):
    ties = "2S 10S 10H KS QS  3S 10D KH KD QH  4S 10C QD KC JS  5S JH JD QC JC"
    game = duel(PLAIN, ties, *PALMING * size, sleight="KC", level=level)
    assert len(game.view.sleeve) == size and "palm 1" not in game.legal_moves()


def test_a_flourish_needs_a_sleeve_card_and_the_limit():
    def bonuses(card):
        cards = f"{card} {PALM_AND_WIN} 10S 10H 8S 8H"
        game = duel("JC", cards, *PALMING, "play 1", "stay", sleight="KD")
        return len(game.view.best.bonuses)

    assert (bonuses("3H"), bonuses("2H")) == (3, 1)


def test_the_last_word_wins_a_tie_even_against_a_queen_who_wins_ties():
    cards = "2H 10C 9C 10D 10S  9S 10H 8S 9H"
    moves = *PALMING, "play 1", "stay"
    assert last(duel("QS", cards, *moves, sleight="KH")) == (Verdict.TIE_WON, 19, 19)
    assert last(duel("QS", cards, *moves)) == (Verdict.TIE_LOST, 19, 19)


def test_the_last_word_works_once_a_duel():
    cards = "2H 8D 9C KC KH  9S 10H 8S 9H 2D  7S 10S 10D 9D"
    moves = *PALMING, "hit", "palm 3", "play 1", "stay", "play 1", "stay"
    outcomes = duel("JC", cards, *moves, sleight="KH").view.table.outcomes
    assert [it.verdict for it in outcomes[1:]] == [Verdict.TIE_WON, Verdict.PUSH]


def test_the_last_word_is_kept_through_a_hand_that_is_no_tie():
    cards = f"2H {PALM_AND_WIN} 10S 10H 8S 8H"
    game = duel("JC", cards, *PALMING, "play 1", "stay", sleight="KH")
    assert (last(game), game.view.table.spent) == ((Verdict.HIGHER, 20, 18), ())


def test_an_escape_needs_room_in_the_sleeve():
    cards = "2S 10S 10H KS QS  3S 10D KH KD QH  9C 8C 7C 6C KC"
    game = duel("JC", cards, *PALMING, *PALMING, "hit", sleight="KS", level=3)
    assert (last(game)[0], game.view.table.spent) == (Verdict.BUST, ())


def test_an_escape_works_once_a_duel_and_may_be_declined():
    cards = "10S 10H 2S 8H 5S 9S  10D 9D 6D 8D KD"
    game = duel("JC", cards, "hit", "hit", sleight="KS")
    assert game.legal_moves() == ("stay", "palm 1", "palm 3", "palm 4")
    assert last(duel("JC", cards, "hit", "hit", "stay", sleight="KS"))[0] is Verdict.BUST
    for move in "palm 3", "stay", "hit":
        game.apply(move)
    assert [it.verdict for it in game.view.table.outcomes] == [Verdict.HIGHER, Verdict.BUST]


@pytest.mark.parametrize("courtier, level, lives", [("KD", 4, 4), ("KD", 5, 3), ("QH", 5, 4)])
def test_at_level_5_only_kings_win_ties(courtier, level, lives):
    assert duel(courtier, "10S 10D 9S 9D", "stay", level=level).view.lives == lives


def test_bonuses_are_counted_in_one_order_whichever_was_learnt_first():
    hand = duel(PLAIN, "2S 10H 2D 8H 7S KS", "hit", "hit").view.player
    final = FinalHand(hand, played=hand.cards[-1:], palmed=())
    bonuses = bonuses_for(final, [Flourish(), Pair(), LongHand()])
    assert bonuses[2:] == (LongHand(), Pair(), Flourish())


@pytest.mark.parametrize(
    "courtier, cards, moves, reported",
    [
        ("JC", "10S 2H 3S 3H 5D", ["stay"], "JUDGED SCORED"),
        ("JC", "10S 9H 9S 8H", ["stay"], ""),
        ("JD", "2S KH 3S QH 5D", ["stay"], "OPPONENT_DRAWS"),
        ("JD", "2S KH 3S 2H 5D", ["stay"], ""),
        ("JH", "2S KH 3S 9H", [], "OPPONENT_DEALT"),
        ("JH", "2S AH 3S 9H", [], "OPPONENT_DEALT OPPONENT_DEALT"),
        ("JS", "2S KH 3S 9H", ["palm 1"], "OPPONENT_DEALT TURNED_UP"),
        ("QC", "2H 8D 9C 10C 10D  10S 9H 9S 10H", [*PALMING, "stay"], "CONFISCATED"),
        ("QD", "10S KH 4S QH 9S", ["hit"], "PLAYER_DRAWS"),
        ("QD", "10S KH 4S QH 7S", ["hit"], ""),
        ("QH", "KH 9H 4S 8H", [], "PLAYER_DRAWS"),
        ("QS", "10S 10H 9S 9H", ["stay"], "JUDGED LIFE_LOST"),
        ("QS", "10S 10H 8S 9H", ["stay"], ""),
        ("KC", "10S 10H 9S 8H", ["stay"], "JUDGED"),
        ("KD", "10S 10H 5S 8H", ["palm 2", "stay"], "LIFE_LOST"),
        ("KD", "10S 10H 5S 8H", ["stay"], ""),
        ("KH", "9D 3D 10S 10H 9S 7H", [], "OPPONENT_STOCKS OPPONENT_STOCKS"),
        ("KS", "10S 10H 9S 6H KD 4D", ["stay"], "OPPONENT_PALMS"),
    ],
)
def test_a_twist_is_reported_in_just_the_steps_where_it_acts(courtier, cards, moves, reported):
    steps = duel(courtier, cards, *moves).steps
    kinds = [step.event.kind.name for step in steps if step.view.is_twist_at_work]
    assert kinds == reported.split()

"""Beat the Court: a hand, a run, what it earns, and what holds on every deal."""

import random

import pytest
from court_players import routine
from court_search import searcher
from hands import codes, stacked

from cardgui.model import Court, CourtOptions, IllegalMoveError
from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.core.steps import Kind
from cardgui.model.games.court import duel
from cardgui.model.games.court.earnings import Earnings
from cardgui.model.games.court.lesson import SCRIPT, Lesson
from cardgui.model.games.court.opponents import COURTIERS, rank_of
from cardgui.model.games.court.view import CourtKind

TWO_21S = "AS 10H KS 8H  AD 10D KD 8D"
LOSS = "2C 10C 3C 9C"


def against_jack_of_clubs(cards, *moves, **options):
    return Court(stacked(f"{cards} JC"), ["face 1", *moves], options=CourtOptions(**options))


def played(deal, player, options=None):
    game = Court(deal, options=options, recorded=True)
    while not game.result:
        game.apply("face 1" if game.view.is_choosing else player(game.view))
    return game


@pytest.fixture(scope="module")
def won_run():
    return next(game for deal in range(50) if (game := played(deal, routine)).result == "win")


def test_a_palmed_card_waits_for_a_later_hand_and_then_makes_21():
    game = against_jack_of_clubs("AS 8D 9H 10C 10D  KH 10S 4C QD", "palm 1")
    assert (game.view.player.total, game.legal_moves()) == (9, ("hit", "stay"))
    for move in "hit", "stay", "palm 2", "play 1":
        game.apply(move)
    assert codes(game.view.player.faces) == "KH AS"
    assert (game.view.player.total, game.legal_moves()) == (21, ("hit", "stay"))


def test_a_play_that_would_bust_is_illegal_and_a_played_card_cannot_be_palmed():
    game = against_jack_of_clubs("5S 8D 9H 10C 10D  KH 10S 7C QD", "palm 1", "hit", "stay")
    with pytest.raises(IllegalMoveError, match="legal moves: hit, stay, palm 1, palm 2"):
        game.apply("play 1")
    game = against_jack_of_clubs(
        "5S 8D 9H 10C 10D  KH 10S 2C QD", "palm 1", "hit", "stay", "play 1"
    )
    assert game.legal_moves() == ("hit", "stay", "palm 1", "palm 2")


@pytest.mark.parametrize(
    "cards, move, points, lives",
    [
        ("10S 10H 9S 8H", "stay", 1, 5),
        ("10S 10H AS 8H", "stay", 2, 5),
        ("10S 10H 8S 8H", "stay", 0, 5),
        ("10S 10H 7S 8H", "stay", 0, 4),
        ("10S 10H 7S 8H 5D", "hit", 0, 4),
    ],
)
def test_what_a_hand_scores_and_costs(cards, move, points, lives):
    view = against_jack_of_clubs(cards, move).view
    assert (view.points, view.lives, len(view.player.cards)) == (points, lives, 2)


@pytest.mark.parametrize("sleight, lives", [(None, 4), ("JC", 5)])
def test_a_won_duel_gives_a_life_back_or_two_from_the_first_teacher(sleight, lives):
    cards = f"{LOSS} 2H 10S 3H 9S {TWO_21S}"
    view = against_jack_of_clubs(cards, *["stay"] * 4, sleight=sleight).view
    assert (view.duel, view.points, view.lives, view.sleeve) == (2, 0, lives, ())
    assert [it.teacher for it in view.sleights] == ["JC"]


@pytest.mark.parametrize(
    "hands, moves, best",
    [
        ("10S 10H 9S 8H  KS 10D QS 8D", "stay stay", "KS QS"),
        ("KS 10D QS 8D  10S 10H 9S 8H", "stay stay", "KS QS"),
        ("KS 10D QS 8D  10S 10H 5S 8H 5D", "stay hit stay", "10S 5S 5D"),
        ("10S 10H 5S 8H 5D  KS 10D AS 8D", "hit stay stay", "KS AS"),
    ],
)
def test_the_best_hand_goes_by_points_then_by_total_and_then_by_length(hands, moves, best):
    assert against_jack_of_clubs(hands, *moves.split()).view.best.codes == best


def test_lives_never_pass_the_starting_number():
    assert against_jack_of_clubs(TWO_21S, "stay", "stay", level=2).view.lives == 4


@pytest.mark.parametrize(
    "level, lives, sleeve, goal",
    [(1, 5, 3, 3), (2, 4, 3, 3), (3, 4, 2, 3), (4, 4, 2, 4), (5, 4, 2, 4)],
)
def test_the_levels(level, lives, sleeve, goal):
    view = Court(1, ["face 1"], options=CourtOptions(level)).view
    assert (view.lives, view.table.sleeve.size, view.goal) == (lives, sleeve, goal)


@pytest.mark.parametrize(
    "bad",
    [
        {"level": 0},
        {"level": True},
        {"level": "2"},
        {"sleight": "AS"},
        {"sleight": ["JC"]},
        {"one_high_ace": 1},
        {"one_high_ace": None},
        {"one_high_ace": "True"},
    ],
)
def test_a_bad_option_is_named(bad):
    with pytest.raises(ValueError, match=f"^{next(iter(bad))} is "):
        CourtOptions(**bad)


def test_a_run_offers_the_whole_court_by_rank(won_run):
    views = [step.view for step in won_run.steps if step.event.kind is CourtKind.OFFERED]
    offered = [courtier for view in views for courtier in view.offered]
    assert sorted(offered) == sorted(COURTIERS) and offered == sorted(offered, key=rank_of)
    assert [view.goal for view in views] == [3, 3, 5, 5, 7, 7]
    assert (won_run.view.duel, won_run.legal_moves()) == (6, ())


def test_a_numbered_deal_always_plays_alike():
    game = played(2024, routine)
    assert (game.result, len(game.moves), game.view.beaten) == (
        "win",
        72,
        ("JD", "JH", "QH", "QC", "KD", "KS"),
    )


def every_card(view):
    table = view.table
    up = view.player.cards + view.opponent.cards + view.sleeve + table.opponents_sleeve
    return view.deck + view.discards + table.hidden, up


def check_every_step(game):
    seen = {}
    for step in game.steps:
        down, up = every_card(step.view)
        assert sorted(card.tag for card in down + up) == list(range(1, 53))
        assert not any(card.face for card in down)
        if step.event.kind is Kind.NEW_DECK:
            seen = {}
        assert all(seen.setdefault(card.tag, card.face) == card.face for card in up)
        assert len(set(seen.values())) == len(seen) and set(seen.values()) <= set(FRESH_DECK)
        assert len(step.view.sleeve) <= step.view.table.sleeve.size


@pytest.mark.parametrize("number, sleight", list(enumerate([None, *COURTIERS])))
def test_cards_are_conserved_and_every_run_ends(number, sleight):
    rng = random.Random(number)

    def erratic(view):
        return rng.choice(view.moves) if rng.random() < 0.1 else routine(view)

    for level in 1, 5:
        game = played(rng.randrange(10**9), erratic, CourtOptions(level, sleight))
        assert (game.result == "loss") == (game.view.lives == 0)
        check_every_step(game)


def test_the_deck_is_shuffled_before_a_hand_only_if_it_has_fewer_than_26(won_run):
    steps = won_run.steps
    cleared = [i for i, step in enumerate(steps) if step.event.kind is CourtKind.CLEARED]
    found = {
        (len(steps[i].view.deck) < 26, steps[i + 1].event.kind is Kind.NEW_DECK) for i in cleared
    }
    assert found == {(True, True), (False, False)}


def test_a_hand_that_empties_the_deck_goes_on_with_the_discards(monkeypatch):
    monkeypatch.setattr(duel, "FEWEST_CARDS", 0)
    games = [played(deal, routine, CourtOptions(5, "JH")) for deal in range(8)]
    steps = [step for game in games for step in game.steps]
    assert any(step.event.kind is Kind.SHUFFLED and step.view.player.cards for step in steps)
    for game in games:
        check_every_step(game)


def test_the_search_sees_the_subtraction():
    game = against_jack_of_clubs("AS 8D 9H 10C 10D  KH 10S 4C QD", "palm 1", "hit", "stay")
    game.apply(searcher(game.view))
    game.apply(searcher(game.view))
    assert game.view.player.total == 21


def test_the_lesson_allows_only_its_script_and_ends_on_21():
    lesson = Lesson()
    for move in SCRIPT[1:]:
        assert lesson.legal_moves() == (move,)
        lesson.apply(move)
    assert (lesson.result, lesson.view.player.total) == ("win", 21)


def test_a_won_run_opens_its_sleights_and_the_next_level_once(won_run):
    view = won_run.view
    earned = Earnings().after(view)
    assert earned.beaten == dict.fromkeys(view.beaten, 1) and earned.new_sleights == view.beaten
    assert list(earned.open_levels) == [1, 2] and earned.has_new_level
    assert earned.after(view) == earned == Earnings.of(earned._asdict())
    next_run = earned.after(Court(1, ["face 1"]).view)
    assert (next_run.beaten, next_run.new_sleights) == (earned.beaten, ())


def test_a_lost_run_keeps_its_duels_and_the_highest_level_stays():
    view = against_jack_of_clubs(TWO_21S, "stay", "stay", level=2).view
    assert Earnings().after(view) == Earnings({"JC": 2}, new_sleights=("JC",))
    assert Earnings({"JC": 3}, 2).after(view) == Earnings({"JC": 3}, 2)


def test_a_damaged_value_costs_only_itself():
    stored = {"beaten": {"JC": 2, "QH": "x", "AS": 1}, "level_won": [], "new_sleights": 7}
    assert Earnings.of(stored) == Earnings({"JC": 2})

"""Each Ace at court counts 11 or 1, whichever is best. Runs saved before that keep their ends."""

from itertools import combinations_with_replacement, product

import pytest
from court_players import routine
from hands import cards, stacked

from cardgui.model import Court, CourtOptions, IllegalMoveError
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.hands import Counting

ACES = cards("AS AH AD AC")
NO_ACES = cards("2S 3S 4S 5S 6S 7S 8S 9S KS")
OTHERS = [hand for size in range(4) for hand in combinations_with_replacement(NO_ACES, size)]


@pytest.mark.parametrize("limit, forgives", list(product([21, 25], [False, True])))
def test_a_hand_has_the_best_of_all_the_ways_to_count_its_aces(limit, forgives):
    def counts_as(points):
        return limit - 1 if forgives and sum(points) == limit + 1 else sum(points)

    for aces, others in product(range(5), OTHERS):
        rest = tuple(min(card.rank, 10) for card in others)
        totals = [counts_as(way + rest) for way in product([1, 11], repeat=aces)]
        best = max((total for total in totals if total <= limit), default=min(totals))
        tagged = tuple(TaggedCard(*it) for it in enumerate(ACES[:aces] + others))
        hand = Counting(limit, forgives_one_over=forgives).hand(tagged)
        assert hand.total == best == counts_as(hand.points)
        assert hand.is_soft == (11 in hand.points)
        assert hand.is_forgiven == (forgives and sum(hand.points) == limit + 1)


@pytest.mark.parametrize("dealt, needs", [("AS 10H AD 8H", True), ("AS 10H 9D 8H", False)])
def test_a_run_needs_the_mark_only_if_a_total_has_changed(dealt, needs):
    deal = stacked(f"{dealt} JC")
    assert Court.needs_one_high_ace(deal, ["face 1"], CourtOptions(sleight="QD")) is needs
    assert not Court.needs_one_high_ace(deal, ["face 1"], CourtOptions())
    assert not Court.needs_one_high_ace(deal, [], CourtOptions(sleight="QD"))


def test_a_move_that_was_never_legal_is_refused():
    with pytest.raises(IllegalMoveError):
        Court.needs_one_high_ace(1, ["hit"], CourtOptions())


def saved_run(deal, level, sleight):
    game = Court(deal, options=CourtOptions(level, sleight, one_high_ace=True))
    while not game.result:
        game.apply("face 1" if game.view.is_choosing else routine(game.view))
    return game


# Version 1.0.0 gave these ends. Without the mark, each run would end otherwise.
@pytest.mark.parametrize(
    "deal, level, sleight, end",
    [
        (2, 5, None, ("loss", 65, 4, 0)),
        (10, 3, None, ("loss", 60, 5, 0)),
        (11, 5, "QD", ("loss", 100, 6, 0)),
        (13, 3, "QD", ("loss", 42, 3, 0)),
        (33, 1, "QD", ("win", 127, 6, 1)),
        (44, 5, None, ("loss", 115, 6, 0)),
    ],
)
def test_a_marked_run_ends_as_it_did(deal, level, sleight, end):
    game = saved_run(deal, level, sleight)
    assert (game.result, len(game.moves), game.view.duel, game.view.lives) == end


def shown(game):
    return [(step.event, step.view.player.total, step.view.opponent.total) for step in game.steps]


def test_the_runs_that_need_the_mark_are_those_that_would_now_go_otherwise():
    found = set()
    for deal, sleight in product(range(145, 160), [None, "QD"]):
        saved = saved_run(deal, 1, sleight)
        options = CourtOptions(1, sleight)
        before = Court(deal, saved.moves, options=saved.options, recorded=True)
        try:
            now = Court(deal, saved.moves, options=options, recorded=True)
            fate = "same" if shown(now) == shown(before) else "changed"
        except IllegalMoveError:
            fate = "illegal"
        assert Court.needs_one_high_ace(deal, saved.moves, options) == (fate != "same")
        assert Court.needs_one_high_ace(deal, saved.moves, saved.options) == (fate != "same")
        found.add(fate)
    assert found == {"same", "changed", "illegal"}

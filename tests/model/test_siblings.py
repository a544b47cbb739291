"""Any Place and Open Cards."""

import math
from itertools import product

import pytest
from hands import cards, codes, play_out, stacked

from cardgui.model import AnyPlaceTrick, CardTrick, OpenCards
from cardgui.model.games.pick_a_card.values import card_value
from cardgui.model.games.trick.columns import ColumnKind
from cardgui.model.games.trick.magician import Magician, MagicianOptions

AVERAGE_CARD = 10.5


@pytest.mark.parametrize("place", range(1, 28))
def test_every_card_is_counted_out_at_every_place(place):
    found = set()
    for answers in product("123", repeat=3):
        game = AnyPlaceTrick(place, [f"place {place}"], recorded=True)
        candidates = set(sum(game.view.spread.columns, ()))
        for answer in answers:
            candidates &= set(game.view.spread.columns[int(answer) - 1])
            game.apply(f"column {answer}")
        counted = [step.event.card for step in game.steps if step.event.kind is ColumnKind.COUNTED]
        assert (game.result, {game.view.revealed}) == ("found", candidates)
        assert (len(counted), counted[-1].tag) == (place, game.view.revealed.tag)
        found |= candidates
    assert len(found) == 27


def test_any_place_has_the_tricks_shuffle_and_its_order_for_the_other_two_columns():
    game = AnyPlaceTrick(7)
    assert [column[:7] for column in game.view.spread.columns] == [
        *CardTrick(7).view.spread.columns
    ]
    assert game.legal_moves() == tuple(f"place {n}" for n in range(1, 28))
    game = AnyPlaceTrick(7, ["place 20", *["column 2"] * 3], recorded=True)
    order = [step.event.place for step in game.steps if step.event.kind is ColumnKind.GATHERED]
    assert order == [3, 2, 1, 2, 3, 1, 3, 1, 2]


@pytest.mark.parametrize("size", [21, 27])
def test_a_test_is_passed_only_by_right_gatherings_and_shows_where_it_was_lost(size):
    for number, slips in product(range(6), product((0, 1, 2), repeat=3)):
        game = Magician(number, options=MagicianOptions(size, is_test=True))
        for slip in slips:
            spread = game.view.spread
            order = [column for column in (1, 2, 3) if column != spread.named]
            order.insert((spread.above + slip) % 3, spread.named)
            for column in order:
                game.apply(f"column {column}")
            assert game.view.mistakes == () and "undo" not in game.legal_moves()
        game.apply(f"card {game.view.spread.target}")
        view = game.view
        assert game.result == ("loss" if any(slips) else "win")
        assert [wrong.round for wrong in view.mistakes] == [n for n, s in enumerate(slips, 1) if s]
        assert view.lost_at or view.counted == view.secret
        if size == 27 and any(slips):
            assert view.lost_at == view.mistakes[0]


def test_the_computer_plays_the_higher_of_two_and_the_four_are_shown_until_the_next_move():
    game = OpenCards(stacked("4C KD AH 3S 2C 9H 10D"), ["version A", "pick 2"])
    assert codes(card.face for card in game.view.discards) == "KD 10D 9H"
    assert codes(card.face for card in game.view.left) == "4C AH 3S 2C"
    assert not any(card.face for card in (*game.view.row, *game.view.deck))
    game.apply("switch")
    assert game.view.left == ()
    game.apply("pick 2")
    assert game.view.player_card.face == cards("AH")[0]
    assert (game.view.recalls, game.view.best_recalls) == (1, 1)


def test_a_fresh_deck_comes_after_sixteen_rounds_when_only_four_are_left():
    games = (play_out(OpenCards(number, ["version B"])) for number in range(10_000))
    long_game = next(game for game in games if len(game.moves) > 1 + 16)
    before, after = (OpenCards(long_game.deal, long_game.moves[: 1 + n]) for n in (15, 16))
    assert [(game.shuffles, len(game.view.deck)) for game in (before, after)] == [(1, 2), (2, 47)]


def wins(number, version, remembers, switches):
    game, known = OpenCards(number, [f"version {version}"]), {}
    while not game.result:
        view = game.view
        known |= {card.tag: card_value(card.face) for card in view.left if remembers}
        row = [known.get(card.tag) for card in view.row]
        pick = max(range(5), key=lambda place: row[place] or AVERAGE_CARD)
        left = row[:pick] + row[pick + 1 :]
        keeps = left.count(None) >= 3 or any(value >= 13 for value in filter(None, left))
        if switches and view.outcome and keeps != (view.version == "A"):
            game.apply("switch")
        game.apply(f"pick {pick + 1}")
    return game.result == "win"


@pytest.mark.parametrize(
    ("player", "rate"),
    [
        (("A", False, False), 0.13),
        (("A", True, False), 0.33),
        (("B", True, False), 0.34),
        (("A", True, True), 0.64),
    ],
)
def test_memory_and_switching_win_as_often_as_the_rules_say(player, rate):
    games, rounding = 1500, 0.005
    won = sum(wins(number, *player) for number in range(games)) / games
    assert abs(won - rate) < rounding + 3 * math.sqrt(rate * (1 - rate) / games)

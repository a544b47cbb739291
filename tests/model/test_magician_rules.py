from itertools import permutations

import pytest

from cardgui.model.games.trick.columns import ColumnKind
from cardgui.model.games.trick.magician import Magician


def gather(game, named_at=1):
    """Pick the columns up with the named one first (0), in the middle (1) or last (2)."""
    named = game.view.spread.named
    order = [column for column in (1, 2, 3) if column != named]
    order.insert(named_at, named)
    for column in order:
        game.apply(f"column {column}")


def test_three_good_gatherings_always_find_the_card():
    secret_places = set()
    for number in range(150):
        game = Magician(number, recorded=True)
        for _ in range(3):
            gather(game)
        assert game.view.is_counting
        assert all(card.face is None for card in game.view.spread.packet)
        assert all(step.view.secret is None for step in game.steps)
        game.apply("card 11")
        assert (game.result, game.view.counted) == ("win", game.view.secret)
        secret_places.add(game.view.secret.tag)
    assert secret_places == set(range(1, 22))


@pytest.mark.parametrize("order", list(permutations((1, 2, 3))))
def test_a_gathering_is_wrong_unless_the_named_column_is_second(order):
    game = Magician(1, recorded=True)
    is_wrong = order[1] != game.view.spread.named
    for column in order:
        game.apply(f"column {column}")
        assert not is_wrong or f"column {column}" not in game.legal_moves()
    assert game.view.just_went_wrong == is_wrong
    assert (game.steps[-1].event.kind is ColumnKind.MISGATHERED) == is_wrong
    assert (game.legal_moves() == ("go on", "undo")) == is_wrong


def test_a_wrong_gathering_plays_out_to_the_wrong_card():
    game = Magician(1)
    gather(game)
    gather(game)
    gather(game, named_at=0)
    game.apply("go on")
    assert game.view.spread.possible_places == (4,)
    game.apply("card 11")
    assert (game.result, [wrong.round for wrong in game.view.mistakes]) == ("loss", [3])
    assert game.view.secret.tag == game.view.spread.packet[3].tag


def test_undo_goes_back_a_round_at_a_time_even_from_the_end():
    game = Magician(1)
    starts = []
    for named_at in 1, 2, 1:
        starts.append(game.view)
        gather(game, named_at)
        if game.view.just_went_wrong:
            game.apply("go on")
    game.apply("card 1")
    for start in reversed(starts):
        game.apply("undo")
        assert (game.view, game.result) == (start, None)
    assert "undo" not in game.legal_moves()


def test_undo_in_the_middle_of_a_gathering():
    assert Magician(1, ["column 2", "undo"]).view == Magician(1).view

"""What every game promises the screen, on random deals and random legal moves."""

import copy
import pickle
import random
from enum import Enum

import pytest
from benchmark_games import long_game, twenty_four_ties
from hands import play_out
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgui.catalogue import GAMES
from cardgui.model import (
    AnyPlaceTrick,
    BinaryTree,
    Blackjack,
    CardTrick,
    Deal,
    DeckOfPlayingCards,
    HouseRules,
    IllegalMoveError,
    LinkedDiscardPile,
    OpenCards,
    PickACard,
    PlayingCard,
    Queue,
    Stack,
    TwentyOne,
    public,
)
from cardgui.model.core.steps import Kind, Prefix, TaggedCard
from cardgui.model.games.court.sleights import Sleight
from cardgui.model.games.trick.columns import ColumnKind
from cardgui.model.games.trick.magician import Magician

MOST_MOVES = 25  # Undo could keep the magician going for ever.
SOME_MOVES = {"hit", "stay", "HIT", "", "column 1", "column 4", "version A", "pick 1", "pick 6"}
SOME_MOVES |= {"switch", "undo", "go on", "card 11", "face 3", "palm 1", "play 1", "steal", None}
GATHERING = (ColumnKind.GATHERED, ColumnKind.MISGATHERED)

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=12)
ALL = [*(game.rules() for game in GAMES), Magician]
every_game = pytest.mark.parametrize("game_class", ALL)
deal_numbers = st.integers(0, 999_999_999)


def played(game_class, number, before_each_move=lambda game: None):
    game, rng = game_class(number, recorded=True), random.Random(number)
    while game.legal_moves() and len(game.moves) < MOST_MOVES:
        before_each_move(game)
        game.apply(rng.choice(game.legal_moves()))
    return game


def on_the_table(step):
    """Every card of a view by the place it is in, as (face down, face up)."""
    view = step.view
    if hasattr(view, "shoe"):
        up = sum((bet.hand.cards for bet in view.hands), view.dealer.cards)
        return (*map(TaggedCard, view.shoe), *filter(None, [view.hole])), up
    if hasattr(view, "sleeve"):
        up = view.player.cards + view.opponent.cards + view.sleeve + view.table.opponents_sleeve
        return view.deck + view.discards + view.table.hidden, up
    if hasattr(view, "player"):
        return view.deck, view.player.cards + view.computer.cards
    if hasattr(view, "spread"):
        spread = view.spread
        dealt = sum(spread.columns, ())
        # The packet is face up from the first gathering until it is turned to be counted.
        is_turned = spread.round == 3 and not dealt and step.event.kind not in GATHERING
        if is_turned or not (spread.named or spread.round > 1):
            return view.deck + spread.packet, dealt
        return view.deck, spread.packet + dealt
    in_play = {*view.on_show, *view.discards, *(card for card in view.row if card and card.face)}
    return (*view.deck, *(card for card in view.row if card and not card.face)), tuple(in_play)


def faces_within(value):
    """Every face that can be reached from a view or an event, which must be frozen all through."""
    if isinstance(value, PlayingCard):
        return {value}
    if isinstance(value, tuple | frozenset | Prefix):
        return set().union(*map(faces_within, value))
    frozen = int | str | Enum | range | HouseRules | Sleight
    assert value is None or isinstance(value, frozen), value
    return set()


@pytest.mark.parametrize("game_class", [rules for rules in ALL if rules is not Blackjack])
@seeded
@given(deal_numbers)
def test_no_card_is_lost_or_doubled_or_changes_its_face(game_class, number):
    known = {}
    for step in played(game_class, number).steps:
        down, up = on_the_table(step)
        if step.event.kind is Kind.NEW_DECK and known:
            break  # A second deck has tags of its own.
        assert sorted(card.tag for card in down + up) == list(range(1, 53))
        assert all(known.setdefault(card.tag, card.known) == card.known for card in up)
    assert len(set(known.values())) == len(known)


@every_game
@settings(seeded, max_examples=4)
@given(deal_numbers)
def test_no_view_or_event_gives_away_a_face_down_card(game_class, number):
    for step in played(game_class, number).steps:
        down, up = on_the_table(step)
        assert all(card.face is None for card in down)
        shown = [*up, *getattr(step.view, "left", ())]
        shown += [card for wrong in getattr(step.view, "mistakes", ()) for card in wrong.packet]
        if step.event.kind is Kind.GAME_OVER:
            shown += [getattr(step.view, name, None) for name in ("revealed", "counted", "secret")]
        assert faces_within((step.event, step.view)) == {card.face for card in shown if card}


@every_game
@seeded
@given(deal_numbers)
def test_replaying_the_moves_gives_the_same_steps(game_class, number):
    game = played(game_class, number)
    assert game.steps == game_class(number, game.moves, recorded=True).steps
    assert (game.view, game.result) == (game.steps[-1].view, game.steps[-1].result)
    assert len(set(game.moved_at)) == len(game.moves)


@every_game
@seeded
@given(deal_numbers)
def test_a_game_that_nobody_watches_keeps_no_steps_and_ends_alike(game_class, number):
    watched = played(game_class, number)
    plain = copy.deepcopy(game_class(number, watched.moves))
    if watched.result:
        watched.epilogue()
        plain.epilogue()
    assert (plain.steps, plain.result, plain.view) == ([], watched.result, watched.view)
    assert hash(plain.view) == hash(watched.view)


@pytest.mark.parametrize("game_class", ALL[:-1])
def test_a_game_is_made_again_by_its_repr_by_pickle_and_by_deepcopy(game_class):
    game = game_class(7, played(game_class, 7).moves[:-1], recorded=True)
    twins = (
        eval(repr(game), {**vars(public), game_class.__name__: game_class}),
        pickle.loads(pickle.dumps(game)),
        copy.deepcopy(game),
    )
    for each in *twins, game:
        play_out(each).epilogue()
    ends = [(each.view, each.result) for each in (*twins, game)]
    assert ends == [ends[0]] * 4


def test_a_game_of_a_thousand_rounds_can_be_copied():
    game = long_game(1200)
    game.read_tree()
    assert pickle.loads(pickle.dumps(game)).view == copy.deepcopy(game).view == game.view


@every_game
@seeded
@given(deal_numbers)
def test_an_illegal_move_changes_nothing(game_class, number):
    def try_illegal_moves(game):
        for move in SOME_MOVES.difference(game.legal_moves()):
            with pytest.raises(IllegalMoveError):
                game.apply(move)

    pestered, left_alone = played(game_class, number, try_illegal_moves), played(game_class, number)
    try_illegal_moves(pestered)
    assert (pestered.moves, pestered.steps) == (left_alone.moves, left_alone.steps)


def above(node, card):
    """The cards on the way down to this one, found by looking everywhere, or None."""
    if node is None:
        return None
    if node.item is card:
        return []
    for child in node.left, node.right:
        rest = above(child, card)
        if rest is not None:
            return [node.item, *rest]
    return None


@pytest.fixture
def calls(monkeypatch):
    """Each call that moves a card into or out of a structure, as (name, tag)."""
    seen = []

    def watch(structure, name):
        method = getattr(structure, name)

        def spy(self, *item):
            result = method(self, *item)
            card = item[0] if item else result
            if name == "insert":
                seen.extend(("compare", other.tag) for other in above(self.root, card))
            if isinstance(card, TaggedCard):
                seen.append((name, card.tag))
            return result

        monkeypatch.setattr(structure, name, spy)

    for structure, names in {
        Stack: ["push", "pop"],
        Queue: ["enqueue", "dequeue"],
        LinkedDiscardPile: ["append"],
        BinaryTree: ["insert"],
    }.items():
        for name in names:
            watch(structure, name)
    return seen


def reported(game):
    return [operation for step in game.steps for operation in step.event.operations]


@pytest.mark.parametrize("game_class", [CardTrick, PickACard, AnyPlaceTrick, OpenCards])
@pytest.mark.parametrize("number", range(4))
def test_the_operations_reported_are_the_calls_really_made(calls, game_class, number):
    assert reported(played(game_class, number)) == calls != []


def test_the_operations_are_real_through_a_second_deck(calls):
    game = play_out(PickACard(Deal(1, [twenty_four_ties()]), ["version B"], recorded=True))
    assert game.shuffles == 2
    assert reported(game) == calls


def test_twenty_ones_operations_are_the_decks_real_deals(monkeypatch):
    deal, calls = DeckOfPlayingCards.deal, []

    def spy(deck):
        calls.append(("deal", deck.top + 1))
        return deal(deck)

    monkeypatch.setattr(DeckOfPlayingCards, "deal", spy)
    assert reported(TwentyOne(1, ["stay"], recorded=True)) == calls != []

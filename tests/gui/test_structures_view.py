"""After every step, the Structures view shows what the model's real structures hold."""

import random
from itertools import pairwise

import pygame
import pytest
from benchmark_games import long_game, twenty_four_ties
from driver import stacked

from cardgui.catalogue import GAMES
from cardgui.gui.games.pick_a_card.structures import PickACardStructures
from cardgui.gui.games.pick_a_card.table import PickACardTable
from cardgui.gui.games.pick_a_card.tree import LEAST_ZOOM
from cardgui.gui.games.trick.structures import TrickStructures
from cardgui.gui.games.trick.table import TrickTable
from cardgui.gui.games.twenty_one.structures import ArrayStructures
from cardgui.gui.games.twenty_one.table import TwentyOneTable
from cardgui.gui.playback.table import Layout
from cardgui.gui.shell.window import start_video
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.outline import outline
from cardgui.gui.ui.picture import Picture
from cardgui.gui.ui.tree_layout import tree_columns
from cardgui.model import CardTrick, PickACard, TwentyOne
from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.core.dealer import Dealer
from cardgui.model.core.steps import Event, Prefix, Step, TaggedCard
from cardgui.model.games.pick_a_card.discard_tree import DiscardTree, TreeKind
from cardgui.model.games.pick_a_card.rules import RoundKind
from cardgui.model.games.pick_a_card.values import tree_order

PANEL = Box(0, 0, 650, 412)
WORDS = {game.listing.name: game.words() for game in GAMES}
TABLES = {"twenty-one": TwentyOneTable, "trick": TrickTable, "pick-a-card": PickACardTable}
STRUCTURES = {
    "twenty-one": ArrayStructures,
    "trick": TrickStructures,
    "pick-a-card": PickACardStructures,
}


@pytest.fixture(autouse=True)
def fonts():
    start_video()


def drawn(game, step):
    picture = Picture()
    STRUCTURES[game.name]().draw(step, PANEL, picture, 1)
    return picture


def tags(picture, order, where=lambda token: True):
    tokens = [c for c in picture.tokens.values() if isinstance(c.key, int) and where(c)]
    return [token.key for token in sorted(tokens, key=order)]


def play_watching(game_class, deal, check):
    """Calls `check` at the very moment of each step, while the structures are as it left them."""

    class Watched(game_class):
        def _record(self, *event, **more):
            super()._record(*event, **more)
            check(self, self.steps[-1])

    game, rng = Watched(deal, recorded=True), random.Random(str(deal))
    while game.legal_moves():
        game.apply(rng.choice(game.legal_moves()))
    return game


def real_links(node):
    for child in node.left, node.right:
        if child:
            yield node.item.tag, child.item.tag
            yield from real_links(child)


def check_pick_a_card(game, step):
    picture = drawn(game, step)
    if step.view.tree.nodes and step.event.kind is not TreeKind.COMPARED:
        tree = game._tree.tree
        assert {(link.source, link.target) for link in picture.links} == set(real_links(tree.root))
        assert all(picture.tokens[card.tag].face == card.face for card in tree)
        across = [picture.tokens[card.tag].box.cx for card in tree]
        assert all(left < right for left, right in pairwise(across))
        assert f"height {tree.height()}" in " ".join(label.text for label in picture.labels)
    elif not step.view.tree.nodes and step.event.kind is not TreeKind.COMPARED:
        lanes = [
            tags(picture, lambda c: c.box.y, lambda c, lane=lane: lane.holds((c.box.cx, PANEL.cy)))
            for lane in PANEL.columns(3)
        ]
        pile = [card.tag for card in game._pile.cards]
        is_stack = type(game._pile.cards).__name__ == "Stack"
        if step.event.kind is RoundKind.REVERSED:
            assert is_stack and lanes == [[], [], pile]
        else:
            discards = [card.tag for card in game._discards]
            assert lanes == ([pile, [], discards] if is_stack else [[], pile, discards])
        assert not any(picture.tokens[tag].face for tag in pile)


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_stack_queue_list_and_tree(deal):
    game = play_watching(PickACard, deal, check_pick_a_card)
    game.read_tree()
    picture = drawn(game, game.steps[-1])
    laid_out = [token.face for token in picture.tokens.values() if isinstance(token.key, tuple)]
    in_order = sorted((card.face for card in game.view.discards), key=tree_order)
    assert len(laid_out) >= 10 and laid_out == in_order[-len(laid_out) :]
    assert {c.face for c in picture.tokens.values() if c.marked} == {in_order[0], in_order[-1]}


@pytest.mark.parametrize("deal", [1, 2])
def test_the_tricks_queues(deal):
    def check(game, step):
        real = [card.tag for queue in game._columns.values() for card in queue]
        real += [card.tag for card in game._packet]
        assert tags(drawn(game, step), lambda token: (token.box.y, token.box.x)) == real

    assert play_watching(CardTrick, deal, check).result


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_twenty_ones_array(deal):
    def check(game, step):
        picture, deck = drawn(game, step), game._deck
        cells = [picture.tokens[tag] for tag in tags(picture, lambda c: (c.box.y, c.box.x))]
        assert [cell.face for cell in cells] == [*deck._cards[: deck.top], *[None] * len(deck)]
        marker, top = picture.tokens["top"].box, cells[deck.top].box
        assert marker.cx == pytest.approx(top.cx) and marker.bottom == pytest.approx(top.y)

    assert play_watching(TwentyOne, deal, check).result


@pytest.mark.parametrize("game_class", [TwentyOne, PickACard, CardTrick])
def test_no_hidden_face_is_drawn_or_spoken(game_class):
    turned_up = set()

    def check(game, step):
        if step.event.card and step.event.card.face:
            turned_up.add(step.event.card.face)
        picture = drawn(game, step)
        TABLES[game.name]().lay_out(
            step, Layout(Canvas.of((1280, 720)), PANEL, PANEL, PANEL), picture
        )
        assert {i.face for i in (*picture.cards.values(), *picture.tokens.values())} <= {
            None,
            *turned_up,
        }
        said = repr(
            [
                outline(picture, ""),
                picture.labels,
                *WORDS[game.name].news(step),
                STRUCTURES[game.name]().caption(step),
            ]
        )
        assert [card for card in FRESH_DECK if str(card) in said and card not in turned_up] == []

    play_watching(game_class, 5, check)
    assert turned_up


@pytest.mark.parametrize("shape", ["chain", "random"])
def test_a_tree_of_sixty_stays_readable_and_follows_the_walk(shape):
    faces = sorted([*FRESH_DECK, *FRESH_DECK[:8]], key=tree_order)
    if shape == "random":
        random.Random(1).shuffle(faces)
    cards = tuple(TaggedCard(tag, face) for tag, face in enumerate(faces, 1))
    game, tree = PickACard(1, ["version A"]), DiscardTree()
    for kind, card, _ in tree.grow(cards, with_comparisons=True):
        if kind is TreeKind.INSERTED:
            view = game.view._replace(played=Prefix(cards), tree=tree.view)
            newest = drawn(game, Step(Event(kind, card), view, "win")).tokens[card.tag]
            assert newest.clip.holds((newest.box.x, newest.box.y))
            assert newest.clip.holds((newest.box.right, newest.box.bottom))
            assert newest.box.h >= 32 * LEAST_ZOOM - 0.01
    depths = [node.depth for node in tree.view.nodes]
    places = sorted(zip(depths, tree_columns(depths, 0.2), strict=True))
    assert len(places) == 60
    assert all(b[0] > a[0] or b[1] - a[1] > 0.999 for a, b in pairwise(places))


def test_pause_step_and_back_in_a_live_game(open_app):
    driver = open_app(stacked("pick-a-card"))
    driver.press("3", "X", "A", "K", "1")
    captions = []
    for _ in range(4):
        driver.press("L")
        captions.append(driver.text)
    assert "Pop #6 off the top, for the computer.\nO(1)" in captions[1]
    assert "Push #5 on top" in captions[3]
    driver.press("J")
    assert driver.text == captions[2]
    driver.press("3")  # No move can be made on a table that is behind.
    assert driver.session.play.game.moves == ("version A", "pick 1")
    tagged = {spot.label for spot in driver.picture.cards.values() if spot.ringed and spot.label}
    assert tagged == {"#2", "#3", "#4", "#5"}


def test_the_caption_is_that_of_the_step_in_motion(open_app):
    driver = open_app(stacked("pick-a-card"))
    driver.press("3", "X", "A", "K", "1", "L")
    driver.press("L", settle=False)
    driver.tick()
    shown = [label.text for label in driver.session.scene.frame().labels]
    assert "Pop #6 off the top, for the computer." in shown
    assert not any("Queen" in text for text in shown)


def test_the_teachers_chain_is_wholly_in_view_at_720p(open_app):
    driver = open_app(stacked("chain-tree"), size=(1280, 720), structures=True)
    driver.press("3", "B", *"11111", "2")
    assert "10 nodes · height 9" in driver.text and "out of view" not in driver.text


def test_watching_the_shuffle_leaves_the_game_alone(open_app):
    driver = open_app(Dealer(5))
    driver.press("1", "X")
    before = driver.text
    driver.press("W", settle=False)
    driver.press("K", "2", *"L" * 6)
    assert "i = 1. Draw j from 0 to 1" in driver.text
    assert sum(bool(spot.face) for spot in driver.picture.cards.values()) == 52
    driver.press("Esc")
    assert driver.text == before


def test_a_tree_can_be_dragged_while_paused_in_mid_walk(open_app):
    driver = open_app(Dealer(1, [twenty_four_ties()]), speed="off")
    driver.press("3", "B")
    while driver.has("pick 1"):
        driver.press("1")
    driver.session.change(speed="normal")
    driver.press("X", "K", *"J" * 5)
    for _ in range(5):
        driver.post(pygame.WINDOWEXPOSED)  # Each frame lays out one more of the coming steps.
        driver.tick()
    lit = next(token for token in driver.picture.tokens.values() if token.lit and token.clip)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.position((lit.box.cx, lit.box.cy)), button=1)
    driver.post(pygame.MOUSEMOTION, pos=driver.position((lit.box.cx, lit.box.cy - 60)))
    driver.settle()
    assert driver.picture.tokens[lit.key].box.cy == pytest.approx(lit.box.cy - 60, abs=1)


def test_a_picture_holds_no_more_in_a_game_ten_times_as_long():
    def most_things(ties):
        game, counts = long_game(ties, recorded=True), []
        game.read_tree()
        for step in game.steps[:: len(game.steps) // 20]:
            picture = drawn(game, step)
            TABLES[game.name]().lay_out(step, Layout(Canvas.of((800, 600)), *[PANEL] * 3), picture)
            read = sum(len(reading.entries) for reading in picture.readings)
            counts.append(len(picture.cards) + len(picture.tokens) + len(picture.links) + read)
        return max(counts)

    assert most_things(480) < 2 * most_things(48)

"""How the shuffles move and how they are drawn."""

import math
from itertools import pairwise

import pygame
import pytest

from cardgui.gui.render import flat_packets
from cardgui.gui.render import packets as packet_painting
from cardgui.gui.render.cover import Cover
from cardgui.gui.render.edges import Strip
from cardgui.gui.render.keeper import POSES_KEPT
from cardgui.gui.render.painter import Attention, Painter
from cardgui.gui.render.sprites import Sprites
from cardgui.gui.shuffle_room.acts import act_of
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import Picture
from cardgui.gui.ui.shuffle_motions import riffle
from cardgui.gui.ui.shuffle_motions.stage import stage_in
from cardgui.gui.ui.theme import ASPECT
from cardgui.model.core.cards import FRESH_DECK
from cardgui.model.core.shuffles import DealRandom
from cardgui.model.shuffle_room.deck import Action, Deck, take_turn
from cardgui.model.shuffle_room.mixing import UNMIXED
from cardgui.storage.settings import Settings

SIZE = (960, 720)
STAGE = stage_in(Box(24, 70, 912, 480))
FACE_UP = STAGE._replace(faces=FRESH_DECK)
SHUFFLES = [Action.RIFFLE, Action.OVERHAND, Action.FARO, Action.WASH]
FELT = (0, 255, 0)


def act_for(action, seed=1):
    return act_of(take_turn(Deck(), action, DealRandom(seed)))


def faces(packets):
    return [leaf.face for packet in packets for leaf in packet.leaves]


def middles(packets):
    """Where the middle of each card is on the screen."""
    found = {}
    for packet in packets:
        alongs = [leaf.along for leaf in packet.leaves]
        for leaf in packet.leaves:
            x = packet.spot.x + leaf.along
            height = 0
            if packet.curve:
                length = max(alongs) - min(alongs) + STAGE.span
                along = (leaf.along - min(alongs) + STAGE.span / 2) / length
                piece, share = divmod(along * (len(packet.curve) - 1), 1)
                start, end = packet.curve[int(piece) : int(piece) + 2]
                x, height = pygame.Vector2(start).lerp(end, share)
            found[leaf.face] = x, packet.spot.y - leaf.rise - height
    return found


@pytest.mark.parametrize("action", SHUFFLES)
def test_all_52_cards_go_from_the_old_order_to_the_models_without_a_jump(action):
    act = act_for(action)
    frames = [act.move(FACE_UP, step / 400) for step in range(401)]
    assert faces(frames[-1]) == list(reversed(act.turn.after.cards))
    assert all(len(faces(packets)) == 52 for packets in frames)
    places = [middles([FACE_UP.squared()]), *map(middles, frames)]
    for one, other in pairwise(places):
        assert max(math.dist(one[card], other[card]) for card in FRESH_DECK) < STAGE.span / 7


def test_a_riffles_cards_fall_singly_and_in_the_order_of_the_result():
    act = act_for(Action.RIFFLE)
    from_the_bottom = list(reversed(act.turn.after.cards))
    piles = set()
    for step in range(15, 90):
        progress = riffle.LIFT_ENDS + (riffle.RELEASE_ENDS - riffle.LIFT_ENDS) * step / 100
        pile, *others = act.move(FACE_UP, progress)
        in_the_air = others[: riffle.IN_THE_AIR - 1]
        assert not pile.curve and all(len(card.leaves) == 1 for card in in_the_air)
        assert len({card.curve for card in in_the_air}) == len(in_the_air) > 1
        fallen = faces([pile, *in_the_air])
        assert fallen == from_the_bottom[: len(fallen)]
        piles.add(len(pile.leaves))
    assert len(piles) > 35


@pytest.mark.parametrize("cut", [0, 1, 52])
def test_even_the_unlikeliest_cut_can_be_shown(cut):
    result = UNMIXED._replace(parts=(range(cut), range(cut, 52)))
    for step in range(51):
        packets = riffle.riffle(STAGE, result, step / 50)
        assert len(faces(packets)) == 52 and all(packet.leaves for packet in packets)


def marks_of(packets):
    picture = Picture()
    picture.packets = packets
    return new_painter().paint(picture, Attention())


def drawn(packets, with_shadow=False):
    surface = pygame.Surface(SIZE, depth=32)
    surface.fill(FELT)
    marks = marks_of(packets)
    for mark in marks if with_shadow else marks[-1:]:
        mark.draw(surface)
    return surface


def pixels_unlike(one, other, by):
    return math.prod(SIZE) - pygame.transform.threshold(None, one, None, (by,) * 3, None, 0, other)


def test_a_bent_cards_outline_has_no_stairs():
    """The outline's height in each column is read, to a fraction of a pixel, from its redness."""
    packets = act_for(Action.RIFFLE).move(STAGE, 0.4)
    surface = drawn(packets)
    left = round(packets[-2].curve[0][0])
    heights = []
    for x in range(left + 30, left + 290):
        y = next(y for y in range(SIZE[1]) if surface.get_at((x, y)).r)
        heights.append(y + sum(1 - surface.get_at((x, y + down)).r / 255 for down in range(4)))
    steps = [before - after for before, after in pairwise(heights)]
    assert heights[0] - heights[-1] > 50
    assert max(abs(one - other) for one, other in pairwise(steps)) < 0.25


@pytest.mark.parametrize("progress", [0.5, 0.58, 0.85])
def test_no_felt_shows_through_the_woven_pile(progress):
    pile, *_ = packets = act_for(Action.RIFFLE).move(STAGE, progress)
    surface = drawn(packets)
    front = pile.spot.y + STAGE.span * ASPECT / 2
    for leaf in pile.leaves:
        for x in pile.spot.x + leaf.along * 1.5, pile.spot.x - leaf.along * 1.5:
            if leaf.rise > 10:
                assert surface.get_at((x, front - leaf.rise)).r > 100


@pytest.mark.parametrize("action", Action)
def test_leaving_out_what_is_hidden_changes_nothing_that_shows(action, monkeypatch):
    moments = [act_for(action).move(FACE_UP, step / 16) for step in range(1, 16)]
    quick = [drawn(packets, with_shadow=True) for packets in moments]
    monkeypatch.setattr(Cover, "add_bent", lambda *anything: 0)
    monkeypatch.setattr(Cover, "add_flat", lambda *anything: None)
    monkeypatch.setattr(flat_packets, "without_overlaps", lambda scraps, corner: scraps)
    for picture, packets in zip(quick, moments, strict=True):
        assert pixels_unlike(picture, drawn(packets, with_shadow=True), by=12) < 60


def test_only_the_rim_of_a_piles_shadow_is_drawn():
    shadow, _cards = marks_of([STAGE.squared()])
    drawn_area = sum(math.prod(scrap.sprite.size) for scrap in shadow.scraps)
    assert drawn_area < math.prod(shadow.bounds.size) * 2 / 3


def test_the_backs_in_a_wave_are_bent_once_for_each_pose(monkeypatch):
    bent = []
    bend = packet_painting._bend
    monkeypatch.setattr(packet_painting, "_bend", lambda *it: bent.append(it) or bend(*it))
    painter = new_painter()
    for step in range(400, 880, 2):
        packets = act_for(Action.SPREAD).move(STAGE, step / 1000)
        if backs := [packet for packet in packets if packet.recurs]:
            last = backs
            picture = painted(painter, backs)
    assert 0 < len(bent) <= POSES_KEPT
    assert pixels_unlike(picture, painted(new_painter(), last), by=1) == 0


def painted(painter, packets, is_playing=False):
    picture = Picture()
    picture.packets = packets
    painter.next_frame()
    surface = pygame.Surface(SIZE, depth=32)
    for mark in painter.paint(picture, Attention(), is_playing):
        mark.draw(surface)
    painter.work_ahead()
    return surface


def new_painter():
    return Painter(Sprites(lambda: None), Canvas.of(SIZE), Settings())


def test_a_playing_shuffle_is_two_frames_behind_and_a_still_one_is_exact():
    first, second, third = (act_for(Action.WASH).move(STAGE, it) for it in (0.3, 0.4, 0.5))
    exact = [painted(new_painter(), it).get_buffer().raw for it in (first, second, third)]
    painter = new_painter()
    shown = [painted(painter, it, is_playing=True) for it in (first, second, *[third] * 3)]
    shown.append(painted(painter, first))
    assert [exact.index(surface.get_buffer().raw) for surface in shown] == [0, 0, 0, 1, 2, 0]


def test_a_shuffle_never_begins_with_a_frame_of_the_last():
    painter = new_painter()
    painted(painter, act_for(Action.WASH).move(STAGE, 0.5), is_playing=True)
    painted(painter, [])
    start = act_for(Action.RIFFLE).move(STAGE, 0)
    shown = painted(painter, start, is_playing=True)
    assert shown.get_buffer().raw == painted(new_painter(), start).get_buffer().raw


@pytest.mark.parametrize("progress", [0.3, 0.5, 0.75])
def test_bending_a_steady_packet_in_two_parts_leaves_no_seam(progress, monkeypatch):
    before, packets = (act_for(Action.RIFFLE).move(STAGE, progress + it) for it in (-0.002, 0))

    def steady():
        painter = new_painter()
        painted(painter, before)
        return painted(painter, packets)

    in_parts = steady()
    monkeypatch.setattr(packet_painting, "_in_parts", lambda pile: [pile])
    assert pixels_unlike(in_parts, steady(), by=30) < 60


@pytest.mark.parametrize("angle", [3, 30, 45, 87])
def test_the_front_edges_of_a_turning_pile_are_all_that_shows_of_it(angle, monkeypatch):
    packets = [STAGE._replace(spot=STAGE.spot._replace(angle=angle)).squared()]
    quick = drawn(packets)
    whole = lambda picture, *_: [Strip(0, picture.width, 0, picture.height)]  # noqa: E731
    monkeypatch.setattr(flat_packets, "front_edge", whole)
    assert pixels_unlike(quick, drawn(packets), by=40) < 60

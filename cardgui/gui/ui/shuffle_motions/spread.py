"""Showing the deck: a ribbon that is turned over in a wave. Also, bringing out a new deck."""

import math
from collections.abc import Sequence

from cardgui.gui.ui.easing import clamp, ease_in_out, ease_out, mix, phase
from cardgui.gui.ui.geometry import Point
from cardgui.gui.ui.picture import Packet
from cardgui.gui.ui.shuffle_motions.stage import Cue, Place, Stage, cues_between, one_by_one
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.theme import ASPECT
from cardgui.model.core.cards import DECK_SIZE, FRESH_DECK, PlayingCard

LEAST_STEP = 0.195  # from one card to the next, in spans: just enough to show its corner
LARGE_INDEX_STEP = 0.31
WAVE_WIDTH = 2.6  # spans. In a narrower wave, the cards at the crest would cross.
PIECES = 3  # A turning card is straight, but in pieces its hidden part need not be drawn.
WAVE_STEPS = 12  # from one card to the next, so that every card takes the same poses
MOST_LANES = 4
LANE = 1.07  # card heights

CARRIED = 0.17
RIBBONED = 0.4
TURNED = 0.88
SPREAD_CUES = (
    Cue(0.01, Sound.SLIDE),
    Cue(CARRIED, Sound.SWISH),
    *cues_between(RIBBONED + 0.08, TURNED, DECK_SIZE, Sound.TICK),
)


def lanes_for(runs: Sequence[int]) -> int:
    """How many lines the ribbon parts into: one for each run, if they are few enough to see."""
    count = max(runs) + 1
    return count if count <= MOST_LANES else 1


def spread(
    stage: Stage, cards: Sequence[PlayingCard], runs: Sequence[int], progress: float
) -> list[Packet]:
    """It ends face up with the top card on the left, and each of a few `runs` on its own line."""
    box = stage.box
    step = LARGE_INDEX_STEP if stage.spot.large_index else LEAST_STEP
    widest = box.w / ((DECK_SIZE - 1) * step + 1)
    height = min(widest / ASPECT, box.h / (lanes_for(runs) * LANE))
    ribbon = stage._replace(spot=stage.spot._replace(y=box.cy, height=height, angle=0), faces=())
    if progress < CARRIED:
        start = ribbon._replace(spot=ribbon.spot._replace(x=box.right - ribbon.span / 2))
        return [_carried(stage, start, progress / CARRIED)]
    if progress < RIBBONED:
        return [_ribbon(ribbon, ease_in_out(phase(progress, CARRIED, RIBBONED)))]
    if progress < TURNED:
        return _wave(ribbon, cards, phase(progress, RIBBONED, TURNED))
    return _lanes(ribbon._replace(faces=cards), runs, ease_in_out(phase(progress, TURNED, 1)))


def _x(stage: Stage, card: float) -> float:
    """The middle of a card in a ribbon that reaches right across the stage."""
    length = stage.box.w / stage.span - 1
    return length * (card / (DECK_SIZE - 1) - 1 / 2)


def _carried(stage: Stage, start: Stage, progress: float) -> Packet:
    """To where the ribbon starts. A face-up deck is turned over on the way."""
    there = start.towards(stage, 1 - progress)
    if not stage.faces:
        return there.squared()
    facing = math.cos(math.pi * phase(progress, 1 / 2, 1))
    spot = there.spot._replace(squeeze=abs(facing))
    return there._replace(spot=spot, faces=stage.faces if facing > 0 else ()).squared()


def _ribbon(stage: Stage, progress: float) -> Packet:
    """The deck is drawn to the left, and leaves its lowest card behind at each step."""
    reached = (1 - progress) * (DECK_SIZE - 1)
    return stage.packet(
        Place(card, _x(stage, max(card, reached)), max(0, reached - card))
        for card in reversed(range(DECK_SIZE))
    )


def _wave(stage: Stage, cards: Sequence[PlayingCard], progress: float) -> list[Packet]:
    """Each card tips over its left edge, and pushes the next. The wave runs from right to left."""
    face_up = stage._replace(faces=cards)
    wave = WAVE_WIDTH / (_x(stage, 1) - _x(stage, 0))
    lifted = one_by_one(mix(progress, ease_in_out(progress), 1 / 2), wave)
    lifted = round(lifted * WAVE_STEPS) / WAVE_STEPS
    turns = [clamp((lifted - (DECK_SIZE - 1 - card)) / wave) for card in range(DECK_SIZE)]
    # Tipping over moves a card left by its width, so the ribbon drifts right to stay in place.
    drift = ease_in_out(progress)
    waiting: list[Place] = []
    turned = []
    tipping = []
    for card, turn in enumerate(turns):
        x = _x(stage, card) + drift
        if turn == 0:
            waiting.insert(0, Place(card, x, 0))
        elif turn == 1:
            turned.append(Place(card, x - 1, 0))
        else:
            showing = face_up if turn > 1 / 2 else stage
            packet = showing.packet([Place(card, 0, 0)], _tipped(x - 1 / 2, turn))
            tipping.append(packet._replace(recurs=not showing.faces))
    # The flatter a card lies, the more of the others it leans on.
    tipping.sort(key=lambda packet: -max(height for _, height in packet.curve))
    flat = stage.packet(waiting), face_up.packet(turned)
    return [*tipping, *(packet for packet in flat if packet.leaves)]


def _tipped(hinge: float, turn: float) -> list[Point]:
    angle = mix(math.pi * turn, math.acos(1 - 2 * turn), 1 / 2)  # It lingers when upright.
    shares = (piece / PIECES for piece in range(PIECES + 1))
    return sorted((hinge + share * math.cos(angle), share * math.sin(angle)) for share in shares)


def _lanes(stage: Stage, runs: Sequence[int], progress: float) -> list[Packet]:
    lanes = lanes_for(runs)
    pitch = LANE * stage.spot.height if lanes > 1 else 0
    packets = []
    for card, run in enumerate(runs):
        spot = stage.spot._replace(y=stage.spot.y + (run - (lanes - 1) / 2) * pitch * progress)
        packets.append(stage._replace(spot=spot).packet([Place(card, _x(stage, card), 0)]))
    return packets


OLD_DECK_GONE = 0.5
NEW_DECK_COMES = 0.3
NEW_DECK_CUES = (Cue(0.01, Sound.SLIDE), Cue(NEW_DECK_COMES, Sound.UNWRAP), Cue(0.85, Sound.KNOCK))


def new_deck(stage: Stage, progress: float) -> list[Packet]:
    """The old deck slides out of the window on the left, and a new one slides in on the right."""
    spot = stage.spot
    out_of_sight = spot.x + stage.span  # The stage is in the middle of the window.
    gone = phase(progress, 0, OLD_DECK_GONE) ** 2
    to_come = 1 - ease_out(phase(progress, NEW_DECK_COMES, 1))
    old = stage._replace(spot=spot._replace(x=spot.x - gone * out_of_sight))
    new = stage._replace(
        spot=spot._replace(x=spot.x + to_come * out_of_sight),
        faces=FRESH_DECK if stage.faces else (),
    )
    return [deck.squared() for deck, away in ((old, gone), (new, to_come)) if away < 1]

"""Puts a shuffle on the table: in the middle as a showpiece, or briefly where the deck lies."""

import math
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

from cardgui.gui.ui import shuffle_poses
from cardgui.gui.ui.easing import ease_in_out, hump, mix, phase
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import CardSpot, Packet
from cardgui.gui.ui.pieces import CARD_THICKNESS
from cardgui.gui.ui.shuffle_poses import SEGMENTS, Pose
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.theme import ASPECT
from cardgui.model.core.cards import DECK_SIZE

SIDEWAYS = 90
TRAVEL_SHARE = 0.11  # of a showpiece's time, for the way to the middle and again for the way home
# A showpiece's cards are as long as these shares of the table allow, and seen from lower down.
STAGE_HEIGHT, STAGE_WIDTH, STAGE_THICKNESS = 0.42, 0.42, 0.0034
STAGE_DROP = 0.14  # of a card's length, to leave room above for the arch
BRIEF_REACH = 1.1  # How far a brief shuffle spreads to each side, in card widths.


class Shuffle(NamedTuple):
    """`tilts` are the angles that it turns its cards through."""

    poses: Callable[[float], Iterator[Pose]]
    seconds: float
    sound: Sound
    tilts: range = range(1)
    is_showpiece: bool = True

    def packets(self, progress: float, home: CardSpot, table: Box) -> list[Packet]:
        """`home` is the deck's lowest card."""
        if not self.is_showpiece:
            clear_of_edge = max(home.x, table.x + BRIEF_REACH * ASPECT * home.height)
            deck = home._replace(x=mix(home.x, clear_of_edge, min(1, 2 * hump(progress))))
            return [_placed(pose, deck, CARD_THICKNESS) for pose in self.poses(progress)]
        stage = on_stage(home, table)
        there = ease_in_out(min(progress, 1 - progress, TRAVEL_SHARE) / TRAVEL_SHARE)
        if there == 1:
            poses = self.poses(phase(progress, TRAVEL_SHARE, 1 - TRAVEL_SHARE))
            return [_placed(pose, stage, STAGE_THICKNESS) for pose in poses]
        x, y = mix(home.x, stage.x, there), mix(home.y, stage.y, there)
        height = mix(home.height, stage.height, there)
        deck = home._replace(
            x=x, y=y, height=height, angle=SIDEWAYS * there, art_height=home.height
        )
        return [_placed(Pose(DECK_SIZE), deck, mix(CARD_THICKNESS, STAGE_THICKNESS, there))]

    def time_of(self, progress: float, speed: float) -> float:
        """When its poses reach this progress, in seconds from the start."""
        travel = TRAVEL_SHARE * self.is_showpiece
        return mix(travel, 1 - travel, progress) * self.seconds / speed

    def art_needed(self, home: CardSpot, table: Box) -> list[CardSpot]:
        stage = on_stage(home, table)
        return [stage._replace(angle=SIDEWAYS + tilt) for tilt in self.tilts if self.is_showpiece]


RIFFLE = Shuffle(shuffle_poses.riffle, 2.7, Sound.RIFFLE)
OVERHAND = Shuffle(shuffle_poses.overhand, 2.7, Sound.OVERHAND, range(shuffle_poses.HAND_TILT, 1))
SHOWPIECES = RIFFLE, OVERHAND
BRIEF = Shuffle(shuffle_poses.brief_riffle, 0.5, Sound.BRIEF_RIFFLE, is_showpiece=False)


def on_stage(home: CardSpot, table: Box) -> CardSpot:
    length = min(table.h * STAGE_HEIGHT, table.w * STAGE_WIDTH)
    return home._replace(
        x=table.cx, y=table.cy + STAGE_DROP * length, height=length, angle=SIDEWAYS
    )


def _placed(pose: Pose, deck: CardSpot, thickness: float) -> Packet:
    """Seen from above and in front, what is higher is further up the screen."""
    length, card = deck.height * (1 if deck.angle else ASPECT), thickness * deck.height
    depth = pose.cards * card * (2 if pose.woven else 1)
    x, ground = deck.x + pose.x * length, deck.y + pose.y * length
    y = ground - pose.below * card - depth - pose.raised * length
    top = deck._replace(x=x, y=y, angle=deck.angle + pose.angle)
    is_down = pose.below == 0 or (pose.woven and not pose.slopes)
    shadow = top._replace(y=ground) if is_down else None
    # Only the front of a shadow shows, and the rest is not worth blending.
    front = Box(deck.x - 2 * length, ground, 4 * length, deck.height)
    if not pose.slopes:
        return Packet(top, depth, pose.woven, shadow, front)
    xs = accumulate((math.cos(slope) * length / SEGMENTS for slope in pose.slopes), initial=x)
    ys = accumulate((-math.sin(slope) * length / SEGMENTS for slope in pose.slopes), initial=y)
    curve = tuple(zip(xs, ys, strict=True))
    # The two halves shade a side each: where shadows overlapped they would be black.
    side = front._replace(y=ground - STAGE_DROP * length, w=2 * length)
    middle = x + length / 2
    off_centre = (x + curve[-1][0]) / 2 - deck.x
    if abs(off_centre) < 1:
        side, middle = front, deck.x
    elif off_centre > 0:
        side, middle = side._replace(x=deck.x), curve[-1][0] - length / 2
    return Packet(
        top, depth, pose.woven, shadow and shadow._replace(x=middle), side, curve, pose.showing
    )

"""Puts a shuffle on a game's table: in the middle as a showpiece, or briefly where the deck lies.

These are for show. The rules have already shuffled, and the cards are face down.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgui.gui.ui.easing import clamp, ease_in_out, mix, phase
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import CardSpot, Packet
from cardgui.gui.ui.pieces import CARD_THICKNESS
from cardgui.gui.ui.shuffle_motions import overhand, riffle
from cardgui.gui.ui.shuffle_motions.stage import WIDTH_NEEDED, Cue, Stage, stage_in
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.shuffles import DealRandom
from cardgui.model.shuffle_room import mixing
from cardgui.model.shuffle_room.mixing import Mix

TRAVEL_SHARE = 0.1  # of a shuffle's time, for the way to its stage and again for the way home
LARGEST_CARD = 0.56  # of the table's height
BRIEF_HEADROOM = 0.9  # above the middle of the deck, in card heights
SHOWN_RIFFLE = mixing.riffle(DealRandom(7))
SHOWN_OVERHAND = mixing.overhand(DealRandom(7))


class Shuffle(NamedTuple):
    """A shuffle as a game shows it. Its `sound` is all of its `cues` in one."""

    move: Callable[[Stage, Mix, float], list[Packet]]
    result: Mix
    cues: Sequence[Cue]
    seconds: float
    sound: Sound
    is_showpiece: bool = True

    def packets(self, progress: float, home: CardSpot, table: Box) -> list[Packet]:
        """The deck at this moment. `home` is its lowest card, as it lay before."""
        at_home = Stage(home, table, CARD_THICKNESS)
        if not self.is_showpiece:
            return self.move(_clear_of_edges(at_home, progress), self.result, progress)
        stage = _centre_stage(home, table)
        there = min(progress, 1 - progress) / TRAVEL_SHARE
        if there < 1:
            return [at_home.towards(stage, there).squared()]
        return self.move(stage, self.result, phase(progress, TRAVEL_SHARE, 1 - TRAVEL_SHARE))

    def time_of(self, cue: Cue) -> float:
        """When a cue is heard, in seconds from the start."""
        travel = TRAVEL_SHARE if self.is_showpiece else 0
        return mix(travel, 1 - travel, cue.progress) * self.seconds

    def art_needed(self, home: CardSpot, table: Box) -> list[CardSpot]:
        """The cards whose pictures should be made before it starts."""
        return [_centre_stage(home, table).spot._replace(angle=0)] if self.is_showpiece else []


RIFFLE = Shuffle(riffle.riffle, SHOWN_RIFFLE, riffle.RIFFLE_CUES, 3.1, Sound.RIFFLE)
OVERHAND = Shuffle(
    overhand.overhand, SHOWN_OVERHAND, overhand.overhand_cues(SHOWN_OVERHAND), 3.1, Sound.OVERHAND
)
SHOWPIECES = RIFFLE, OVERHAND
BRIEF = Shuffle(
    riffle.brief_riffle,
    SHOWN_RIFFLE,
    riffle.BRIEF_CUES,
    0.5,
    Sound.BRIEF_RIFFLE,
    is_showpiece=False,
)


def _centre_stage(home: CardSpot, table: Box) -> Stage:
    stage = stage_in(table, LARGEST_CARD * table.h)
    return stage._replace(spot=stage.spot._replace(back=home.back))


def _clear_of_edges(stage: Stage, progress: float) -> Stage:
    """A deck near the edge of the table moves in as it is cut, and back as it is squared."""
    home = stage.spot
    room = stage.box.inset(stage.span * WIDTH_NEEDED / 2, 0)
    x = clamp(home.x, room.x, room.right)
    y = max(home.y, room.y + BRIEF_HEADROOM * home.height)
    moved = ease_in_out(clamp(min(progress, 1 - progress) / TRAVEL_SHARE))
    return stage._replace(spot=home._replace(x=mix(home.x, x, moved), y=mix(home.y, y, moved)))

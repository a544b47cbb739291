"""An act is one action of the model, as it is seen and heard."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgui.gui.ui.picture import Packet
from cardgui.gui.ui.shuffle_motions import overhand, riffle, spread, wash
from cardgui.gui.ui.shuffle_motions.stage import Cue, Stage
from cardgui.gui.ui.sounds import Sound
from cardgui.model.shuffle_room.deck import Action, Turn

SECONDS = {
    Action.RIFFLE: 4.0,
    Action.OVERHAND: 4.0,
    Action.FARO: 3.4,
    Action.WASH: 6.5,
    Action.SPREAD: 4.2,
    Action.NEW_DECK: 1.1,
}
GATHERING_SECONDS = 1.4


class Act(NamedTuple):
    """`move` gives the cards on a stage at any progress from 0 to 1."""

    turn: Turn
    move: Callable[[Stage, float], list[Packet]]
    cues: Sequence[Cue]
    seconds: float
    is_gathering: bool = False

    @property
    def ends_spread(self) -> bool:
        """Whether it leaves the cards in a ribbon, and not in a neat deck."""
        return self.turn.action is Action.SPREAD and not self.is_gathering

    def sounds_between(self, one: float, other: float) -> list[Sound]:
        """What is heard on the way from one progress to the other, each sound once."""
        start, end = sorted((one, other))
        return list(dict.fromkeys(cue.sound for cue in self.cues if start < cue.progress <= end))


def act_of(turn: Turn) -> Act:
    """How a turn is shown."""
    seconds = SECONDS[turn.action]
    result = turn.mix
    match turn.action:
        case Action.SPREAD:
            return spreading(turn)
        case Action.NEW_DECK:
            return Act(turn, spread.new_deck, spread.NEW_DECK_CUES, seconds)
        case Action.RIFFLE:
            shuffle = riffle.riffle
            cues: Sequence[Cue] = riffle.RIFFLE_CUES
        case Action.FARO:
            shuffle = riffle.faro
            cues = riffle.FARO_CUES
        case Action.OVERHAND:
            shuffle = overhand.overhand
            cues = overhand.overhand_cues(result)
        case Action.WASH:
            shuffle = wash.wash
            cues = wash.WASH_CUES
    return Act(turn, lambda stage, progress: shuffle(stage, result, progress), cues, seconds)


def spreading(turn: Turn) -> Act:
    """The deck as a turn left it, spread out."""
    cards = turn.after.cards
    runs = turn.after.runs
    return Act(
        turn._replace(action=Action.SPREAD),
        lambda stage, progress: spread.spread(stage, cards, runs, progress),
        spread.SPREAD_CUES,
        SECONDS[Action.SPREAD],
    )


def gathering(ribbon: Act) -> Act:
    """A spread undone, quickly, to make the deck ready for what comes next."""
    return Act(
        ribbon.turn,
        lambda stage, progress: ribbon.move(stage, 1 - progress),
        [Cue(1 - cue.progress, cue.sound) for cue in ribbon.cues],
        GATHERING_SECONDS,
        is_gathering=True,
    )

"""The sounds that a table can ask for. `gui/sound/` makes them."""

from enum import Enum, auto


class Sound(Enum):
    """A sound, by what it is the sound of."""

    # Cards and chips
    SLIDE = auto()
    FLIP = auto()
    CHIPS = auto()
    # The parts of a shuffle
    SNAP = auto()
    PATTER = auto()
    CHOP = auto()
    ZIP = auto()
    SWISH = auto()
    TICK = auto()
    KNOCK = auto()
    UNWRAP = auto()
    # Whole shuffles, made of those parts
    RIFFLE = auto()
    BRIEF_RIFFLE = auto()
    OVERHAND = auto()
    # Results
    POINT = auto()
    POINT_LOST = auto()
    TIE = auto()
    SHINE = auto()
    NOD = auto()
    WIN = auto()
    BIG_WIN = auto()
    LOSS = auto()
    THUD = auto()
    # Coins, each higher than the last, and lives
    COIN_1 = auto()
    COIN_2 = auto()
    COIN_3 = auto()
    COIN_4 = auto()
    COIN_5 = auto()
    HEARTBEAT = auto()

"""The sounds that a table can ask for. `gui/sound/` makes them."""

from enum import Enum, auto


class Sound(Enum):
    # Cards and chips
    SLIDE = auto()
    FLIP = auto()
    CHIPS = auto()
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

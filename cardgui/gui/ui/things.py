"""Things on a table that are neither cards nor chips, and the tips that explain them."""

from enum import Enum, auto
from typing import NamedTuple

from cardgui.gui.ui.geometry import Box


class Thing(Enum):
    """What a Token can be drawn as. Each fills the token's box."""

    COIN = auto()
    HEART = auto()
    LOST_HEART = auto()
    # A forearm from the right. Its mouth goes behind the cards that stick out of it.
    SLEEVE = auto()
    SLEEVE_MOUTH = auto()
    ROYAL_CUFF = auto()
    SPEECH_TAIL = auto()


class Tip(NamedTuple):
    """Text that shows above the button `owner`, whose box is `over`, while that is pointed at."""

    text: str
    owner: str
    over: Box
    is_good_news: bool = False

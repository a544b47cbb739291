"""The four suit marks: their colours, their shapes and their places on a number card."""

import pygame

from cardgui.gui.render.art.svg import render_sprite

SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}

_BLACK = "#171c2e"
_RED = "#bf1e2e"
_BLUE = "#1a5cb8"
_GREEN = "#14703f"
_TWO_COLOURS = {"S": _BLACK, "H": _RED, "D": _RED, "C": _BLACK}
_FOUR_COLOURS = {"S": _BLACK, "H": _RED, "D": _BLUE, "C": _GREEN}

# A place is (across, down) from the centre of the card, where 1 is the outermost column or row.
_Places = tuple[tuple[float, float], ...]
_CENTRE: _Places = ((0, 0),)
_ENDS: _Places = ((0, -1), (0, 1))
_CORNERS: _Places = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX: _Places = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT: _Places = (*_CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3))
LAYOUTS: dict[int, _Places] = {
    2: _ENDS,
    3: _ENDS + _CENTRE,
    4: _CORNERS,
    5: _CORNERS + _CENTRE,
    6: _SIX,
    7: (*_SIX, (0, -1 / 2)),
    8: (*_SIX, (0, -1 / 2), (0, 1 / 2)),
    9: _EIGHT + _CENTRE,
    10: (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}


def suit_colour(suit: str, four_colour: bool = False) -> str:
    """The suit's ink as '#rrggbb'. With four colours, diamonds are blue and clubs green."""
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def render_suit(suit: str, height: int, colour: str) -> pygame.Surface:
    """One pip, centred on a square `height` pixels tall."""
    return render_sprite(f"suits/{SUIT_NAMES[suit]}", (height, height), ink=colour)

"""Card faces, card backs and the icon, each drawn afresh at the size asked for.

Every function returns a new surface with straight alpha and keeps no state, so any thread may
call it. No display or font is needed. Lengths here are shares of the card's height.
"""

import math
from typing import NamedTuple

import pygame

from cardgui.gui.render.art.pips import LAYOUTS, SUIT_NAMES, render_suit, suit_colour
from cardgui.gui.render.art.svg import rasterise, render_sprite
from cardgui.gui.ui.theme import ASPECT, CORNER

IVORY = "#fbf6e9"
_WHITE = "#fefdf9"
_EDGE = "#a39a86"
_CUT_EDGE = "#ece5d3"
_BETWEEN_CARDS = "#c2b9a2"
_EDGE_WIDTH = 0.002

_ACE = 1
_COURTS = {11: "jack", 12: "queen", 13: "king"}
_RANK_NAMES = {_ACE: "ace", **{rank: str(rank) for rank in LAYOUTS}, **_COURTS}

_PIP = 0.154
_PIP_COLUMN = 0.128  # from the centre of the card to the outermost pips
_PIP_ROW = 0.33
_ACE_PIP = 0.3


class _Index(NamedTuple):
    """The centres and sizes of a rank and the pip beneath it. `middle` is their x."""

    middle: float
    rank_y: float
    rank_width: float
    rank_height: float
    pip_y: float
    pip: float


_INDEX = _Index(0.082, rank_y=0.097, rank_width=0.118, rank_height=0.128, pip_y=0.204, pip=0.08)
_LARGE_INDEX = _Index(0.116, rank_y=0.145, rank_width=0.2, rank_height=0.23, pip_y=0.345, pip=0.15)
_LARGE_CORNER_PIP = 0.22
_LARGE_CORNER_PIP_AT = (0.56, 0.143)
_LARGE_PIP = 0.44
_LARGE_PIP_AT = (ASPECT / 2, 0.7)
_PORTRAIT_ZOOM = 1.22
_PORTRAIT_CROP = (0.165, 0.041, 0.503, 0.425)  # left, top, width and height on the court
_PORTRAIT_FOOT = 0.955
_PORTRAIT_BORDER = 0.005


def card_size(height: int) -> tuple[int, int]:
    """The width and height, in pixels, of a card this tall."""
    return round(height * ASPECT), height


def render_face(
    rank: int, suit: str, height: int, four_colour: bool = False, large_index: bool = False
) -> pygame.Surface:
    """The face of a card. `rank` is 1 (ace) to 13 (king) and `suit` is S, H, D or C."""
    colour = suit_colour(suit, four_colour)
    card = _blank(height, IVORY)
    if large_index:
        _draw_large_face(card, rank, suit, colour)
        return card
    if rank in _COURTS:
        _draw_both_ways(card, _upper_half(_court_sprite(rank, suit), height))
    elif rank == _ACE:
        _draw_ace(card, suit, colour)
    else:
        _draw_pips(card, rank, suit, colour)
    _draw_both_ways(card, _render_index(rank, suit, colour, height, _INDEX))
    return card


def render_back(name: str, height: int) -> pygame.Surface:
    """The back called `name`, one of BACKS."""
    card = _blank(height, _WHITE)
    _draw_both_ways(card, _upper_half(f"backs/{name}", height))
    return card


def render_buried(height: int) -> pygame.Surface:
    """A card inside a deck, of which only the cut edge shows. It is plain, and in the shade."""
    return _blank(height, _CUT_EDGE, _BETWEEN_CARDS)


def render_icon(size: int) -> pygame.Surface:
    """The app's icon, `size` pixels square."""
    return render_sprite("icon", (size, size))


def _blank(height: int, paper: str, rim: str = _EDGE) -> pygame.Surface:
    """An empty card. Only a corner is rasterised, since plain fills are many times quicker."""
    edge = max(1, round(height * _EDGE_WIDTH))
    card = pygame.Surface(card_size(height), pygame.SRCALPHA)
    bounds = card.get_rect()
    card.fill(paper)
    pygame.draw.rect(card, rim, bounds, edge)

    radius = max(edge, height * CORNER)
    side = math.ceil(radius)
    extent = f'width="{height}" height="{height}"'
    corner = rasterise(
        f'<rect {extent} rx="{radius:f}" fill="{rim}"/>'
        f'<rect x="{edge}" y="{edge}" {extent} rx="{radius - edge:f}" fill="{paper}"/>',
        (side, side),
    )
    for left in (0, bounds.width - side):
        for top in (0, height - side):
            card.fill((0, 0, 0, 0), (left, top, side, side))
            card.blit(pygame.transform.flip(corner, left > 0, top > 0), (left, top))
    return card


def _court_sprite(rank: int, suit: str) -> str:
    return f"courts/{_COURTS[rank]}-of-{SUIT_NAMES[suit]}"


def _upper_half(sprite: str, height: int) -> pygame.Surface:
    return render_sprite(sprite, card_size(height), rows=math.ceil(height / 2))


def _turned(picture: pygame.Surface) -> pygame.Surface:
    return pygame.transform.flip(picture, True, True)


def _draw_both_ways(card: pygame.Surface, picture: pygame.Surface) -> None:
    """Put `picture` in the top left corner, and upside down in the bottom right."""
    card.blit(picture, (0, 0))
    # A card of odd height has a middle row, which must not be inked twice.
    rows = min(picture.height, card.height // 2)
    lower = _turned(picture.subsurface((0, 0, picture.width, rows)))
    card.blit(lower, lower.get_rect(bottomright=card.get_size()))


def _draw_centred(target: pygame.Surface, picture: pygame.Surface, x: float, y: float) -> None:
    target.blit(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))


def _draw_ace(card: pygame.Surface, suit: str, colour: str) -> None:
    if suit == "S":
        card.blit(render_sprite("ace-of-spades", card.get_size()), (0, 0))
        return
    _draw_both_ways(card, _upper_half("ace-halo", card.height))
    pip = render_suit(suit, round(card.height * _ACE_PIP), colour)
    _draw_centred(card, pip, card.width / 2, card.height / 2)


def _draw_pips(card: pygame.Surface, rank: int, suit: str, colour: str) -> None:
    size = round(card.height * _PIP)
    size += (card.width - size) % 2  # so that the middle column is exactly central
    pip = render_suit(suit, size, colour)
    inverted = _turned(pip)
    spare_x = card.width - pip.width
    spare_y = card.height - pip.height
    for across, down in LAYOUTS[rank]:
        # Measuring in from the nearer edges rounds opposite pips alike.
        x = round(spare_x / 2 - abs(across) * _PIP_COLUMN * card.height)
        y = round(spare_y / 2 - abs(down) * _PIP_ROW * card.height)
        place = (spare_x - x if across > 0 else x, spare_y - y if down > 0 else y)
        card.blit(inverted if down > 0 else pip, place)


def _draw_large_face(card: pygame.Surface, rank: int, suit: str, colour: str) -> None:
    """The low-vision face. It reads one way up, which leaves room for everything to be big."""
    height = card.height
    card.blit(_render_index(rank, suit, colour, height, _LARGE_INDEX), (0, 0))
    pips = [(_LARGE_CORNER_PIP, _LARGE_CORNER_PIP_AT)]
    if rank in _COURTS:
        _draw_portrait(card, rank, suit, colour)
    else:
        pips.append((_LARGE_PIP, _LARGE_PIP_AT))
    for size, (x, y) in pips:
        _draw_centred(card, render_suit(suit, round(height * size), colour), x * height, y * height)


def _draw_portrait(card: pygame.Surface, rank: int, suit: str, colour: str) -> None:
    """A court's head and shoulders, enlarged and framed at the foot of the card."""
    zoomed = round(card.height * _PORTRAIT_ZOOM)
    crop = pygame.Rect([round(share * zoomed) for share in _PORTRAIT_CROP])
    place = crop.move_to(centerx=card.width // 2, bottom=round(card.height * _PORTRAIT_FOOT))
    card.blit(_upper_half(_court_sprite(rank, suit), zoomed), place, crop)
    pygame.draw.rect(card, colour, place, math.ceil(card.height * _PORTRAIT_BORDER))


def _render_index(rank: int, suit: str, colour: str, height: int, index: _Index) -> pygame.Surface:
    """The card's top left corner: the rank, with a pip beneath it."""
    label_size = (round(index.rank_width * height), round(index.rank_height * height))
    label = render_sprite(f"ranks/{_RANK_NAMES[rank]}", label_size, ink=colour)
    pip = render_suit(suit, round(index.pip * height), colour)
    middle = index.middle * height
    size = (math.ceil(2 * middle), math.ceil((index.pip_y + index.pip) * height))
    corner = pygame.Surface(size, pygame.SRCALPHA)
    _draw_centred(corner, label, middle, index.rank_y * height)
    _draw_centred(corner, pip, middle, index.pip_y * height)
    return corner

"""The shoe: a wooden box, seen from above, that the cards slide out of at the front."""

import math
from collections.abc import Hashable

from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import CardSpot, Picture, Prop
from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.games.blackjack.house import FEWEST_CARDS
from cardgui.model.games.blackjack.rules import BlackjackView

# The drawing's own measurements. The card that comes next lies at the front, under a plate.
WIDTH = 124
HEIGHT = 236
WALL = 12
CARD_HEIGHT = 132
CARD_TOP = 96
BACK_OF_WELL = 26  # Behind this is room for the wedge that pushes the cards forward.
EDGES = 28  # So many lines stand for a full shoe.
NEXT_CARDS = 4  # A round's first cards can be in the air at once.
PILE_LAYERS = 26

_WOOD = """<defs>
<linearGradient id="wood" gradientUnits="userSpaceOnUse" x1="0" y1="90" x2="124" y2="130">
<stop offset="0" stop-color="#8a5430"/><stop offset="0.45" stop-color="#63371c"/>
<stop offset="1" stop-color="#45240f"/></linearGradient></defs>"""
_BODY = f"""{_WOOD}
<rect x="3" y="6" width="120" height="229" rx="13" fill="#000000" opacity="0.3"/>
<rect x="1" y="1" width="122" height="229" rx="11" fill="url(#wood)" stroke="#2a1408"/>
<rect x="4" y="4" width="116" height="223" rx="8" fill="none" stroke="#c99a62" opacity="0.45"/>
<rect x="{WALL}" y="{WALL}" width="100" height="216" rx="4" fill="#1c0e06"/>"""
# The plate has an arch cut out of it, for the dealer's finger.
_PLATE = f"""{_WOOD}
<path d="M8 92 H116 V229 H98 V168 A36 36 0 0 0 26 168 V229 H8 Z" fill="url(#wood)"
stroke="#2a1408"/>
<path d="M101 229 V168 A39 39 0 0 0 23 168 V229" fill="none" stroke="#eecb7e" stroke-width="2"/>
<rect x="8" y="91" width="108" height="7" rx="2" fill="#d9b25f" stroke="#7a5a1c"/>
<path d="M62 105 L68 113 L62 121 L56 113 Z" fill="#eecb7e"/>"""


def add_shoe(picture: Picture, view: BlackjackView, room: Box) -> None:
    """The shoe with its cards in it. Their edges dwindle, until the red cut card comes up."""
    box = _fitted(room)
    scale = box.h / HEIGHT
    picture.add(Prop(_BODY + _edges(view), (WIDTH, HEIGHT), box))
    y = box.y + (CARD_TOP + CARD_HEIGHT / 2) * scale
    for z, key in enumerate(_keys(view)):
        picture.add(CardSpot(key, None, box.cx, y, CARD_HEIGHT * scale, "deck", z))
    picture.add(Prop(_PLATE, (WIDTH, HEIGHT), box, covers_cards=True))


def add_empty_shoe(picture: Picture, view: BlackjackView, room: Box, beside: Box) -> None:
    """For the shuffle, the cards lie on the table."""
    box = _fitted(room)
    picture.add(Prop(_BODY + _PLATE, (WIDTH, HEIGHT), box))
    height = CARD_HEIGHT * box.h / HEIGHT
    for z, key in enumerate(_keys(view)):
        rise = z * height * pieces.CARD_THICKNESS * DECK_SIZE / PILE_LAYERS
        picture.add(CardSpot(key, None, beside.cx, beside.cy - rise, height, "deck", z))


def _keys(view: BlackjackView) -> list[Hashable]:
    """From the bottom up: a few layers that stand for most of the cards, and then the next ones."""
    layers = [("shoe", layer) for layer in range(PILE_LAYERS - NEXT_CARDS)]
    return [*layers, *reversed(view.shoe[:NEXT_CARDS])]


def _fitted(room: Box) -> Box:
    height = min(room.h, (room.w - theme.TINY) * HEIGHT / WIDTH)
    return room.at_most(height * WIDTH / HEIGHT, height)


def _edges(view: BlackjackView) -> str:
    """The cards that stand behind the front one, the cut card among them, and the wedge."""
    full = view.house.decks * DECK_SIZE
    pitch = (CARD_TOP - BACK_OF_WELL) / EDGES
    count = math.ceil(EDGES * len(view.shoe) / full)
    before_the_cut = count - round(EDGES * FEWEST_CARDS[view.house.decks] / full)
    shapes = []
    for edge in range(count):
        paper = "#c8283a" if edge == before_the_cut else "#f3edde"
        y = CARD_TOP - (edge + 1) * pitch
        shapes.append(
            f'<rect x="15" y="{y}" width="94" height="{pitch}" rx="1" fill="{paper}" '
            'stroke="#8d846e" stroke-width="0.5"/>'
        )
    back = CARD_TOP - count * pitch
    shapes.append(f'<rect x="16" y="{back - 13}" width="92" height="13" rx="3" fill="#96612f"/>')
    shapes.append(f'<rect x="38" y="{back - 9}" width="48" height="5" rx="2" fill="#d9b25f"/>')
    return "".join(shapes)

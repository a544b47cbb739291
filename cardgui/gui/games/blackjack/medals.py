"""The picture of a medal on its ribbon."""

import math
from typing import NamedTuple

from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Prop
from cardgui.model.games.blackjack.review import Medal

SIZE = 100, 130
CENTRE = 50, 86
STAR_POINTS = 5
STAR_REACH = 22
STAR_WAIST = 9


class Metal(NamedTuple):
    """A medal's colours, from the light to the shade."""

    bright: str
    plain: str
    dark: str


METALS = {
    Medal.GOLD: Metal("#fff0b8", "#e6b94d", "#94660f"),
    Medal.SILVER: Metal("#ffffff", "#c3c9d1", "#6c7480"),
    Medal.BRONZE: Metal("#f3c9a0", "#c07a40", "#6f3d18"),
}
_RIBBON = """
<path d="M14 0 H40 L64 52 H38 Z" fill="#8d1824"/>
<path d="M24 0 H30 L54 52 H48 Z" fill="#d9d2bf"/>
<path d="M86 0 H60 L36 52 H62 Z" fill="#b7202f"/>
<path d="M76 0 H70 L46 52 H52 Z" fill="#fbf6e9"/>"""


def medal_prop(medal: Medal | None, room: Box) -> Prop:
    """The medal, as large as fits. With none, the empty place where one would hang."""
    height = min(room.h, room.w * SIZE[1] / SIZE[0])
    box = room.at_most(height * SIZE[0] / SIZE[1], height)
    return Prop(_shapes(METALS[medal]) if medal else _empty_place(), SIZE, box)


def _shapes(metal: Metal) -> str:
    return f"""{_RIBBON}
<defs>
<linearGradient id="shine" gradientUnits="userSpaceOnUse" x1="20" y1="56" x2="80" y2="116">
<stop offset="0" stop-color="{metal.bright}"/><stop offset="0.5" stop-color="{metal.plain}"/>
<stop offset="1" stop-color="{metal.dark}"/></linearGradient></defs>
<circle cx="51" cy="89" r="40" fill="#000000" opacity="0.3"/>
<circle cx="50" cy="86" r="40" fill="url(#shine)" stroke="{metal.dark}"/>
<circle cx="50" cy="86" r="31" fill="{metal.plain}" stroke="{metal.dark}" stroke-width="1.5"/>
<polygon points="{_star()}" fill="{metal.bright}" stroke="{metal.dark}"/>"""


def _empty_place() -> str:
    line = 'fill="none" stroke="#a9a48f" stroke-width="1.5"'
    return f"""<path d="M24 8 L42 47 M76 8 L58 47" {line} stroke-dasharray="4 4"/>
<circle cx="50" cy="86" r="39" {line} stroke-dasharray="4 4"/>
<polygon points="{_star()}" {line}/>"""


def _star() -> str:
    corners = []
    for corner in range(2 * STAR_POINTS):
        reach = STAR_WAIST if corner % 2 else STAR_REACH
        turn = math.pi * corner / STAR_POINTS
        x = CENTRE[0] + reach * math.sin(turn)
        y = CENTRE[1] - reach * math.cos(turn)
        corners.append(f"{x:.1f},{y:.1f}")
    return " ".join(corners)

"""The one palette, spacing scale and type scale. Lengths are in canvas units."""

from typing import NamedTuple

Colour = tuple[int, int, int, int]

IVORY: Colour = (251, 246, 233, 255)
MUTED: Colour = (214, 214, 200, 255)
BRASS: Colour = (238, 203, 126, 255)
WARNING: Colour = (255, 178, 160, 255)
INK: Colour = (32, 26, 20, 255)
CLEAR: Colour = (0, 0, 0, 0)
SHADE: Colour = (0, 0, 0, 58)
DEEP_SHADE: Colour = (0, 0, 0, 110)
SCRIM: Colour = (0, 0, 0, 130)
HAIRLINE: Colour = (251, 246, 233, 40)
RIM: Colour = (251, 246, 233, 88)
BRASS_RIM: Colour = (238, 203, 126, 120)
# These are the same on every table.
PAPER: Colour = (252, 247, 234, 255)
PRINT: Colour = (30, 24, 18, 255)
ALARM: Colour = (176, 32, 36, 255)
TOKEN_BACK: Colour = (30, 42, 74, 255)


class Felt(NamedTuple):
    """A table colour: under the lamp, in the corners, and for a dialog's sheet.

    Scenes name the colours above, and a table may have other `inks` to paint in their place.
    """

    lit: Colour
    dark: Colour
    sheet: Colour
    inks: tuple[tuple[Colour, Colour], ...] = ()


DARK_ON_LIGHT = {
    IVORY: (16, 16, 20, 255),
    MUTED: (58, 58, 64, 255),
    BRASS: (16, 62, 140, 255),
    WARNING: (164, 16, 24, 255),
    INK: (255, 255, 255, 255),
    SHADE: (0, 0, 0, 10),
    DEEP_SHADE: (255, 255, 255, 255),
    HAIRLINE: (0, 0, 0, 90),
    RIM: (0, 0, 0, 170),
    BRASS_RIM: (16, 62, 140, 170),
    TOKEN_BACK: (70, 70, 76, 255),
}


FELTS = {
    "green": Felt((22, 92, 64, 255), (5, 34, 24, 255), (12, 48, 35, 255)),
    "blue": Felt((32, 76, 122, 255), (8, 22, 44, 255), (16, 36, 64, 255)),
    "wine": Felt((118, 34, 48, 255), (38, 8, 16, 255), (58, 17, 26, 255)),
    "slate": Felt((70, 76, 84, 255), (18, 20, 24, 255), (34, 37, 43, 255)),
    "light": Felt(
        (250, 250, 250, 255), (234, 234, 236, 255), (244, 244, 245, 255), (*DARK_ON_LIGHT.items(),)
    ),
}
BACKS = ("sunburst", "peacock", "lattice")


def felt_named(name: str) -> Felt:
    """The table colour of this name, or green if there is none."""
    return FELTS.get(name, FELTS["green"])


TINY = 4
SMALL = 8
GAP = 16
MARGIN = 24
WIDE = 32
RADIUS = 12
THIN = 1
THICK = 3

# A card's width and its corners' radius, as shares of its height.
ASPECT = 0.71
CORNER = 0.045
# A chip as it is seen, and its edge, as shares of its width.
CHIP_HEIGHT = 0.8
CHIP_EDGE = 0.1

LINE_HEIGHT = 30
TOOL_HEIGHT = 42
ACTION_HEIGHT = 54


class Type(NamedTuple):
    """A style of lettering: one of the typefaces in `resources.FONTS`, and its size in units."""

    typeface: str
    size: float


DISPLAY = Type("serif", 64)
FIGURE = Type("serif", 56)
HEADLINE = Type("serif", 36)
HEADING = Type("serif", 27)
PROMPT = Type("sans", 23)
STRONG = Type("sans-bold", 21)
BODY = Type("sans", 19)
CONTROL = Type("sans-bold", 18)
CAPTION = Type("sans", 17)
KEYCAP = Type("sans-bold", 14)

LARGE_TEXT_SCALE = 1.25

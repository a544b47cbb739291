"""The things on this table that are not cards, as SVG shapes that are all 100 high."""

from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Prop

HEIGHT = 100
_DOWNWARDS = f'gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{HEIGHT}"'


def prop(shapes: str, box: Box, covers_cards: bool = False) -> Prop:
    """A drawing as high as its box. Whatever is too long for the box is cut off."""
    return Prop(shapes, (HEIGHT * box.w / box.h, HEIGHT), box, covers_cards)


def _shading(name: str, *colours: str) -> str:
    """A gradient from top to bottom, through these colours."""
    stops = "".join(
        f'<stop offset="{i / (len(colours) - 1):f}" stop-color="{colour}"/>'
        for i, colour in enumerate(colours)
    )
    return f'<linearGradient id="{name}" {_DOWNWARDS}>{stops}</linearGradient>'


_HEART = (
    "M50 92C22 70 5 53 5 33C5 18 16 8 29 8C38 8 46 13 50 22"
    "C54 13 62 8 71 8C84 8 95 18 95 33C95 53 78 70 50 92Z"
)
_GOLD = _shading("gold", "#fff0bd", "#e9c064", "#b9852c")
_ERMINE = "".join(f'<path d="M{x} 30l7 24l-7 9l-7-9Z" fill="#1d1a20"/>' for x in range(50, 400, 75))

COIN = f"""{_GOLD}
        <circle cx="50" cy="54" r="45" fill="#6e4a12"/>
        <circle cx="50" cy="47" r="45" fill="url(#gold)"/>
        <circle cx="50" cy="47" r="36" fill="none" stroke="#9a6c1e" stroke-width="3"/>
        <path d="M30 63L26 35L40 46L50 27L60 46L74 35L70 63Z" fill="#8a5d15"/>"""
HEART = f"""{_shading("glass", "#f4606a", "#cf1f35", "#8a0c20")}
        <path d="{_HEART}" transform="translate(0 6)" fill="#000" opacity="0.35"/>
        <path d="{_HEART}" fill="url(#glass)" stroke="#eecb7e" stroke-width="4"/>
        <path d="M17 34C17 24 24 18 32 20" fill="none" stroke="#fff" opacity="0.75"
            stroke-width="6" stroke-linecap="round"/>"""
LOST_HEART = f"""<path d="{_HEART}" fill="#000" fill-opacity="0.25"
        stroke="#b9ab86" stroke-opacity="0.6" stroke-width="3"/>"""
# A forearm from the right, longer than any box. Its mouth goes behind the cards.
SLEEVE_MOUTH = """<ellipse cx="9" cy="50" rx="8" ry="44" fill="#3a3630"
        stroke="#e4dcc6" stroke-width="1.4"/>"""
SLEEVE = f"""{_GOLD}
        {_shading("linen", "#d8d0ba", "#fffdf6", "#fbf6e9", "#e6dfcb", "#aaa18a")}
        {_shading("cloth", "#171a2b", "#3b4266", "#272c47", "#191c2f", "#0b0c16")}
        <path d="M9 8Q19 8 19 53T9 97L44 100H2000V8Z" fill="#000" opacity="0.25"/>
        <path d="M9 6C14 12 14 88 9 94L30 94V6Z" fill="#000" opacity="0.22"/>
        <path d="M9 5.5C20 8 20 92 9 94.5L46 96V4Z" fill="url(#linen)" stroke="#6d6552"
            stroke-width="0.8"/>
        <path d="M13 7C23 12 23 88 13 93" fill="none" stroke="#a79d84" stroke-width="0.5"
            stroke-dasharray="1.6 1.4"/>
        <path d="M34 2C45 8 45 92 34 98L2000 100V0Z" fill="url(#cloth)"/>
        <path d="M34 2C45 8 45 92 34 98" fill="none" stroke="#c9a557" stroke-width="1.2"/>
        <path d="M70 3Q82 26 74 52M96 97Q108 76 102 50" fill="none" stroke="#000"
            opacity="0.25" stroke-width="2" stroke-linecap="round"/>
        <circle cx="30" cy="66" r="6" fill="#000" opacity="0.25"/>
        <circle cx="29.5" cy="65" r="6" fill="url(#gold)" stroke="#8a5d15" stroke-width="0.6"/>
        <path d="M29.5 61l3 4l-3 4l-3-4Z" fill="#b7202f"/>
        <circle cx="50" cy="80" r="2.8" fill="url(#gold)"/>
        <circle cx="58" cy="80.5" r="2.8" fill="url(#gold)"/>
        <circle cx="66" cy="81" r="2.8" fill="url(#gold)"/>"""
ROYAL_CUFF = f"""{_shading("fur", "#ffffff", "#f3ecda", "#c9c0a8")}
        <path d="M14 60H386L372 98H28Z" fill="#8f1626" stroke="#eecb7e" stroke-width="4"/>
        <rect x="2" y="14" width="396" height="62" rx="28" fill="url(#fur)" stroke="#6d6552"
            stroke-width="3"/>{_ERMINE}"""
SPEECH_TAIL = '<path d="M0 100Q45 70 50 0Q70 70 100 100Z" fill="#fcf7ea"/>'
BIN = """<circle cx="50" cy="50" r="47" fill="#1d2a26" stroke="#b9ab86" stroke-width="5"/>
        <path d="M33 41H67L63 75H37Z M27 30H43V24H57V30H73V36H27Z" fill="#fcf7ea"/>"""
CROWN = f"""{_GOLD}<path d="M16 80L8 26L32 46L50 14L68 46L92 26L84 80Z" fill="url(#gold)"
        stroke="#8a5d15" stroke-width="4" stroke-linejoin="round"/>"""
CROSS = """<path d="M15 15L85 85M85 15L15 85" stroke="#f4606a" stroke-width="20"
        stroke-linecap="round"/>"""

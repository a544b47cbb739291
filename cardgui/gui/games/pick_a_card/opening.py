"""Pick A Card's opening screen: how to play, and the choice of stack or queue."""

from cardgui.gui.games.pick_a_card.places import KEY_HEIGHT, ROOMY_FROM
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import (
    Button,
    CardSpot,
    Keycap,
    Label,
    Line,
    Look,
    Picture,
    Pip,
    Reading,
)
from cardgui.model.games.pick_a_card.draw_pile import STACK
from cardgui.model.games.pick_a_card.values import SUIT_VALUES
from cardgui.words.dialogs import HOW_TO_PLAY
from cardgui.words.games.pick_a_card import play as words

ROOMY_TEXT_HEIGHT = 236
NARROW_TEXT_HEIGHT = 320
TEXT_WIDTH = 720
TILES_WIDTH = 860
SUITS_WIDTH = 400
TILES_HEIGHT = 290
SUIT_PIP = 22
EMBLEM_CARDS = 4
# These are shares of the emblem's card height.
STACK_STEP = 0.06
QUEUE_STEP = 0.3
ARROW_LENGTH = 0.45
ARROW_GAP = 0.5


def add_opening(picture: Picture, area: Box, deck: Box, rules: str) -> None:
    """Add a tile for each version, under the `rules`."""
    is_roomy = area.w >= ROOMY_FROM
    text_height = ROOMY_TEXT_HEIGHT if is_roomy else NARROW_TEXT_HEIGHT
    text, tiles = area.cut_top(max(text_height, deck.bottom - area.y), theme.GAP)
    deck_width = deck.right - area.x + theme.GAP
    if is_roomy:
        text = text.inset(deck_width, 0).at_most(TEXT_WIDTH, ROOMY_TEXT_HEIGHT)
        heading, text = text.cut_top(theme.ACTION_HEIGHT)
    else:
        heading, text = text.cut_top(deck.bottom - area.y)
        heading = heading.inset(deck_width, 0)
    picture.add(Label(HOW_TO_PLAY(), heading, theme.HEADING, theme.BRASS))
    add_rules(picture, text, rules, is_roomy)
    both = tiles.at_most(TILES_WIDTH, TILES_HEIGHT).columns(2, theme.GAP)
    for version, tile in zip(words.VERSIONS, both, strict=True):
        _add_version(picture, version, tile, with_emblem=is_roomy)


def add_rules(picture: Picture, box: Box, rules: str, is_roomy: bool = True) -> None:
    """Add the rules, and what the cards are worth."""
    suits, text = box.cut_bottom(theme.TOOL_HEIGHT)
    values, text = text.cut_bottom(theme.TOOL_HEIGHT if is_roomy else theme.ACTION_HEIGHT)
    picture.add(
        Label(rules, text, theme.PROMPT if is_roomy else theme.BODY),
        Label(words.VALUES(), values, theme.BODY, theme.MUTED),
    )
    _add_suit_values(picture, suits.at_most(SUITS_WIDTH))


def _add_suit_values(picture: Picture, box: Box) -> None:
    entries = tuple(words.suit_value(suit) for suit in SUIT_VALUES)
    picture.add(Reading(words.SUIT_VALUES_NAME(), entries, box))
    for (suit, value), cell in zip(SUIT_VALUES.items(), box.columns(len(entries)), strict=True):
        pip, number = cell.at_most(3 * SUIT_PIP).cut_left(SUIT_PIP)
        picture.add(Pip(suit, pip.cx, pip.cy, SUIT_PIP))
        picture.add(Label(f"+{value}", number, theme.STRONG, spoken=False))


def _add_version(picture: Picture, version: str, tile: Box, with_emblem: bool) -> None:
    told = words.VERSIONS[version]
    name = told.name()
    move = f"version {version}"
    meaning = told.meaning()
    picture.add(Button(move, name, (version,), move=move, look=Look.AREA, detail=meaning, box=tile))
    key, rest = tile.inset(theme.SMALL).cut_bottom(KEY_HEIGHT)
    title, rest = rest.cut_top(theme.TOOL_HEIGHT + theme.TINY)
    if with_emblem:
        rest, emblem = rest.cut_bottom(2 * theme.LINE_HEIGHT)
        _add_emblem(picture, version, move, emblem.inset(theme.SMALL))
    picture.add(
        Label(name, title, theme.HEADLINE, theme.BRASS, spoken=False),
        Label(meaning, rest, spoken=False),
        Keycap(version, key.cx, key.cy, owner=move),
    )


def _add_emblem(picture: Picture, version: str, owner: str, box: Box) -> None:
    """A pile with both arrows at its top, or a line of cards with one at each end."""
    is_stack = version == STACK
    height = box.h / (1 + (EMBLEM_CARDS - 1) * STACK_STEP) if is_stack else box.h
    for i in range(EMBLEM_CARDS):
        from_middle = (i - (EMBLEM_CARDS - 1) / 2) * height
        x = box.cx if is_stack else box.cx + from_middle * QUEUE_STEP
        y = box.cy - from_middle * STACK_STEP if is_stack else box.cy
        picture.add(CardSpot((owner, i), None, x, y, height, z=i, owner=owner))
    overhang = 0 if is_stack else (EMBLEM_CARDS - 1) / 2 * QUEUE_STEP
    near = height * (ARROW_GAP + overhang)
    far = near + height * ARROW_LENGTH

    def add_arrow(start: float, end: float, y: float) -> None:
        picture.add(Line(((box.cx + start, y), (box.cx + end, y)), theme.BRASS, arrow=True))

    if is_stack:
        add_arrow(far, near, box.y + theme.SMALL)
        add_arrow(near, far, box.y + theme.WIDE)
    else:
        add_arrow(-far, -near, box.cy)  # As on the table, the front is on the right.
        add_arrow(near, far, box.cy)

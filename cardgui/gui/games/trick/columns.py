"""Three columns and the packet they are gathered into, for the trick and its lessons."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from cardgui.gui.playback.table import IN_A_RUN
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box, Canvas, spread
from cardgui.gui.ui.picture import Button, CardSpot, Keycap, Label, Look, Picture, Reading
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.theme import ASPECT
from cardgui.gui.ui.widgets import keycap_size, text_width
from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.core.steps import Kind, TaggedCard
from cardgui.model.games.trick.columns import COLUMNS, ColumnKind, Spread
from cardgui.words import common
from cardgui.words.games.trick import lessons
from cardgui.words.games.trick import play as words

ROOMY_FROM = 800
SIDE = 170
NARROW_FOOT = 84
TALL_FOOT = 140
HEADER = 42
NUMBERS_HEIGHT = 26
TALLEST_FAN = 260
CLEAR_BY = 2  # places, between the numbers of a crowded fan
REST_DIMMED = 0.75
# These are shares of a card's height.
COLUMN_STEP = 0.27
FOLDED_STEP = 0.012
NAMED_RAISE = 0.1
NAMED_HOVER = 0.42
FAN_STEP = 0.3
COLUMN_MARGIN = 0.2

PACKET_Z = DECK_SIZE
COLUMN_Z = 2 * DECK_SIZE

FOLD = Motion(0.25, gap=0.08, sound=Sound.SLIDE)
GATHER = Motion(0.4, gap=-0.12, stagger=0.25, sound=Sound.SLIDE)
LAST_GATHER = GATHER._replace(gap=0.4)
SWEEP = Motion(0.34, sound=Sound.SLIDE)
TURN_OVER = Motion(0.55, gap=0.15, stagger=0.5, sound=Sound.FLIP)
REVEAL = Motion(0.9, sound=Sound.FLIP)
FIRST_DEAL = IN_A_RUN._replace(seconds=0.36, gap=-0.29)


class Places(NamedTuple):
    """A box for each thing on the table. `fan` is for the packet; a small table has no `note`."""

    card_height: float
    columns: list[Box]
    deck: Box
    round: Box
    note: Box | None
    fan: Box
    numbers: Box


def has_sides(area: Box) -> bool:
    """Whether there is room to spare to the left and right of the cards."""
    return area.w >= ROOMY_FROM and not area.is_tall


def places(area: Box, spread: Spread) -> Places:
    """Share the area out. The deck and the note go beside the columns, or else beneath them."""
    is_roomy = has_sides(area)
    if is_roomy:
        left, middle = area.cut_left(SIDE, theme.GAP)
        right, middle = middle.cut_right(SIDE, theme.GAP)
        numbers, above = area.cut_bottom(NUMBERS_HEIGHT, theme.TINY)
    else:
        foot, middle = area.cut_bottom(TALL_FOOT if area.is_tall else NARROW_FOOT, theme.SMALL)
        numbers, above = middle.cut_bottom(NUMBERS_HEIGHT, theme.TINY)

    length = 1 + (spread.column_length - 1) * COLUMN_STEP
    slot = middle.columns(len(COLUMNS), theme.SMALL)[0].inset(theme.SMALL)
    height = min((middle.h - HEADER - theme.GAP) / length, slot.w / ASPECT)
    widest = len(COLUMNS) * height * (ASPECT + 2 * COLUMN_MARGIN)
    block = middle.at_most(widest, HEADER + height * length + theme.GAP)
    columns = block.columns(len(COLUMNS), theme.GAP if is_roomy else theme.SMALL)
    fan = above.cut_bottom(min(height, TALLEST_FAN)).strip.inset(theme.SMALL, 0)

    note: Box | None = None
    if is_roomy:
        deck_height = min(height, pieces.tallest_card(left))
        deck = pieces.card_box(left.cx, block.y + HEADER + deck_height / 2, deck_height)
        beside = Box(right.x, block.y, right.w, fan.y - block.y - theme.SMALL)
        caption, note = beside.cut_top(HEADER)
    else:
        corner, caption = foot.cut_left(foot.h, theme.SMALL)
        deck = pieces.card_box(corner.cx, corner.cy, corner.h - theme.SMALL)
        if area.is_tall:
            caption, note = caption.cut_left(SIDE, theme.GAP)
    return Places(height, columns, deck, caption, note, fan, numbers)


def add_surroundings(
    picture: Picture, at: Places, deck: Sequence[TaggedCard], spread: Spread, note: str
) -> None:
    """Add the unused deck, the round's name and, if there is room, the note."""
    picture.extend(pieces.pile(deck, "deck", at.deck))
    picture.add(Label(words.round_name(spread), at.round, theme.HEADING, theme.BRASS, pop="round"))
    if at.note:
        picture.add(Label(note, at.note, valign=0))


def add_steering(picture: Picture, box: Box, spread: Spread) -> None:
    """The number in base 3, with this round's digit lit."""
    lines = lessons.steering(spread)
    rows = box.cut_top(min(box.h, len(lines) * theme.LINE_HEIGHT)).strip.rows(len(lines))
    for round, (line, row) in enumerate(zip(lines, rows, strict=True)):
        if round == spread.round:
            type = theme.STRONG
            ink = theme.BRASS
        else:
            type = theme.BODY
            ink = theme.IVORY
        picture.add(Label(line, row, type, ink, spoken=False))
    picture.add(Reading(lessons.STEERING(), tuple(lines), box))


def add_columns(
    picture: Picture, at: Places, spread: Spread, canvas: Canvas, *, folded: bool, can_press: bool
) -> None:
    """Add the three columns, each as a button. `folded` closes each one up into a pile."""
    height = at.card_height
    step = height * (FOLDED_STEP if folded else COLUMN_STEP)
    for number, box, cards in zip(COLUMNS, at.columns, spread.columns, strict=True):
        if folded and not cards:
            continue
        name = f"column {number}"
        if folded:
            box = box._replace(h=HEADER + height + spread.column_length * step + theme.SMALL)
        label = words.COLUMN(number=number)
        button = Button(name, label, (str(number),), move=name, look=Look.AREA, box=box)
        button = button._replace(enabled=can_press, checked=number == spread.named)
        # Were the cards part of its name, a reader would repeat the focused column after each deal.
        picture.add(button, Reading(label, common.card_names(cards), box))
        _add_header(picture, button, canvas)
        for row, card in enumerate(cards):
            y = box.y + HEADER + height / 2 + row * step
            picture.add(
                CardSpot(card.tag, card.face, box.cx, y, height, name, COLUMN_Z + row, owner=name)
            )


def _add_header(picture: Picture, button: Button, canvas: Canvas) -> None:
    header = button.box.cut_top(HEADER).strip.inset(theme.TINY)
    ink = theme.BRASS if button.checked else theme.IVORY
    if not button.enabled:
        picture.add(Label(button.label, header, theme.CONTROL, ink, spoken=False))
        return
    word = words.NAMED_BEFORE_KEY() if button.checked else words.COLUMN_BEFORE_KEY()
    key = button.keys[0]
    key_width = keycap_size(key, canvas)[0]
    header = header.at_most(text_width(word, theme.CONTROL, canvas) + theme.GAP + key_width)
    cap, rest = header.cut_right(key_width, theme.TINY)
    picture.add(Label(word, rest, theme.CONTROL, ink, spoken=False), Keycap(key, cap.cx, cap.cy))


def fan_spots(box: Box, packet: Sequence[TaggedCard], size: int) -> list[CardSpot]:
    """The packet fanned from the left of the box, with room for `size` cards."""
    width = box.h * ASPECT
    xs = spread(size, box, width, box.h * FAN_STEP)
    return [
        CardSpot(card.tag, card.face, x, box.cy, box.h, "packet", PACKET_Z + i)
        for i, (card, x) in enumerate(zip(packet, xs, strict=False))
    ]


def add_packet(picture: Picture, at: Places, spread: Spread, on_top_of: int) -> None:
    """Add the packet: squared up while it is dealt from, and fanned while it is gathered.

    The named column, if it is in the packet, hovers until the last one closes in on it.
    """
    if not spread.named:
        picture.extend(pieces.pile(spread.packet, "packet", at.deck, PACKET_Z, on_top_of))
        return
    rise = at.fan.h * (NAMED_RAISE if spread.is_gathered else NAMED_HOVER)
    for i, spot in enumerate(fan_spots(at.fan, spread.packet, spread.size)):
        is_named = spread.gathered[i // spread.column_length] == spread.named
        picture.add(spot._replace(y=spot.y - rise) if is_named else spot)
    if spread.packet:
        picture.add(Reading(words.PACKET(), common.card_names(spread.packet), at.fan))


def strips(fan: Box, size: int) -> list[Box]:
    """The part of each of the fanned cards that shows."""
    width = fan.h * ASPECT
    xs = spread(size, fan, width, fan.h * FAN_STEP)
    widths = [xs[1] - xs[0]] * (size - 1) + [width]
    return [Box(x - width / 2, fan.y, w, fan.h) for x, w in zip(xs, widths, strict=True)]


def add_numbers(picture: Picture, fan: Box, row: Box, size: int, lit: Sequence[int]) -> None:
    """Number the places. Where they are too close for that, only the ends and the first lit."""
    boxes = strips(fan, size)
    is_crowded = boxes[0].w < NUMBERS_HEIGHT
    for place, strip in enumerate(boxes, 1):
        is_clear_end = place in (1, size) and all(abs(place - n) > CLEAR_BY for n in lit[:1])
        if is_crowded and not (is_clear_end or place in lit[:1]):
            continue
        box = Box.around(strip.x + boxes[0].w / 2, row.cy, max(boxes[0].w, NUMBERS_HEIGHT), row.h)
        if place in lit:
            type = theme.CONTROL
            ink = theme.BRASS
        else:
            type = theme.CAPTION
            ink = theme.MUTED
        picture.add(Label(str(place), box, type, ink, spoken=False))


def column_motion(kind: Enum, spread: Spread) -> Motion:
    """How the cards move for this kind of event, when the trick is worked in the open."""
    if kind is ColumnKind.DEALT:
        if spread.round == 1:
            return FIRST_DEAL
        return SWEEP if len(spread.packet) == spread.size - 1 else IN_A_RUN
    if kind is ColumnKind.GATHERED:
        return LAST_GATHER if spread.is_gathered else GATHER
    others = {ColumnKind.PACKET_TURNED: TURN_OVER, Kind.GAME_OVER: REVEAL, ColumnKind.UNDONE: SWEEP}
    return others.get(kind, FOLD)

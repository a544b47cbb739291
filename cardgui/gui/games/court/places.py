"""Where everything goes in a duel: the opponent at the left, the hands, and the sleeve."""

from typing import NamedTuple

from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.model.games.court.view import CourtView

TABLE_SIZE = 1200, 620
RIGHT_SHARE = 0.28
TWIST_HEIGHT = 34
KEYS_HEIGHT = 26
TOTAL_SIZE = 76
TOTAL_WIDTH = 84
PALMS_HEIGHT = 44
SLEEVE_SHARE = 0.9  # of the height of the player's cards
POINTS_HEIGHT = 66
LIVES_HEIGHT = 80
# In High Stakes
WAGERS_HEIGHT = 70
METER_HEIGHT = 96
HEARTS_HEIGHT = 38


class Sizes(NamedTuple):
    """What shrinks in High Stakes, to make room for the wagers."""

    left_width: float
    speech_height: float
    deck_height: float
    band_height: float


SIX_DUELS = Sizes(left_width=200, speech_height=92, deck_height=124, band_height=74)
HIGH_STAKES = Sizes(left_width=172, speech_height=88, deck_height=96, band_height=68)


class Seat(NamedTuple):
    """Where one hand goes: its cards, and its total."""

    cards: Box
    total: Box


class Places(NamedTuple):
    """A box for each thing on the table. The `band` between the hands holds the verdict."""

    courtier: Box
    speech: Box
    deck: Box
    peek: Box
    duel_number: Box
    twist: Box
    opponent: Seat
    band: Box
    player: Seat
    palms: Box
    points: Box
    lives: Box
    held: Box  # The sleights, and any wagers
    marked: Box
    sleeve: Box


def table_in(area: Box) -> Box:
    """The part of the area that is played on."""
    return area.at_most(*TABLE_SIZE)


def places(area: Box, view: CourtView) -> Places:
    """Share the area out."""
    table = table_in(area)
    sizes = HIGH_STAKES if view.stakes else SIX_DUELS
    if view.stakes:
        wagers, table = table.cut_bottom(WAGERS_HEIGHT, theme.TINY)
    left, rest = table.cut_left(sizes.left_width, theme.GAP)
    if view.stakes:  # The meter takes the corner, so the twist may need two lines.
        right, middle = rest.cut_right(table.w * RIGHT_SHARE, theme.SMALL)
        twist, middle = middle.cut_top(TWIST_HEIGHT + theme.SMALL, theme.TINY)
    else:
        twist, rest = rest.cut_top(TWIST_HEIGHT, theme.TINY)
        right, middle = rest.cut_right(table.w * RIGHT_SHARE, theme.SMALL)

    courtier, below = left.cut_top(sizes.left_width / theme.ASPECT, theme.GAP)
    speech, below = below.cut_top(sizes.speech_height, theme.GAP)
    deck_row = below.at_most(below.w, sizes.deck_height)
    deck, beside_deck = deck_row.cut_left(sizes.deck_height * theme.ASPECT, theme.SMALL)
    peek, duel_number = beside_deck.rows(2)

    hands = middle.cut_bottom(KEYS_HEIGHT).rest
    upper, rest = hands.cut_top((hands.h - sizes.band_height) / 2)
    band, lower = rest.cut_top(sizes.band_height)
    player = _seat(lower)
    sleeve = Box.around(right.cx, lower.cy, right.w, lower.h * SLEEVE_SHARE)

    counters = right.inset(theme.SMALL, 0)._replace(h=sleeve.y - right.y)
    points, rest = counters.cut_top(METER_HEIGHT if view.stakes else POINTS_HEIGHT, theme.TINY)
    lives, rest = rest.cut_top(HEARTS_HEIGHT if view.stakes else LIVES_HEIGHT, theme.SMALL)
    return Places(
        courtier=courtier,
        speech=speech,
        deck=pieces.card_box(deck.cx, deck.cy, deck.h),
        peek=peek,
        duel_number=duel_number,
        twist=twist,
        opponent=_seat(upper),
        band=_seat(band).cards,
        player=player,
        palms=Box(lower.x, player.total.bottom + theme.TINY, TOTAL_WIDTH, PALMS_HEIGHT),
        points=points,
        lives=lives,
        held=wagers if view.stakes else rest,
        marked=rest,
        sleeve=sleeve,
    )


def _seat(row: Box) -> Seat:
    total, cards = row.cut_left(TOTAL_WIDTH, theme.TINY)
    return Seat(cards, total.at_most(TOTAL_SIZE, TOTAL_SIZE))

"""Where everything goes in a duel: the opponent at the left, the hands, and the sleeve."""

from typing import NamedTuple

from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box

TABLE_SIZE = 1200, 620
LEFT_WIDTH = 200
RIGHT_SHARE = 0.28
TWIST_HEIGHT = 34
BAND_HEIGHT = 74
KEYS_HEIGHT = 26
TOTAL_SIZE = 76
SPEECH_HEIGHT = 92
DECK_HEIGHT = 124
SLEEVE_SHARE = 0.9  # of the height of the player's cards
POINTS_HEIGHT = 66
LIVES_HEIGHT = 80
SLEIGHTS_HEIGHT = 100


class Seat(NamedTuple):
    """Where one hand goes: its cards, and its total."""

    cards: Box
    total: Box


class Places(NamedTuple):
    """A box for each thing on the table. The `band` between the hands holds the verdict."""

    courtier: Box
    speech: Box
    deck: Box
    beside_deck: Box
    twist: Box
    opponent: Seat
    band: Box
    player: Seat
    points: Box
    lives: Box
    sleights: Box
    sleeve: Box


def table_in(area: Box) -> Box:
    """The part of the area that is played on."""
    return area.at_most(*TABLE_SIZE)


def places(area: Box) -> Places:
    """Share the area out."""
    table = table_in(area)
    left, rest = table.cut_left(LEFT_WIDTH, theme.GAP)
    twist, rest = rest.cut_top(TWIST_HEIGHT, theme.TINY)
    right, middle = rest.cut_right(table.w * RIGHT_SHARE, theme.SMALL)

    courtier, below = left.cut_top(LEFT_WIDTH / theme.ASPECT, theme.GAP)
    speech, below = below.cut_top(SPEECH_HEIGHT, theme.GAP)
    deck, beside_deck = below.at_most(below.w, DECK_HEIGHT).cut_left(
        DECK_HEIGHT * theme.ASPECT, theme.SMALL
    )

    hands = middle.cut_bottom(KEYS_HEIGHT).rest
    card_height = (hands.h - BAND_HEIGHT) / 2
    upper, rest = hands.cut_top(card_height)
    band, lower = rest.cut_top(BAND_HEIGHT)

    points, rest = right.inset(theme.SMALL, 0).cut_top(POINTS_HEIGHT, theme.SMALL)
    lives, rest = rest.cut_top(LIVES_HEIGHT, theme.TINY)
    sleeve = Box.around(right.cx, lower.cy, right.w, lower.h * SLEEVE_SHARE)
    return Places(
        courtier=courtier,
        speech=speech,
        deck=pieces.card_box(deck.cx, deck.cy, deck.h),
        beside_deck=beside_deck,
        twist=twist,
        opponent=_seat(upper),
        band=_seat(band).cards,
        player=_seat(lower),
        points=points,
        lives=lives,
        sleights=rest.cut_top(SLEIGHTS_HEIGHT).strip,
        sleeve=sleeve,
    )


def _seat(row: Box) -> Seat:
    total, cards = row.cut_left(TOTAL_SIZE, theme.SMALL)
    return Seat(cards, total.at_most(TOTAL_SIZE, TOTAL_SIZE))

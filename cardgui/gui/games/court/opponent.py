"""The court card across the table: its pose, its twist, what it says, and its own sleeve."""

from collections.abc import Hashable

from cardgui.gui.games.court import drawings
from cardgui.gui.games.court.hands import HAND_Z
from cardgui.gui.games.court.places import Places
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Canvas, spread
from cardgui.gui.ui.picture import CardSpot, Label, Panel, Picture, Reading
from cardgui.gui.ui.widgets import text_width
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.steps import Step
from cardgui.model.games.court.opponents import OPPONENTS_SLEEVE_SIZE
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.words import common
from cardgui.words.games.court import table as words
from cardgui.words.games.court.courtiers import name_of, twist_of
from cardgui.words.games.court.voices import speech

PILE = "courtier"
BEATEN_DIMMED = 0.6
BEATEN_TILT = 4  # degrees
TAIL_SIZE = 14
# These are shares of the court card's height.
CUFF_HEIGHT = 0.18
SLEEVE_CARD = 0.39


def card_key(duel: int, place: int) -> Hashable:
    """How the pictures know a court card, from before it is turned up until it is swept away."""
    return PILE, duel, place


def add_opponent(picture: Picture, step: Step[CourtView], at: Places, canvas: Canvas) -> None:
    """A beaten card slumps, and is then turned down."""
    view = step.view
    courtier = view.table.courtier
    key = card_key(view.duel, view.offered.index(courtier))
    box = at.courtier
    spot = CardSpot(key, CARDS_BY_CODE[courtier], box.cx, box.cy, box.h, PILE)
    if step.event.kind is CourtKind.DISMISSED:
        picture.add(spot._replace(face=None))
        return
    if view.has_won_duel:
        spot = spot._replace(dim=BEATEN_DIMMED, angle=BEATEN_TILT)
    twist = twist_of(courtier)
    said = speech(view)
    tail = Box.around(at.speech.cx, at.speech.y - TAIL_SIZE / 2 + theme.THIN, TAIL_SIZE, TAIL_SIZE)
    picture.add(drawings.prop(drawings.SPEECH_TAIL, tail))
    picture.add(
        spot,
        Panel(at.speech, theme.PAPER, theme.HAIRLINE),
        Label(said, at.speech.inset(theme.SMALL, theme.TINY), ink=theme.PRINT, spoken=False),
        Reading(name_of(courtier), (twist, said), box),
    )
    _add_twist(picture, twist, at.twist, canvas, view.is_twist_at_work)
    if view.table.opponents_sleeve and not view.has_won_duel:
        _add_own_sleeve(picture, view, box)


def _add_twist(picture: Picture, text: str, line: Box, canvas: Canvas, is_at_work: bool) -> None:
    """Always in view, and lit up whenever it makes a difference."""
    width = min(text_width(text, theme.STRONG, canvas) + 2 * theme.GAP, line.w)
    plate = line.cut_left(width).strip.inset(0, theme.THIN)
    if is_at_work:
        picture.add(Panel(plate, theme.BRASS, theme.CLEAR, plate.h / 2))
    ink = theme.INK if is_at_work else theme.BRASS
    picture.add(Label(text, plate.inset(theme.SMALL, 0), theme.STRONG, ink, spoken=False))


def _add_own_sleeve(picture: Picture, view: CourtView, box: Box) -> None:
    """An ermine cuff across the foot of the card."""
    cuff = box.cut_bottom(CUFF_HEIGHT * box.h).strip
    height = SLEEVE_CARD * box.h
    width = height * theme.ASPECT
    y = cuff.bottom - theme.SMALL - height / 2
    cards = view.table.opponents_sleeve
    xs = spread(OPPONENTS_SLEEVE_SIZE, cuff, width, width + theme.TINY)
    for card, x in zip(cards, xs, strict=False):
        picture.add(CardSpot(card.tag, card.face, x, y, height, "royal", HAND_Z, large_index=True))
    picture.add(
        drawings.prop(drawings.ROYAL_CUFF, cuff, covers_cards=True),
        Reading(words.OPPONENTS_SLEEVE(), common.card_names(cards), cuff),
    )

"""The table between duels: the deck is shuffled, and two court cards come out of it."""

from cardgui.gui.games.court import counters
from cardgui.gui.games.court.opponent import PILE, card_key
from cardgui.gui.games.court.places import LIVES_HEIGHT, places, table_in
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, CardSpot, Keycap, Label, Look, Panel, Picture
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.games.court.options import DUEL_RANKS
from cardgui.model.games.court.rules import CHOICES
from cardgui.model.games.court.view import CourtView
from cardgui.words.games.court import play as words
from cardgui.words.games.court.courtiers import LEVEL, name_of, taught_by, twist_of

SIDE_SHARE = 0.25
WIDEST_CHOICE = 400
DECK_HEIGHT = 260
TWIST_HEIGHT = 62
SLEIGHT_HEIGHT = 60
HEADING_HEIGHT = 44
SLEIGHTS_HEIGHT = 100


def add_shuffle(picture: Picture, view: CourtView, layout: Layout) -> None:
    """The deck alone, with the next two opponents face down in it. The last is swept away."""
    table = table_in(layout.area)
    deck = pieces.card_box(table.cx, table.cy, DECK_HEIGHT)
    picture.extend(pieces.pile(view.deck, "deck", deck))
    beaten = places(layout.area).courtier
    for place in range(len(CHOICES)):
        picture.add(
            CardSpot(card_key(view.duel, place), None, deck.cx, deck.cy, deck.h, "unmet", -1)
        )
        if view.beaten:
            key = card_key(view.duel - 1, place)
            picture.add(CardSpot(key, None, -beaten.w, beaten.cy, beaten.h, "swept"))
    if view.beaten:
        _add_run(picture, view, table.cut_right(table.w * SIDE_SHARE).strip)


def add_choice(picture: Picture, view: CourtView, layout: Layout) -> None:
    """The two opponents, each with its twist and its sleight, beside the state of the run."""
    table = table_in(layout.area)
    side, rest = table.cut_right(table.w * SIDE_SHARE, theme.GAP)
    pair = rest.at_most(len(CHOICES) * WIDEST_CHOICE)
    for place, box in enumerate(pair.columns(len(CHOICES), theme.GAP)):
        _add_opponent(picture, view, place, box)
    _add_run(picture, view, side)


def _add_run(picture: Picture, view: CourtView, side: Box) -> None:
    height = HEADING_HEIGHT + theme.LINE_HEIGHT + LIVES_HEIGHT + SLEIGHTS_HEIGHT + 2 * theme.GAP
    heading, rest = side.at_most(side.w, height).cut_top(HEADING_HEIGHT)
    level, rest = rest.cut_top(theme.LINE_HEIGHT, theme.GAP)
    lives, sleights = rest.cut_top(LIVES_HEIGHT, theme.GAP)
    picture.add(
        Label(words.DUEL_OF(duel=view.duel, duels=len(DUEL_RANKS)), heading, theme.HEADLINE),
        Label(LEVEL(level=view.level), level, ink=theme.MUTED),
    )
    counters.add_lives(picture, view, lives)
    counters.add_sleights(picture, view, sleights)


def _add_opponent(picture: Picture, view: CourtView, place: int, box: Box) -> None:
    courtier = view.offered[place]
    move = CHOICES[place]
    key = str(place + 1)
    twist = twist_of(courtier)
    heading, text = _reward(view, courtier)
    sleight, rest = box.inset(theme.GAP).cut_bottom(SLEIGHT_HEIGHT)
    teaches, rest = rest.cut_bottom(theme.LINE_HEIGHT, theme.SMALL)
    rule, rest = rest.cut_bottom(theme.THIN, theme.TINY)
    line, card = rest.cut_bottom(TWIST_HEIGHT, theme.SMALL)
    face = CARDS_BY_CODE[courtier]
    height = pieces.tallest_card(card.inset(theme.WIDE, 0))  # The corner is for the key.
    detail = f"{name_of(courtier)}. {twist} {heading}. {text}"
    button = Button(move, words.move_name(move), (key,), move=move, look=Look.AREA, detail=detail)
    picture.add(
        button.at(box),
        CardSpot(card_key(view.duel, place), face, card.cx, card.cy, height, PILE, owner=move),
        Keycap(key, box.x + theme.MARGIN, box.y + theme.MARGIN, owner=move),
        Label(twist, line, theme.STRONG, spoken=False),
        Panel(rule, theme.HAIRLINE, theme.CLEAR),
        Label(heading, teaches, theme.CONTROL, theme.BRASS, spoken=False),
        Label(text, sleight, ink=theme.MUTED, valign=0, spoken=False),
    )


def _reward(view: CourtView, courtier: str) -> tuple[str, str]:
    """What beating this opponent gives: a heading, and a sentence."""
    sleight = taught_by(courtier)
    if courtier == view.first_sleight and view.duel < len(DUEL_RANKS):
        return sleight.name(), words.ALREADY_KNOWN()
    if view.duel == len(DUEL_RANKS):
        return words.LAST_LESSON(sleight=sleight.name()), sleight.text()
    return words.TEACHES(sleight=sleight.name()), sleight.text()

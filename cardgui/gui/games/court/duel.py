"""The table during a duel."""

from cardgui.gui.games.court import counters, hands
from cardgui.gui.games.court.opponent import add_opponent
from cardgui.gui.games.court.places import Places, places
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Button, Label, Look, Picture
from cardgui.model.core.steps import Step
from cardgui.model.games.court.view import LOSSES, WINS, CourtKind, CourtView
from cardgui.model.games.twenty_one.hands import HIT
from cardgui.words import common
from cardgui.words.games.court import play as words

BONUSES_HEIGHT = 26


def add_duel(picture: Picture, step: Step[CourtView], layout: Layout) -> None:
    """All that is on the table once this step of a duel has landed."""
    view = step.view
    at = places(layout.area)
    add_opponent(picture, step, at)
    _add_deck(picture, view, at)
    hands.add_opponents_hand(picture, view, at.opponent)
    hands.add_players_hand(picture, view, at.player)
    hands.add_sleeve(picture, view, at.sleeve, layout.canvas)
    counters.add_points(picture, view, at.points, purse=at.courtier)
    counters.add_lives(picture, view, at.lives, taker=at.courtier)
    counters.add_sleights(picture, view, at.sleights)
    _add_band(picture, step, at.band.inset(0, theme.TINY))
    picture.axis = at.player.cards.cx
    picture.climax = at.player.cards


def _add_deck(picture: Picture, view: CourtView, at: Places) -> None:
    """The discards go back beneath it."""
    for spot in pieces.pile(view.deck + view.discards[::-1], "deck", at.deck):
        picture.add(spot._replace(owner="deck", tucked=True))
    if HIT in view.moves:
        deck = Button("deck", words.DECK(), move=HIT, look=Look.AREA, detail=words.move_name(HIT))
        picture.add(deck._replace(box=at.deck, is_bare=True))
    if view.table.next_is_low is not None:
        peek = words.NEXT_IS_LOW() if view.table.next_is_low else words.NEXT_IS_HIGH()
        picture.add(Label(peek, at.peek, theme.STRONG, theme.BRASS, LEFT, pop="peek"))


def _add_band(picture: Picture, step: Step[CourtView], band: Box) -> None:
    """Between the hands: a twist at work, or else the verdict and each bonus so far."""
    view = step.view
    kind = step.event.kind
    if isinstance(kind, CourtKind) and kind in words.TWISTS_AT_WORK and step.event.card:
        text = words.TWISTS_AT_WORK[kind](card=common.name(step.event.card.known))
        picture.add(Label(text, band, theme.HEADING, theme.WARNING, pop="verdict"))
        return
    if not view.table.is_judged:
        return
    outcome = view.table.outcomes[-1]
    headline = words.headline(outcome)
    ink = theme.IVORY
    if outcome.verdict in WINS:
        ink = theme.BRASS
        foot, band = band.cut_bottom(BONUSES_HEIGHT)
        named = "  ·  ".join(words.BONUSES[bonus](limit=view.limit) for bonus in view.counted)
        picture.add(Label(named, foot, theme.STRONG, pop="bonuses" if named else ""))
    elif outcome.verdict in LOSSES:
        ink = theme.WARNING
    if view.has_won_duel:
        headline = words.DUEL_WON()
    elif not view.lives:
        headline = words.RUN_LOST()
    picture.add(Label(headline, band, theme.HEADLINE, ink, pop="verdict"))

"""The end of a run, on one screen: how far it came, its sleights and its best hand."""

from typing import NamedTuple

from cardgui.gui.games.court import drawings, overlays
from cardgui.gui.games.court.opponent import PILE, card_key
from cardgui.gui.games.court.places import table_in
from cardgui.gui.ui import pieces, results, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import CardSpot, Label, Panel, Picture, Reading, Token
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.games.court.options import DUEL_RANKS
from cardgui.model.games.court.view import CourtView
from cardgui.words import common
from cardgui.words.games.court import ending as words
from cardgui.words.games.court.courtiers import name_of, taught_by

HEADLINE_HEIGHT = 64
NOTES_HEIGHT = 180
NOTES_WIDTH = 860
POINTS_HEIGHT = 36
COIN_SIZE = 44
UNREACHED_DIMMED = 1


class EndPlaces(NamedTuple):
    """A box for each part of the screen."""

    headline: Box
    sentence: Box
    duels: Box
    best_hand: Box
    news: Box


def end_places(area: Box) -> EndPlaces:
    """Share the area out."""
    headline, rest = table_in(area).cut_top(HEADLINE_HEIGHT)
    sentence, rest = rest.cut_top(theme.LINE_HEIGHT, theme.GAP)
    notes, duels = rest.cut_bottom(NOTES_HEIGHT, theme.SMALL)
    best_hand, news = notes.at_most(NOTES_WIDTH).columns(2, theme.GAP)
    return EndPlaces(headline, sentence, duels, best_hand, news)


def add_ending(picture: Picture, view: CourtView, area: Box) -> None:
    """All but what is newly open, which is not the run's to know."""
    at = end_places(area)
    is_won = view.has_won_duel
    headline, sentence = words.summary(view, is_won)
    ink = theme.BRASS if is_won else theme.IVORY
    picture.add(
        Label(headline, at.headline, results.GRAND, ink, pop="verdict"),
        Label(sentence, at.sentence, theme.PROMPT),
    )
    _add_duels(picture, view, at.duels)
    add_best_hand(picture, view, at.best_hand)
    picture.climax = at.duels


def add_note(picture: Picture, box: Box, heading: str, is_lit: bool = False) -> Box:
    """A panel with a heading. Returns the room inside it."""
    top, inside = box.inset(theme.GAP, theme.SMALL).cut_top(theme.LINE_HEIGHT)
    panel = Panel(box, edge=theme.BRASS, edge_width=theme.THICK) if is_lit else Panel(box)
    picture.add(panel, Label(heading, top, theme.STRONG, theme.BRASS))
    return inside


def _add_duels(picture: Picture, view: CourtView, row: Box) -> None:
    """Each one beaten has a coin and its sleight's name. Duels never reached are face down."""
    last = view.table.courtier
    met = view.beaten if view.has_won_duel else (*view.beaten, last)
    for number, cell in enumerate(row.columns(len(DUEL_RANKS), theme.GAP)):
        caption, room = cell.cut_bottom(theme.LINE_HEIGHT)
        box = pieces.card_box(room.cx, room.cy, pieces.tallest_card(room))
        spot = CardSpot(("duel", number), None, box.cx, box.cy, box.h, PILE)
        if number >= len(met):
            picture.add(spot._replace(dim=UNREACHED_DIMMED))
            continue
        courtier = met[number]
        if courtier == last:
            spot = spot._replace(key=card_key(view.duel, view.offered.index(last)))
        picture.add(spot._replace(face=CARDS_BY_CODE[courtier]))
        if courtier in view.beaten:
            coin = box.inset(-theme.TINY).cut_top(COIN_SIZE).strip.cut_right(COIN_SIZE).strip
            picture.add(
                Token(("prize", number), None, "", coin, shapes=drawings.COIN),
                Label(taught_by(courtier).name(), caption, theme.CONTROL, theme.BRASS),
            )
        else:
            score = words.POINTS_OF_GOAL(points=view.points, goal=view.goal)
            picture.add(Label(score, caption, theme.CONTROL, theme.WARNING, spoken=False))
    picture.add(Reading(words.BEATEN(), tuple(map(name_of, view.beaten)), row))


def add_best_hand(picture: Picture, view: CourtView, box: Box) -> None:
    """A panel with the hand that scored most, or else with advice."""
    if view.best is None:
        picture.add(Label(words.ADVICE(), add_note(picture, box, words.NEXT_TIME())))
        return
    line, cards = add_note(picture, box, words.BEST_HAND()).cut_bottom(POINTS_HEIGHT, theme.TINY)
    spots = pieces.show_row("best hand", view.best.codes, cards)
    picture.extend(overlays.with_markings(spots, view.best.traits))
    names = tuple(common.name(CARDS_BY_CODE[code]) for code in view.best.codes.split())
    picture.add(
        Label(words.points_scored(view.best.points), line, theme.HEADING),
        Reading(words.BEST_HAND(), names, cards),
    )

"""The end of a run of High Stakes, and the moment when it is won: the score, and the build."""

from typing import NamedTuple

from cardgui.gui.games.court import drawings, overlays, plaques
from cardgui.gui.games.court.ending import HEADLINE_HEIGHT, add_best_hand, add_note
from cardgui.gui.games.court.opponent import PILE
from cardgui.gui.games.court.places import WAGERS_HEIGHT, table_in
from cardgui.gui.ui import pieces, results, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import CardSpot, Label, Picture, Reading, Token
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.games.court.stakes.build import Build
from cardgui.model.games.court.stakes.numbers import DUELS, MOST_MARKED
from cardgui.model.games.court.stakes.view import StakesView
from cardgui.model.games.court.view import CourtView, DuelView
from cardgui.words import common
from cardgui.words.games.court import ending, wagers
from cardgui.words.games.court import stakes as words
from cardgui.words.games.court.courtiers import name_of

NOTES_HEIGHT = 200
MARKED_SHARE = 0.26
COMPARISON_HEIGHT = 64
COIN_SIZE = 34


class ScorePlaces(NamedTuple):
    """A box for each part of the screen."""

    headline: Box
    sentence: Box
    duels: Box
    score: Box
    best_hand: Box
    marked: Box
    held: Box

    @property
    def comparison(self) -> Box:
        """At the foot of the score."""
        return self.score.inset(theme.SMALL).cut_bottom(COMPARISON_HEIGHT).strip


def score_places(area: Box) -> ScorePlaces:
    """Share the area out."""
    headline, rest = table_in(area).cut_top(HEADLINE_HEIGHT)
    sentence, rest = rest.cut_top(theme.LINE_HEIGHT, theme.SMALL)
    held, rest = rest.cut_bottom(WAGERS_HEIGHT, theme.SMALL)
    notes, duels = rest.cut_bottom(NOTES_HEIGHT, theme.GAP)
    marked, notes = notes.cut_right(notes.w * MARKED_SHARE, theme.SMALL)
    score, best_hand = notes.columns(2, theme.SMALL)
    return ScorePlaces(headline, sentence, duels, score, best_hand, marked, held)


def add_score(picture: Picture, view: CourtView, stakes: StakesView, area: Box) -> None:
    """All but how the score compares, which is not the run's to know."""
    at = score_places(area)
    headline, sentence = ending.summary(view, stakes.is_won)
    ink = theme.BRASS if stakes.is_won else theme.IVORY
    picture.add(
        Label(headline, at.headline, results.GRAND, ink, pop="verdict"),
        Label(sentence, at.sentence, theme.PROMPT),
    )
    figure = add_note(picture, at.score, words.YOUR_SCORE(), is_lit=True)
    figure = figure.cut_bottom(COMPARISON_HEIGHT).rest
    picture.add(Label(common.number(view.score), figure, theme.DISPLAY, pop="score"))
    _add_duels(picture, view, at.duels)
    add_best_hand(picture, view, at.best_hand)
    _add_marked(picture, stakes.build, at.marked)
    plaques.add_held(picture, view._replace(table=DuelView()), at.held, lit=[])
    picture.climax = at.duels


def _add_duels(picture: Picture, view: CourtView, row: Box) -> None:
    """The last nine. Each one beaten has a coin, and duels never reached are face down."""
    lost_to = (view.table.courtier,) if view.is_lost else ()
    met = (view.beaten + lost_to)[-DUELS:]
    for number, cell in enumerate(row.columns(DUELS, theme.SMALL)):
        box = pieces.card_box(cell.cx, cell.cy, pieces.tallest_card(cell))
        spot = CardSpot(("duel", number), None, box.cx, box.cy, box.h, PILE, dim=1)
        if number < len(met):
            spot = spot._replace(face=CARDS_BY_CODE[met[number]], dim=0)
        picture.add(spot)
        if number < len(met) - len(lost_to):
            coin = box.inset(-theme.TINY).cut_top(COIN_SIZE).strip.cut_right(COIN_SIZE).strip
            picture.add(Token(("prize", number), None, "", coin, shapes=drawings.COIN))
    picture.add(Reading(ending.BEATEN(), tuple(map(name_of, view.beaten)), row))


def _add_marked(picture: Picture, build: Build, box: Box) -> None:
    inside = add_note(picture, box, words.YOUR_MARKED_CARDS()).inset(-theme.SMALL, 0)
    for mark, cell in zip(build.marked, inside.columns(MOST_MARKED, theme.TINY), strict=False):
        name, room = cell.cut_bottom(theme.LINE_HEIGHT)
        spot = pieces.lay(mark.card, room.inset(theme.TINY), "marked", 0)
        picture.add(
            spot._replace(overlay=overlays.marking(mark.trait)),
            Label(wagers.name_of(mark), name, theme.CONTROL, spoken=False),
        )
    picture.add(Reading(words.YOUR_MARKED_CARDS(), tuple(map(wagers.described, build.marked)), box))

"""The table during a duel."""

from cardgui.gui.games.court import counters, hands, plaques, sleeve
from cardgui.gui.games.court.opponent import add_opponent
from cardgui.gui.games.court.places import Places, places
from cardgui.gui.games.court.stakes import meter
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import pieces, results, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Button, Label, Look, Picture
from cardgui.model.core.steps import Step
from cardgui.model.games.court.outcome import LOSSES, WINS, HouseBonus
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.model.games.twenty_one.hands import HIT
from cardgui.words import common
from cardgui.words.games.court import moves, stakes
from cardgui.words.games.court import table as words


def add_duel(picture: Picture, step: Step[CourtView], layout: Layout) -> None:
    """All that is on the table once this step of a duel has landed."""
    view = step.view
    at = places(layout.area, view)
    add_opponent(picture, step, at, layout.canvas)
    _add_deck(picture, view, at)
    hands.add_opponents_hand(picture, view, at.opponent)
    hands.add_players_hand(picture, view, at.player)
    hands.add_palms_left(picture, view, at.palms)
    sleeve.add_sleeve(picture, view, at.sleeve, layout.canvas)
    if view.stakes:
        sleeve.add_marked(picture, view, view.stakes.build, at.marked)
        meter.add_meter(picture, view, view.stakes, at.points)
        counters.add_hearts(picture, view, at.lives, taker=at.courtier)
        plaques.add_held(picture, view, at.held, meter.lit_wagers(view, view.stakes))
    else:
        counters.add_points(picture, view, at.points, purse=at.courtier)
        counters.add_lives(picture, view, at.lives, taker=at.courtier)
        plaques.add_sleights(picture, view, at.held)
    _add_band(picture, step, at.band.inset(0, theme.THICK))
    picture.axis = at.player.cards.cx
    picture.climax = at.opponent.cards  # The fountain rises, and so keeps off the verdict.


def _add_deck(picture: Picture, view: CourtView, at: Places) -> None:
    """The discards go back beneath it."""
    for spot in pieces.pile(view.deck + view.discards[::-1], "deck", at.deck):
        picture.add(spot._replace(owner="deck", tucked=True))
    if HIT in view.moves:
        deck = Button("deck", words.DECK(), move=HIT, look=Look.AREA, detail=moves.move_name(HIT))
        picture.add(deck._replace(box=at.deck, is_bare=True))
    if view.table.next_is_low is not None:
        peek = words.NEXT_IS_LOW() if view.table.next_is_low else words.NEXT_IS_HIGH()
        picture.add(Label(peek, at.peek, theme.CONTROL, theme.BRASS, LEFT, pop="peek"))


def _add_band(picture: Picture, step: Step[CourtView], band: Box) -> None:
    """Between the hands: a twist at work, or else how the hand ended."""
    view = step.view
    kind = step.event.kind
    if isinstance(kind, CourtKind) and kind in words.TWISTS_AT_WORK and step.event.card:
        text = words.TWISTS_AT_WORK[kind](card=common.name(step.event.card.known))
        picture.add(Label(text, band, theme.HEADING, theme.WARNING, pop="verdict"))
    elif kind is CourtKind.GIVEN_BACK and step.event.card:
        text = words.GIVEN_BACK(card=common.name(step.event.card.known))
        picture.add(Label(text, band, theme.HEADING, pop="verdict"))
    elif view.stakes and meter.has_worth_to_show(step, view.stakes):
        meter.add_worth(picture, step, view.stakes, band)
    elif view.table.is_judged:
        picture.add(_verdict(view, band))


def _verdict(view: CourtView, band: Box) -> Label:
    """Each bonus takes the verdict's place as it is counted."""
    outcome = view.table.outcomes[-1]
    label = Label(words.headline(outcome), band, theme.HEADLINE, pop="verdict")
    if view.has_won_duel:
        return label._replace(text=words.DUEL_WON(), type=results.GRAND, ink=theme.BRASS)
    if view.is_lost:
        return label._replace(text=words.RUN_LOST(), ink=theme.WARNING)
    if outcome.verdict in LOSSES:
        return label._replace(ink=theme.WARNING)
    if view.counted and view.counted[-1] is not HouseBonus.WIN:
        name = words.BONUS_CRIES[view.counted[-1]](limit=view.limit)
        return label._replace(text=name, type=results.GRAND, ink=theme.BRASS)
    return label._replace(ink=theme.BRASS) if outcome.verdict in WINS else label


def add_print(picture: Picture, view: CourtView, layout: Layout) -> None:
    """Printed on the felt: the duel's number, and the house rules while there is room for them."""
    at = places(layout.area, view)
    number = stakes.duel_number(view)
    picture.add(Label(number, at.duel_number, theme.CAPTION, theme.MUTED, LEFT, valign=1))
    if view.table.is_players_turn and not view.stakes:
        rules = words.house_rules(view)
        picture.add(Label(rules, at.band, theme.CAPTION, theme.MUTED))

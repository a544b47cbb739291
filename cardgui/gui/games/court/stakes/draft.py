"""The draft: cards dealt to choose from, above all that is held, with the next target in view."""

from collections.abc import Hashable

from cardgui.gui.games.court import counters, overlays, plaques
from cardgui.gui.games.court.places import HEARTS_HEIGHT, KEYS_HEIGHT, WAGERS_HEIGHT, table_in
from cardgui.gui.games.court.stakes import holdings
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box, spread
from cardgui.gui.ui.picture import (
    LEFT,
    RIGHT,
    Button,
    CardSpot,
    Keycap,
    Label,
    Look,
    Panel,
    Picture,
)
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.steps import Step
from cardgui.model.games.court.sleights import Sleight
from cardgui.model.games.court.stakes.build import Holding
from cardgui.model.games.court.stakes.marks import MarkedCard
from cardgui.model.games.court.stakes.view import TAKE, StakesView
from cardgui.model.games.court.stakes.wagers import HeldWager
from cardgui.model.games.court.view import CourtKind, CourtView
from cardgui.words.games.court import moves, wagers
from cardgui.words.games.court import stakes as words
from cardgui.words.games.court.courtiers import LEVEL

HEARTS_WIDTH = 220
KIND_HEIGHT = 28
NAME_HEIGHT = 36
AMOUNT_HEIGHT = 46
TEXT_HEIGHT = 74
AMOUNT_TYPE = theme.Type("serif", 40)
TWICE_OVER_EXAMPLE = "8H 8H"


def add_standing(picture: Picture, view: CourtView, box: Box) -> None:
    """The duel to come and its target, the lives, and the score."""
    hearts = box.at_most(HEARTS_WIDTH)
    left = box._replace(w=hearts.x - box.x)
    right = box.cut_right(left.w).strip
    heading = f"{words.duel_number(view)}  ·  {words.TARGET(points=view.goal)}"
    score = f"{LEVEL(level=view.level)}  ·  {words.SCORE(score=view.score)}"
    picture.add(
        Label(heading, left, theme.HEADING, align=LEFT),
        Label(score, right, theme.HEADING, theme.MUTED, RIGHT),
    )
    counters.add_hearts(picture, view, hearts)


def share_out(area: Box) -> tuple[Box, Box, Box]:
    """Boxes for the standing, for the things to choose from, and for the holdings."""
    standing, rest = table_in(area).cut_top(HEARTS_HEIGHT, theme.SMALL)
    held, offers = rest.cut_bottom(holdings.HEIGHT, theme.MARGIN)
    return standing, offers, held


def back_key(duel: int, draft: int, place: int) -> Hashable:
    """How the pictures know an offer while it is face down."""
    return "offer", duel, draft, place


def add_draft(picture: Picture, step: Step[CourtView], stakes: StakesView, area: Box) -> None:
    """The offers are dealt face down and then shown. Those not taken are cleared away."""
    view = step.view
    draft = stakes.draft
    assert draft
    standing, row, held = share_out(area)
    add_standing(picture, view, standing)
    kind = step.event.kind
    if kind is CourtKind.NEEDS_ROOM:  # The two rows part, for the keys to go between them.
        row = row.cut_bottom(KEYS_HEIGHT).rest
        held = held._replace(y=held.y - KEYS_HEIGHT, h=held.h + KEYS_HEIGHT)
    if view.beaten or stakes.build.marked:
        holdings.add_holdings(picture, view, stakes, held)
    else:  # There is no sleeve or marked card to show yet, so the offers have their room.
        wagers_row, spare = held.cut_bottom(WAGERS_HEIGHT)
        row = row._replace(h=row.h + spare.h)
        plaques.add_held(picture, view, wagers_row, lit=[])
    width = min(row.h * theme.ASPECT, row.w / len(draft.offers) - theme.SMALL)
    xs = spread(len(draft.offers), row, width, width + theme.MARGIN)
    boxes = [Box.around(x, row.cy, width, row.h) for x in xs]
    if kind is CourtKind.DRAFT_DEALT:
        for place, box in enumerate(boxes):
            key = back_key(view.duel, draft.number, place)
            height = pieces.tallest_card(box)
            picture.add(CardSpot(key, None, box.cx, box.cy, height, "offers", place))
    elif kind is CourtKind.DRAFT_SHOWN:
        for place, box in enumerate(boxes):
            _add_offer(picture, view, stakes, place, box)
    elif kind is CourtKind.NEEDS_ROOM and draft.taken:
        _add_offer(picture, view, stakes, draft.offers.index(draft.taken), row.at_most(width))


def _add_offer(picture: Picture, view: CourtView, stakes: StakesView, place: int, box: Box) -> None:
    assert stakes.draft
    offer = stakes.draft.offers[place]
    move = f"{TAKE} {place + 1}"
    colour = plaques.colour_of(offer)
    kind = words.kind_of(offer, stakes.build)
    if not stakes.draft.taken:
        key = moves.key_of(move, view)
        button = Button(move, moves.move_name(move), (key,), move=move, look=Look.AREA)
        detail = f"{kind}. {wagers.described(offer)}"
        picture.add(button._replace(detail=detail, box=box.inset(-theme.TINY)))
    top, inside = box.inset(theme.SMALL).cut_top(KIND_HEIGHT, theme.TINY)
    name, inside = inside.cut_top(NAME_HEIGHT)
    text, art = inside.inset(theme.TINY, 0).cut_bottom(TEXT_HEIGHT, theme.TINY)
    picture.add(Panel(box, theme.PAPER, colour, edge_width=theme.THICK))
    plaques.add_chip(picture, kind, top, colour, theme.CONTROL)
    picture.add(Label(wagers.name_of(offer), name, theme.HEADING, theme.PRINT, spoken=False))
    if not stakes.draft.taken:
        picture.add(Keycap(key, box.cx, box.bottom + theme.SMALL, owner=move))

    about = wagers.text_of(offer)
    if isinstance(offer, HeldWager):
        amount, art = art.cut_bottom(AMOUNT_HEIGHT)
        picture.add(Label(wagers.amount_of(offer), amount, AMOUNT_TYPE, colour, spoken=False))
        about = wagers.condition_of(offer.wager)
    picture.add(Label(about, text, theme.BODY, theme.PRINT, valign=0, spoken=False))
    picture.extend(_art(offer, art.cut_top(theme.SMALL).rest, move))


def _art(offer: Holding, box: Box, move: str) -> list[CardSpot]:
    """A marked card is itself, a sleight is its teacher, and a wager is a hand that meets it."""
    if isinstance(offer, MarkedCard):
        card = pieces.lay(offer.card, box, "offers", 0)
        return [card._replace(overlay=overlays.marking(offer.trait), owner=move)]
    if isinstance(offer, Sleight) and offer.teacher:
        face = CARDS_BY_CODE[offer.teacher]
        return [CardSpot(move, face, box.cx, box.cy, pieces.tallest_card(box), owner=move)]
    codes = TWICE_OVER_EXAMPLE if isinstance(offer, Sleight) else wagers.WAGERS[offer.wager].example
    return pieces.show_row(move, codes, box, move)

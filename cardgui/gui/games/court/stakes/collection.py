"""The gallery's page for High Stakes: every wager and trait, face down until it has been held."""

from cardgui.gui.games.court import drawings, overlays, plaques
from cardgui.gui.games.court.counters import add_explained
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, RIGHT, CardSpot, Label, Panel, Picture, Reading
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.stakes.marks import MarkedCard, Trait
from cardgui.model.games.court.stakes.records import COLLECTION, Bests, StakesRecords
from cardgui.model.games.court.stakes.wagers import HeldWager, Wager
from cardgui.words import common
from cardgui.words.games.court import stakes as words
from cardgui.words.games.court import wagers

COLUMNS = 10
ROWS = 3
BESTS_HEIGHT = 70
BACK_DIMMED = 0.7
NAME_SHARE = 0.32  # of a card's height
FOOT_HEIGHT = 24
ANY_CARD = TaggedCard(0, None)


def add_collection(picture: Picture, records: StakesRecords, level: int, page: Box) -> None:
    """A card for each thing, and beneath them the bests of this level."""
    bests, wall = page.cut_bottom(BESTS_HEIGHT, theme.SMALL)
    *cells, last = wall.grid(COLUMNS, ROWS, theme.TINY)
    for thing, cell in zip(COLLECTION, cells, strict=True):
        height = pieces.tallest_card(cell)
        if thing.id in records.held:
            card = pieces.card_box(cell.cx, cell.cy, height)
            _add_held(picture, thing, records.held[thing.id], card)
        else:
            picture.add(CardSpot(thing.id, None, cell.cx, cell.cy, height, dim=BACK_DIMMED))
    count = words.COLLECTED(held=len(records.held), all=len(COLLECTION))
    picture.add(Label(count, last, theme.CAPTION, theme.MUTED))
    _add_bests(picture, records.bests_at(level), bests)


def _add_held(picture: Picture, thing: Wager | Trait, level_won: int, card: Box) -> None:
    """Like its card in the draft. One that has won a run has the level beside a crown."""
    holding = HeldWager(thing) if isinstance(thing, Wager) else MarkedCard(ANY_CARD, thing)
    colour = plaques.colour_of(holding)
    name, rest = card.inset(theme.THIN).cut_top(card.h * NAME_SHARE)
    foot, art = rest.inset(theme.THICK).cut_bottom(FOOT_HEIGHT, theme.THICK)
    amount, level = foot.columns(2, theme.THIN)
    picture.add(
        Panel(card, theme.PAPER, colour, theme.SMALL, theme.THIN),
        Label(wagers.name_of(holding), name, plaques.SMALL_PRINT, theme.PRINT, spoken=False),
    )
    if isinstance(thing, Wager):
        picture.extend(pieces.show_row(thing.id, wagers.WAGERS[thing].example, art))
        text = wagers.amount_of(HeldWager(thing))
        plaques.add_chip(picture, text, amount if level_won else foot, colour, theme.CONTROL)
    else:
        picture.add(drawings.prop(overlays.seal(thing), art.at_most(art.h, art.h)))
    about = wagers.text_of(holding)
    if level_won:
        _add_level(picture, level_won, level if isinstance(thing, Wager) else foot)
        about += f"\n{words.WON_WITH(level=level_won)}"
    add_explained(picture, thing.id, wagers.name_of(holding), about, card)


def _add_level(picture: Picture, level: int, box: Box) -> None:
    crown, number = box.at_most(2 * box.h).columns(2)
    picture.add(
        Panel(box, theme.PRINT, theme.CLEAR, theme.SMALL),
        drawings.prop(drawings.CROWN, crown.at_most(crown.w, crown.w).inset(theme.THIN)),
        Label(str(level), number, theme.CONTROL, theme.PAPER, spoken=False),
    )


def _add_bests(picture: Picture, bests: Bests, box: Box) -> None:
    if not bests.hand:
        picture.add(Label(words.NO_SCORE_YET(), box, theme.PROMPT, theme.MUTED))
        return
    score, hand, cards = box.columns(3, theme.GAP)
    names = tuple(common.name(CARDS_BY_CODE[code]) for code in bests.hand.split())
    best_score = words.BEST_SCORE(score=bests.score) if bests.score else words.NO_RUN_FINISHED()
    best_hand = words.BEST_HAND(points=bests.hand_points)
    picture.add(
        Label(best_score, score, theme.HEADING, theme.BRASS, LEFT),
        Label(best_hand, hand, theme.HEADING, align=RIGHT, spoken=False),
        Reading(best_hand, names, cards),
    )
    spots = pieces.show_row("best hand", bests.hand, cards)
    picture.extend(overlays.with_markings(spots, bests.traits))

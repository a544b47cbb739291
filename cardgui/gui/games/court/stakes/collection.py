"""The gallery's page for High Stakes: every wager and trait, face down until it has been held."""

from cardgui.gui.games.court import drawings, overlays, plaques
from cardgui.gui.games.court.counters import add_explained
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, RIGHT, Label, Panel, Picture, Reading
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.stakes.marks import MarkedCard, Trait
from cardgui.model.games.court.stakes.records import COLLECTION, Bests, StakesRecords
from cardgui.model.games.court.stakes.wagers import HeldWager, Wager
from cardgui.words import common
from cardgui.words.games.court import stakes as words
from cardgui.words.games.court import wagers

COLUMNS = 5
ROWS = 6
BESTS_HEIGHT = 70
SEAL_SIZE = 28
ANY_CARD = TaggedCard(0, None)


def add_collection(picture: Picture, records: StakesRecords, level: int, page: Box) -> None:
    """The wall, and beneath it the bests of this level."""
    bests, wall = page.cut_bottom(BESTS_HEIGHT, theme.SMALL)
    *cells, last = wall.grid(COLUMNS, ROWS, theme.SMALL)
    for thing, cell in zip(COLLECTION, cells, strict=True):
        if thing.id in records.held:
            _add_held(picture, thing, records.held[thing.id], cell)
        else:
            _add_face_down(picture, cell)
    count = words.COLLECTED(held=len(records.held), all=len(COLLECTION))
    picture.add(Label(count, last, theme.CAPTION, theme.MUTED))
    _add_bests(picture, records.bests_at(level), bests)


def _add_face_down(picture: Picture, cell: Box) -> None:
    picture.add(
        Panel(cell, theme.TOKEN_BACK, theme.RIM),
        Panel(cell.inset(theme.TINY), theme.CLEAR, theme.BRASS_RIM, theme.SMALL),
        Label("?", cell, theme.HEADING, theme.PAPER, spoken=False),
    )


def _add_held(picture: Picture, thing: Wager | Trait, level_won: int, cell: Box) -> None:
    """One that has won a run is lit."""
    holding = HeldWager(thing) if isinstance(thing, Wager) else MarkedCard(ANY_CARD, thing)
    won = words.WON_WITH(level=level_won) if level_won else ""
    plaques.add_plaque(picture, holding, cell, won, is_lit=bool(level_won))
    if isinstance(thing, Trait):
        corner = cell.inset(theme.SMALL).cut_right(SEAL_SIZE).strip.cut_top(SEAL_SIZE).strip
        picture.add(drawings.prop(overlays.seal(thing), corner))
    about = f"{wagers.text_of(holding)}\n{won}".strip()
    add_explained(picture, thing.id, wagers.name_of(holding), about, cell)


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

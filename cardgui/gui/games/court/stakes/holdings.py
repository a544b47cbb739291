"""Between duels: all that the player holds, in two rows at the foot of the table."""

from cardgui.gui.games.court import drawings, overlays, plaques
from cardgui.gui.games.court.counters import add_explained
from cardgui.gui.games.court.places import KEYS_HEIGHT, WAGERS_HEIGHT
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box, spread
from cardgui.gui.ui.picture import LEFT, Button, Keycap, Label, Look, Picture, Reading, Tip
from cardgui.model.games.court.stakes.build import Holding
from cardgui.model.games.court.stakes.marks import MarkedCard
from cardgui.model.games.court.stakes.numbers import MOST_MARKED
from cardgui.model.games.court.stakes.view import DROP, StakesView
from cardgui.model.games.court.stakes.wagers import HeldWager
from cardgui.model.games.court.view import CourtView
from cardgui.words import common
from cardgui.words.games.court import moves, table, wagers
from cardgui.words.games.court import stakes as words

HEIGHT = 2 * WAGERS_HEIGHT + theme.SMALL
SLEEVE_SHARE = 0.3


def add_holdings(picture: Picture, view: CourtView, stakes: StakesView, box: Box) -> None:
    """If one must be dropped, each that could be is lit, and is the button that drops it."""
    cards = box.cut_top(WAGERS_HEIGHT).strip
    held = box.cut_bottom(WAGERS_HEIGHT).strip
    sleeve, marked = cards.cut_right(cards.w * SLEEVE_SHARE, theme.SMALL)
    marked_boxes = marked.columns(MOST_MARKED, theme.SMALL)
    taken = stakes.draft.taken if stakes.draft else None
    must_drop = f"{DROP} 1" in view.moves
    choices = stakes.build.in_the_way_of(taken) if taken and must_drop else ()
    drops_a_card = isinstance(taken, MarkedCard)

    lit: list[object] = [it.wager if isinstance(it, HeldWager) else it for it in choices or [taken]]
    plaques.add_held(picture, view, held, lit, explains=not choices or drops_a_card)
    for place, cell in enumerate(marked_boxes):
        if place >= len(stakes.build.marked):
            plaques.add_free_place(picture, cell, words.FREE_FOR_A_CARD())
            continue
        mark = stakes.build.marked[place]
        _add_marked(picture, mark, cell, is_lit=mark in lit)
        if mark not in choices:
            add_explained(picture, f"marked {place}", wagers.name_of(mark), _about(mark), cell)
    boxes = marked_boxes if drops_a_card else plaques.held_boxes(held)
    for place, (holding, cell) in enumerate(zip(choices, boxes, strict=False), 1):
        _add_drop(picture, view, f"{DROP} {place}", holding, cell, box.cy)
    _add_sleeve(picture, view, sleeve)


def _about(mark: MarkedCard) -> str:
    return moves.CARD_DETAIL(card=common.name(mark.card.known), tip=wagers.text_of(mark))


def _add_marked(picture: Picture, mark: MarkedCard, box: Box, is_lit: bool) -> None:
    card, rest = box.cut_left(box.h * theme.ASPECT, theme.TINY)
    spot = pieces.lay(mark.card, card, "marked", 0)
    picture.add(spot._replace(overlay=overlays.marking(mark.trait), large_index=True))
    plaques.add_plaque(picture, mark, rest, wagers.text_of(mark), is_lit)


def _add_drop(
    picture: Picture, view: CourtView, move: str, holding: Holding, box: Box, key_y: float
) -> None:
    key = moves.key_of(move, view)
    button = Button(move, moves.move_name(move), (key,), move=move, look=Look.AREA)
    top = min(box.y, key_y - KEYS_HEIGHT / 2)
    with_bin = box._replace(y=top, h=max(box.bottom, key_y + KEYS_HEIGHT / 2) - top)
    picture.add(
        button._replace(detail=wagers.described(holding), box=with_bin, is_bare=True),
        drawings.prop(drawings.BIN, Box.around(box.cx, key_y, KEYS_HEIGHT, KEYS_HEIGHT)),
        Keycap(key, box.cx + theme.WIDE, key_y, owner=move),
    )
    picture.tips.append(Tip(words.DROP_TIP(name=wagers.name_of(holding)), move, with_bin))


def _add_sleeve(picture: Picture, view: CourtView, box: Box) -> None:
    cards = view.table.sleeve.cards
    name, row = box.cut_left(box.w / 3, theme.TINY)
    width = row.h * theme.ASPECT
    size = max(view.table.sleeve.size, len(cards), 1)
    for place, x in enumerate(spread(size, row, width, width + theme.TINY)):
        cell = pieces.card_box(x, row.cy, row.h)
        if place < len(cards):
            picture.add(pieces.lay(cards[place], cell, "sleeve", place)._replace(large_index=True))
        else:
            picture.add(pieces.empty_place(cell))
    picture.add(
        Label(table.YOUR_SLEEVE(), name, theme.CAPTION, theme.MUTED, LEFT, spoken=False),
        Reading(table.YOUR_SLEEVE(), common.card_names(cards), box),
    )

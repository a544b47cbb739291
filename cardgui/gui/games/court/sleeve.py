"""The player's sleeve, and the marked cards that lie beside it."""

from cardgui.gui.games.court import drawings, overlays
from cardgui.gui.games.court.counters import add_explained
from cardgui.gui.games.court.hands import HAND_Z, add_card_move
from cardgui.gui.games.court.places import KEYS_HEIGHT
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import Button, Keycap, Label, Look, Panel, Picture, Reading, Tip
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.stakes.build import Build
from cardgui.model.games.court.stakes.numbers import MOST_MARKED
from cardgui.model.games.court.stakes.view import DISCARD
from cardgui.model.games.court.view import PLAY, CourtView
from cardgui.words import common
from cardgui.words.games.court import moves, stakes, wagers
from cardgui.words.games.court.table import YOUR_SLEEVE

# These are shares of the sleeve's height.
SLEEVE_CARD = 0.8
MOUTH_WIDTH = 0.18
CUFF_SHOWING = 0.42  # At least this much of the arm is on the table.
WIDEST_STEP = 0.42

BUSTING_DIMMED = 0.6
NAME_HEIGHT = 22
KEY_ROOM = 18  # on each side of a marked card


def add_sleeve(picture: Picture, view: CourtView, box: Box, canvas: Canvas) -> None:
    """An arm from the edge of the window, with the cards sticking out of its cuff."""
    cards = view.table.sleeve.cards
    size = max(view.table.sleeve.size, len(cards))
    step = min((box.w - CUFF_SHOWING * box.h) / size, WIDEST_STEP * box.h)
    mouth = Box(box.x + size * step - MOUTH_WIDTH * box.h / 2, box.y, MOUTH_WIDTH * box.h, box.h)
    arm = mouth._replace(w=canvas.width - mouth.x)
    height = SLEEVE_CARD * box.h
    # The newest card is always in the cuff, and pushes the older ones out.
    slots = [Box(box.x + i * step, box.cy - height / 2, step, height) for i in range(size)]
    empty = slots[: size - len(cards)]
    for slot in empty:
        outline = slot._replace(w=mouth.right - slot.x)
        picture.add(Panel(outline, theme.CLEAR, theme.HAIRLINE, height * theme.CORNER))
    picture.add(drawings.prop(drawings.SLEEVE_MOUTH, mouth))
    picture.add(drawings.prop(drawings.SLEEVE, arm, covers_cards=True))
    for place, (card, slot) in enumerate(zip(cards, slots[len(empty) :], strict=True), 1):
        whole = slot._replace(w=height * theme.ASPECT)
        picture.add(pieces.lay(card, whole, "sleeve", HAND_Z + place))
        key = Box(slot.x, slot.bottom + theme.SMALL, slot.w, KEYS_HEIGHT)
        if f"{DISCARD} {place}" in view.moves:
            bin, key = key.cut_left(KEYS_HEIGHT)
            _add_bin(picture, view, f"{DISCARD} {place}", bin)
        _add_state(picture, view, card, slot, (key.cx, key.cy))
    picture.add(Reading(YOUR_SLEEVE(), common.card_names(cards), box))


def _add_bin(picture: Picture, view: CourtView, move: str, box: Box) -> None:
    tip = moves.tip_for(move, view)
    detail = moves.CARD_DETAIL(card=common.name(view.table.card_of(move).known), tip=tip)
    keys = tuple(filter(None, [moves.key_of(move, view)]))
    button = Button(move, moves.move_name(move), keys, move=move, look=Look.AREA, box=box)
    picture.add(button._replace(detail=detail, is_bare=True), drawings.prop(drawings.BIN, box))
    picture.tips.append(Tip(tip, move, box))


def add_marked(picture: Picture, view: CourtView, build: Build, box: Box) -> None:
    """Each has its own place, and its name. A place is empty once its card has been played."""
    for mark, cell in zip(build.marked, box.columns(MOST_MARKED), strict=False):
        name, room = cell.cut_bottom(NAME_HEIGHT)
        place = pieces.card_box(room.cx, room.cy, pieces.tallest_card(room.inset(KEY_ROOM, 0)))
        about = common.NAMED_VALUE(name=wagers.name_of(mark), value=wagers.text_of(mark))
        label = wagers.name_with_points(mark, view.duel)
        picture.add(Label(label, name, theme.CONTROL, theme.BRASS, spoken=False))
        picture.add(pieces.empty_place(place))
        if mark.card in view.sleeve:
            picture.add(pieces.lay(mark.card, place, "marked", HAND_Z)._replace(large_index=True))
            _add_state(picture, view, mark.card, place, (place.x - theme.GAP, place.cy), about)
    entries = tuple(wagers.described(mark) for mark in build.marked if mark.card in view.sleeve)
    picture.add(Reading(stakes.YOUR_MARKED_CARDS(), entries, box))


def _add_state(
    picture: Picture,
    view: CourtView,
    card: TaggedCard,
    box: Box,
    key_at: tuple[float, float],
    about: str = "",
) -> None:
    """A card can be played, or must wait, or would bust. Each of the last two has its badge."""
    place = view.sleeve.index(card) + 1
    move = f"{PLAY} {place}"
    after = view.player.plus(card)
    spot = picture.cards[card.tag]._replace(overlay=overlays.overlay_of(card, view))
    picture.add(spot)
    if move in view.moves:
        add_card_move(picture, view, move, box, about, is_good=after.is_exact)
        if key := moves.key_of(move, view):
            picture.add(Keycap(key, *key_at, owner=move))
    elif card in view.table.sleeve.waiting and not view.table.is_judged:
        picture.add(spot._replace(overlay=spot.overlay + overlays.WAITS))
        add_explained(picture, f"waiting {place}", common.name(card.known), moves.WAITS_TIP(), box)
    elif view.table.is_players_turn and after.is_bust:
        picture.add(spot._replace(overlay=spot.overlay + overlays.BUSTS, dim=BUSTING_DIMMED))
        tip = f"{moves.BUSTS_TIP(total=after.total)}\n{about}".strip()
        add_explained(picture, f"busting {place}", common.name(card.known), tip, box)

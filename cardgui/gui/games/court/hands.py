"""The two hands and the player's sleeve. A card that can be moved is its own button."""

from collections.abc import Sequence

from cardgui.gui.games.court import drawings
from cardgui.gui.games.court.counters import add_explained
from cardgui.gui.games.court.places import KEYS_HEIGHT, Seat
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box, Canvas, spread
from cardgui.gui.ui.picture import Button, Keycap, Label, Look, Panel, Picture, Reading, Tip
from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.hands import CourtHand
from cardgui.model.games.court.view import PALM, PLAY, STEAL, CourtView
from cardgui.model.games.twenty_one.hands import OPENING_CARDS
from cardgui.words import common
from cardgui.words.games.court import play as words

HAND_Z = 2 * DECK_SIZE
PALM_KEYS = "123456789"
PLAY_KEYS = "QWER"
STEAL_KEY = "T"
BUST_DIMMED = 0.55
TOTAL_TYPE = theme.Type("serif", 44)

# These are shares of the sleeve's height.
SLEEVE_CARD = 0.8
MOUTH_WIDTH = 0.18
CUFF_SHOWING = 0.42  # At least this much of the arm is on the table.
WIDEST_STEP = 0.42
WAITING_DIMMED = 0.9
BUSTING_DIMMED = 0.45


def add_players_hand(picture: Picture, view: CourtView, seat: Seat) -> None:
    """The player's cards, each with the total that palming it would leave."""
    hand = view.player
    boxes = _add_hand(picture, hand, (), seat, "player", view.table.is_judged)
    for place, (card, box) in enumerate(zip(hand.cards, boxes, strict=False), 1):
        move = f"{PALM} {place}"
        if move in view.moves:
            tip = words.PALM_TIP(total=hand.minus(card).total)
            _add_move(picture, card, move, PALM_KEYS[place - 1 : place], tip, box)
        elif reason := _why_not_palm(view, card):
            add_explained(picture, f"kept {place}", card.known, reason, box)
    for card, points in zip(hand.cards, hand.points, strict=True):
        if hand.counting.is_low(card.known):
            picture.add(picture.cards[card.tag]._replace(label=str(points)))
    picture.add(Reading(words.YOUR_HAND(), words.hand_contents(hand), seat.cards))


def _why_not_palm(view: CourtView, card: TaggedCard) -> str:
    table = view.table
    if not table.is_players_turn or view.player.is_bust:
        return ""
    if card in table.played:
        return words.PLAYED_TIP()
    if len(table.sleeve) == table.sleeve_size:
        return words.FULL_TIP()
    return words.PALMED_TIP() if table.waiting else ""


def add_opponents_hand(picture: Picture, view: CourtView, seat: Seat) -> None:
    """The opponent's cards. With the sleight, the first can be stolen."""
    boxes = _add_hand(
        picture, view.opponent, view.table.hidden, seat, "opponent", view.table.is_judged
    )
    if STEAL in view.moves:
        _add_move(picture, view.opponent.cards[0], STEAL, STEAL_KEY, words.STEAL_TIP(), boxes[0])
    hidden = tuple(common.HOLE_CARD() for _ in view.table.hidden)
    contents = words.hand_contents(view.opponent) + hidden
    picture.add(Reading(words.OPPONENTS_HAND(), contents, seat.cards))


def _add_hand(
    picture: Picture,
    hand: CourtHand,
    hidden: Sequence[TaggedCard],
    seat: Seat,
    pile: str,
    is_judged: bool,
) -> list[Box]:
    """Returns the part of each card that shows."""
    # Any sooner, and the hand would dim before the card that busts it had turned over.
    dim = BUST_DIMMED if hand.is_bust and is_judged else 0
    cards = (*hand.cards, *hidden)
    width = seat.cards.h * theme.ASPECT
    xs = spread(max(len(cards), OPENING_CARDS), seat.cards, width, width + theme.SMALL)
    showing = []
    for z, (card, x) in enumerate(zip(cards, xs, strict=False), HAND_Z):
        box = pieces.card_box(x, seat.cards.cy, seat.cards.h)
        picture.add(pieces.lay(card, box, pile, z)._replace(dim=dim))
        showing.append(box if card == cards[-1] else box._replace(w=min(width, xs[1] - xs[0])))
    if hand.cards:
        _add_total(picture, hand, seat.total, pile)
    return showing


def _add_total(picture: Picture, hand: CourtHand, box: Box, name: str) -> None:
    plate = Panel(box, theme.DEEP_SHADE, theme.HAIRLINE, box.h / 2)
    ink = theme.WARNING if hand.is_bust else theme.IVORY
    if hand.is_exact:
        plate = plate._replace(fill=theme.BRASS)
        ink = theme.INK
    picture.add(plate, Label(str(hand.total), box, TOTAL_TYPE, ink, pop=name, spoken=False))


def _add_move(
    picture: Picture,
    card: TaggedCard,
    move: str,
    key: str,
    tip: str,
    box: Box,
    is_good: bool = False,
) -> None:
    box = box.inset(theme.THIN)
    detail = words.CARD_DETAIL(card=common.name(card.known), tip=tip)
    button = Button(move, words.move_name(move), tuple(key), move=move, look=Look.AREA, box=box)
    picture.add(button._replace(detail=detail, is_bare=True))
    picture.add(picture.cards[card.tag]._replace(owner=move, ringed=is_good))
    picture.tips.append(Tip(tip, move, box, is_good))
    if key:
        picture.add(Keycap(key, box.cx, box.bottom + KEYS_HEIGHT / 2 + theme.TINY, owner=move))


def add_sleeve(picture: Picture, view: CourtView, box: Box, canvas: Canvas) -> None:
    """An arm from the edge of the window, with the cards sticking out of its cuff."""
    size = view.table.sleeve_size
    step = min((box.w - CUFF_SHOWING * box.h) / size, WIDEST_STEP * box.h)
    mouth = Box(box.x + size * step - MOUTH_WIDTH * box.h / 2, box.y, MOUTH_WIDTH * box.h, box.h)
    arm = mouth._replace(w=canvas.width - mouth.x)
    height = SLEEVE_CARD * box.h
    # The newest card is always in the cuff, and pushes the older ones out.
    slots = [Box(box.x + i * step, box.cy - height / 2, step, height) for i in range(size)]
    empty = slots[: size - len(view.sleeve)]
    for slot in empty:
        outline = slot._replace(w=mouth.right - slot.x)
        picture.add(Panel(outline, theme.CLEAR, theme.HAIRLINE, height * theme.CORNER))
    picture.add(drawings.prop(drawings.SLEEVE_MOUTH, mouth))
    picture.add(drawings.prop(drawings.SLEEVE, arm, covers_cards=True))
    for place, (card, slot) in enumerate(zip(view.sleeve, slots[len(empty) :], strict=True), 1):
        whole = slot._replace(w=height * theme.ASPECT)
        picture.add(pieces.lay(card, whole, "sleeve", HAND_Z + place))
        _add_sleeve_move(picture, view, place, slot)
    picture.add(Reading(words.YOUR_SLEEVE(), common.card_names(view.sleeve), box))


def _add_sleeve_move(picture: Picture, view: CourtView, place: int, slot: Box) -> None:
    card = view.sleeve[place - 1]
    move = f"{PLAY} {place}"
    after = view.player.plus(card)
    if move in view.moves:
        tip = words.PLAY_TIP(total=after.total)
        _add_move(picture, card, move, PLAY_KEYS[place - 1], tip, slot, after.is_exact)
    elif card in view.table.waiting:
        picture.add(picture.cards[card.tag]._replace(dim=WAITING_DIMMED))
        add_explained(picture, f"waiting {place}", card.known, words.WAITS_TIP(), slot)
    elif view.table.is_players_turn and after.is_bust:
        picture.add(picture.cards[card.tag]._replace(dim=BUSTING_DIMMED))
        add_explained(
            picture, f"busting {place}", card.known, words.BUSTS_TIP(total=after.total), slot
        )

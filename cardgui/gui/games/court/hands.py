"""The two hands. A card that can be moved is its own button."""

from collections.abc import Sequence

from cardgui.gui.games.court.counters import add_explained
from cardgui.gui.games.court.overlays import overlay_of
from cardgui.gui.games.court.places import KEYS_HEIGHT, Seat
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box, spread
from cardgui.gui.ui.picture import Button, Keycap, Label, Look, Panel, Picture, Reading, Tip
from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.hands import CourtHand
from cardgui.model.games.court.view import PALM, STEAL, CourtView
from cardgui.model.games.twenty_one.hands import OPENING_CARDS
from cardgui.words import common
from cardgui.words.games.court import moves
from cardgui.words.games.court import table as words

HAND_Z = 2 * DECK_SIZE
BUST_DIMMED = 0.55
PALMS_TYPE = theme.CAPTION._replace(size=16)
TOTAL_TYPE = theme.Type("serif", 44)


def add_players_hand(picture: Picture, view: CourtView, seat: Seat) -> None:
    """The player's cards, each with the total that palming it would leave."""
    hand = view.player
    boxes = _add_hand(picture, hand, (), seat, "player", view.table.is_judged)
    # Once a tie has given a card back, the total of the rest would seem to be what was judged.
    has_given_back = view.table.is_judged and hand.total != view.table.outcomes[-1].yours
    if hand.cards and not has_given_back:
        _add_total(picture, hand, seat.total, "player")
    for place, (card, box) in enumerate(zip(hand.cards, boxes, strict=False), 1):
        picture.add(picture.cards[card.tag]._replace(overlay=overlay_of(card, view)))
        move = f"{PALM} {place}"
        if move in view.moves:
            add_card_move(picture, view, move, box)
            _add_key(picture, view, move, box)
        elif reason := moves.why_not_palm(view, card):
            add_explained(picture, f"kept {place}", common.name(card.known), reason, box)
    picture.add(Reading(words.YOUR_HAND(), words.hand_contents(hand), seat.cards))


def add_palms_left(picture: Picture, view: CourtView, box: Box) -> None:
    """On the player's turn, how many more cards may be palmed, or that there is no room."""
    table = view.table
    if not table.is_players_turn or view.player.is_bust:
        return
    is_full = table.palms_left and not table.sleeve.has_room
    text = words.SLEEVE_FULL() if is_full else words.PALMS_LEFT(palms=table.palms_left)
    ink = theme.BRASS if table.palms_left and not is_full else theme.MUTED
    picture.add(Label(text, box, PALMS_TYPE, ink, valign=0))


def add_opponents_hand(picture: Picture, view: CourtView, seat: Seat) -> None:
    """The opponent's cards. With the sleight, the first can be stolen."""
    boxes = _add_hand(
        picture, view.opponent, view.table.hidden, seat, "opponent", view.table.is_judged
    )
    if view.opponent.cards:
        _add_total(picture, view.opponent, seat.total, "opponent")
    if STEAL in view.moves:
        add_card_move(picture, view, STEAL, boxes[0])
        key = moves.KEYS[STEAL]
        picture.add(Keycap(key, boxes[0].x - theme.GAP, boxes[0].y + theme.GAP, owner=STEAL))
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
    return showing


def _add_total(picture: Picture, hand: CourtHand, box: Box, name: str) -> None:
    plate = Panel(box, theme.DEEP_SHADE, theme.HAIRLINE, box.h / 2)
    ink = theme.WARNING if hand.is_bust else theme.IVORY
    if hand.is_exact:
        plate = plate._replace(fill=theme.BRASS)
        ink = theme.INK
    picture.add(plate, Label(str(hand.total), box, TOTAL_TYPE, ink, pop=name, spoken=False))


def add_card_move(
    picture: Picture, view: CourtView, move: str, box: Box, about: str = "", is_good: bool = False
) -> None:
    """Make a card that is in the picture the button for its move."""
    card = view.table.card_of(move)
    box = box.inset(theme.THIN)
    tip = f"{moves.tip_for(move, view)}\n{about}".strip()
    detail = moves.CARD_DETAIL(card=common.name(card.known), tip=tip.replace("\n", ". "))
    keys = tuple(moves.key_of(move, view))
    button = Button(move, moves.move_name(move), keys, move=move, look=Look.AREA, box=box)
    picture.add(button._replace(detail=detail, is_bare=True))
    picture.add(picture.cards[card.tag]._replace(owner=move, ringed=is_good))
    picture.tips.append(Tip(tip, move, box, is_good))


def _add_key(picture: Picture, view: CourtView, move: str, card: Box) -> None:
    if key := moves.key_of(move, view):
        picture.add(Keycap(key, card.cx, card.bottom + KEYS_HEIGHT / 2 + theme.THICK, owner=move))

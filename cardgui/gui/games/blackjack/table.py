"""Blackjack's table: the dealer's hand above, the player's below, and the chips."""

from cardgui.gui.games.blackjack import chips, felt, shoe, stakes
from cardgui.gui.games.blackjack.places import Places, Seat, places
from cardgui.gui.playback.table import CARD_MOVES, Layout, Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import results, theme
from cardgui.gui.ui.effects import SHAKE, Reaction
from cardgui.gui.ui.geometry import Box, spread
from cardgui.gui.ui.picture import (
    Button,
    CardSpot,
    Label,
    Look,
    Panel,
    Picture,
    Reading,
)
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.theme import ASPECT, CORNER
from cardgui.gui.ui.widgets import TWO_MOVES
from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.core.steps import Kind, Step, TaggedCard
from cardgui.model.games.blackjack.bets import Verdict
from cardgui.model.games.blackjack.house import (
    BETS,
    DOUBLE,
    INSURE,
    NO_INSURANCE,
    SPLIT,
    SURRENDER,
)
from cardgui.model.games.blackjack.rules import BlackjackView, PlayKind
from cardgui.model.games.twenty_one.hands import HIT, OPENING_CARDS, STAY, Hand
from cardgui.words import common
from cardgui.words.games.blackjack import play as words
from cardgui.words.games.twenty_one.play import ACE_COUNTS, YOUR_HAND, hand_contents

# A move that is not allowed is not shown, but keeps its width, so that nothing moves about.
WIDTHS = {SPLIT: 110, DOUBLE: 132, HIT: 108, STAY: 116, SURRENDER: 162}

LEAST_STEP = 0.26  # of a card's width: enough to show its index
SOFT_ACE = 11
OUT_OF_PLAY = 0.55
HAND_Z = DECK_SIZE

CARD = Motion(0.4, sound=Sound.FLIP)
IN_THE_DEAL = CARD._replace(gap=-0.27)
CHIPS_SLIDE = Motion(0.28, stagger=0.2, sound=Sound.CHIPS)
MOTIONS = {
    PlayKind.LOADED: Motion(2 * CARD_MOVES, sound=Sound.SLIDE),
    PlayKind.STAKED: CHIPS_SLIDE._replace(gap=-0.12, clears=True),
    PlayKind.PLAYER_DRAWS: CARD,
    PlayKind.DEALER_DRAWS: CARD._replace(beat=0.08),
    PlayKind.HOLE_DEALT: Motion(0.3, sound=Sound.SLIDE),
    PlayKind.INSURED: CHIPS_SLIDE,
    PlayKind.PEEKED: Motion(0.1, gap=0.25),
    PlayKind.DOUBLED: CHIPS_SLIDE,
    PlayKind.SPLIT: Motion(0.35, sound=Sound.CHIPS, clears=True),
    PlayKind.HOLE_TURNED: Motion(0.3, sound=Sound.FLIP),
    PlayKind.JUDGED: CHIPS_SLIDE._replace(beat=0.08, gap=0.15),
    PlayKind.PAID: CHIPS_SLIDE._replace(sound=None),
    PlayKind.OFFERED: Motion(),
    Kind.GAME_OVER: Motion(0.35, clears=True),
}
HANDS = ("hand 0", "hand 1")


class BlackjackTable(Table[BlackjackView]):
    """Draws each step of Blackjack, and says how it moves and which moves to offer."""

    def lay_out(self, step: Step[BlackjackView], layout: Layout, picture: Picture) -> None:
        view = step.view
        if step.result:
            return  # The review has the whole table.
        at = places(layout.area, len(view.hands))
        is_shuffling = step.event.kind in (Kind.NEW_DECK, Kind.SHUFFLED)
        if is_shuffling:
            shoe.add_empty_shoe(picture, view, at.shoe, beside=at.opening)
        else:
            shoe.add_shoe(picture, view, at.shoe)
        _add_round_and_chips(picture, view, at)
        for seat in at.player:
            picture.add(Panel(seat.circle, theme.SHADE, theme.BRASS_RIM, seat.circle.h / 2, 2))
        picture.climax = at.dealer.cards  # From here the fountain keeps clear of the verdict.
        if view.hands:
            _add_hands(picture, view, at)
        if view.is_judged:
            ink = theme.BRASS if view.gain > 0 else theme.IVORY
            type = results.GRAND if _is_rare(view) else theme.HEADLINE
            results.add_verdict(picture, words.verdict(view), at.band, layout.canvas, ink, type)
        elif view.hands:
            felt.add_small_print(picture, view.house, at.band)
        elif not is_shuffling:
            felt.add_large_print(picture, view.house, at.opening)

    def motion(self, step: Step[BlackjackView]) -> Motion:
        view = step.view
        is_a_card = step.event.card is not None
        is_in_the_deal = is_a_card and not view.hole and len(view.dealer.cards) < OPENING_CARDS
        return IN_THE_DEAL if is_in_the_deal else MOTIONS[step.event.kind]

    def reaction(self, step: Step[BlackjackView]) -> Reaction | None:
        view = step.view
        if step.event.kind is PlayKind.PEEKED:
            return results.ordinary(Sound.SLIDE, "hole")
        if step.event.kind is not PlayKind.JUDGED:
            return None
        if _is_rare(view):
            return results.rare(*HANDS)
        if view.gain > 0:
            return results.ordinary(Sound.POINT, *HANDS)
        if all(bet.hand.is_bust for bet in view.hands):
            return results.ordinary(Sound.THUD, *HANDS, sway=SHAKE)
        return results.ordinary(Sound.POINT_LOST if view.gain else Sound.TIE, "dealer")

    def moves(self, view: BlackjackView) -> list[Button]:
        if INSURE in view.moves:
            return [
                _move(view, NO_INSURANCE, "N")._replace(look=Look.PRIMARY, box=TWO_MOVES),
                _move(view, INSURE, "I"),
            ]
        if not view.moves or view.awaits_bet:
            return []
        buttons = [_move(view, move, key) for move, key in words.KEYS.items()]
        return [button.at(Box(0, 0, WIDTHS[button.move], 0)) for button in buttons]


def _is_rare(view: BlackjackView) -> bool:
    """A blackjack, or a win as large as the largest bet."""
    return view.is_natural or view.gain >= BETS[-1]


def _move(view: BlackjackView, move: str, key: str) -> Button:
    is_allowed = move in view.moves
    look = Look.PRIMARY if move in (HIT, STAY) else Look.PLAIN
    button = Button(move, words.MOVES[move](), (key,), move=move, look=look)
    return button._replace(enabled=is_allowed, is_bare=not is_allowed)


def _add_round_and_chips(picture: Picture, view: BlackjackView, at: Places) -> None:
    round = words.ROUND(round=max(view.round, 1), rounds=view.house.rounds)
    chips.add_bank(picture, view.chips, at.bank)
    picture.add(
        # Until the next bet this is the last round's number, and a reader is told of the next.
        Label(round, at.round, theme.CONTROL, theme.MUTED, spoken=False),
        Reading(words.coming_round(view), (words.chips(view.chips),), at.chips),
        Reading(words.SHOE(), (words.cards_left(view),), at.shoe),
        Label(words.chips(view.chips), at.chips, theme.HEADING, pop="chips", spoken=False),
    )


def _add_hands(picture: Picture, view: BlackjackView, at: Places) -> None:
    _add_dealer(picture, view, at)
    for index, seat in enumerate(at.player):
        _add_bet(picture, view, index, seat)
        if not view.is_paid:
            stakes.add_stake(picture, view.hands[index], index, at)
    if len(view.hands) == 1 and not view.is_judged:
        stakes.add_amount(picture, view.hands[0].stake, at.player[0].circle)


def _add_cards(picture: Picture, cards: list[TaggedCard], box: Box, pile: str, dim: float) -> None:
    count = max(len(cards), OPENING_CARDS)
    width = min(box.h * ASPECT, box.w / (1 + (count - 1) * LEAST_STEP))
    xs = spread(count, box, width, width + theme.SMALL)
    for z, (card, x) in enumerate(zip(cards, xs, strict=False), HAND_Z):
        own_pile = pile if card.face else "hole"
        spot = CardSpot(card.tag, card.face, x, box.cy, width / ASPECT, own_pile, z)
        picture.add(spot._replace(dim=dim))


def _add_score(picture: Picture, box: Box, id: str, title: str, hand: Hand, is_lit: bool) -> None:
    heading, figure = box.inset(theme.TINY).cut_top(theme.MARGIN + theme.TINY / 2)
    if is_lit:
        edge = theme.BRASS
        width = theme.THICK
    else:
        edge = theme.HAIRLINE
        width = theme.THIN
    ink = theme.BRASS if is_lit else theme.IVORY
    if hand.is_bust:
        ink = theme.WARNING
    total = str(hand.total) if hand.cards else common.NOTHING
    picture.add(
        Panel(box, edge=edge, edge_width=width),
        Label(title, heading, theme.CONTROL, ink if is_lit else theme.MUTED, spoken=False),
        Label(total, figure, theme.FIGURE, ink, pop=id if hand.cards else "", spoken=False),
    )


def _add_dealer(picture: Picture, view: BlackjackView, at: Places) -> None:
    seat = at.dealer
    hand = view.dealer
    hidden = [view.hole] if view.hole else []
    dim = OUT_OF_PLAY if view.is_judged and hand.is_bust else 0
    _add_cards(picture, [*hand.cards, *hidden], seat.cards, "dealer", dim)
    _add_score(picture, seat.score, "dealer", words.DEALER(), hand, is_lit=False)
    contents = (*hand_contents(hand), *(common.HOLE_CARD() for _ in hidden))
    picture.add(Reading(words.hand_name(view, words.DEALERS_HAND()), contents, seat.cards))
    if view.insurance and not view.is_paid:
        stakes.add_insurance(picture, view, at)


def _add_bet(picture: Picture, view: BlackjackView, index: int, seat: Seat) -> None:
    bet = view.hands[index]
    is_in_play = view.playing == index and len(view.hands) > 1
    is_waiting = view.playing not in (None, index)
    is_out = bet.verdict in (Verdict.BUST, Verdict.SURRENDERED)
    dim = OUT_OF_PLAY if is_waiting or is_out else 0
    _add_cards(picture, list(bet.hand.cards), seat.cards, HANDS[index], dim)
    title = ACE_COUNTS(points=SOFT_ACE) if bet.hand.is_soft else common.YOU()
    if bet.is_split:
        title = words.stake_or_gain(bet)
    _add_score(picture, seat.score, HANDS[index], title, bet.hand, is_in_play or bet.gain > 0)
    if is_in_play:
        name = words.HAND_IN_PLAY(number=index + 1)
    elif bet.is_split:
        name = words.HAND(number=index + 1)
    else:
        name = YOUR_HAND()
    contents = (*hand_contents(bet.hand), words.stake_or_gain(bet))
    picture.add(Reading(words.hand_name(view, name), contents, seat.cards))
    if is_in_play:
        ring = seat.cards.inset(-theme.TINY)
        picture.add(Panel(ring, theme.SHADE, theme.BRASS, ring.h * CORNER, theme.THICK))

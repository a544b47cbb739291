"""Blackjack's table: the dealer's hand above, the player's below, and the chips."""

import math

from cardgui.gui.games.blackjack import chips
from cardgui.gui.games.blackjack.places import Places, Seat, places
from cardgui.gui.playback.table import CARD_MOVES, Layout, Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.effects import LEAP, NOD, SHAKE, Reaction
from cardgui.gui.ui.geometry import Box, Point, spread
from cardgui.gui.ui.picture import (
    Button,
    CardSpot,
    Label,
    Line,
    Look,
    Panel,
    Picture,
    Reading,
    Token,
)
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.theme import ASPECT, CORNER
from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.core.steps import Kind, Step, TaggedCard
from cardgui.model.games.blackjack.bets import Bet, Verdict
from cardgui.model.games.blackjack.house import (
    DOUBLE,
    FEWEST_CARDS,
    INSURE,
    NO_INSURANCE,
    SPLIT,
    SURRENDER,
)
from cardgui.model.games.blackjack.rules import BlackjackView, PlayKind
from cardgui.model.games.twenty_one.hands import HIT, OPENING_CARDS, STAY, Hand
from cardgui.words import common
from cardgui.words.games.blackjack import play as words
from cardgui.words.games.twenty_one.play import YOUR_HAND, hand_contents

KEYS = {HIT: "H", STAY: "S", DOUBLE: "D", SPLIT: "P", SURRENDER: "R"}
# Whatever is offered, these are the widths of the bar's parts, so that nothing moves about.
WIDTHS = {HIT: 102, STAY: 116, DOUBLE: 132, SPLIT: 110, SURRENDER: 162}
UNDER_HIT_AND_STAY = Box(0, 0, WIDTHS[HIT] + theme.SMALL + WIDTHS[STAY], 0)
UNDER_THE_REST = Box(0, 0, WIDTHS[DOUBLE] + WIDTHS[SPLIT] + WIDTHS[SURRENDER] + theme.GAP, 0)

SHOE_CARD = 128
SHOE_LAYERS = 26
NEXT_CARDS = 4
LEAST_STEP = 0.26  # of a card's width: enough to show its index
OUT_OF_PLAY = 0.55
HAND_Z = 2 * SHOE_LAYERS
WINNINGS_ASIDE = 0.8  # of a chip's width
ONE_LINE_RULES_FROM = 520

CARD = Motion(0.4, sound=Sound.FLIP)
IN_THE_DEAL = CARD._replace(gap=-0.27)
CHIPS_SLIDE = Motion(0.28, stagger=0.2, sound=Sound.CHIPS)
MOTIONS = {
    PlayKind.LOADED: Motion(CARD_MOVES, sound=Sound.SLIDE),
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
    Kind.GAME_OVER: Motion(0.35, beat=0.5, clears=True),
}
HANDS = ("hand 0", "hand 1")


class BlackjackTable(Table[BlackjackView]):
    """Draws each step of Blackjack, and says how it moves and which moves to offer."""

    def lay_out(self, step: Step[BlackjackView], layout: Layout, picture: Picture) -> None:
        view = step.view
        at = places(layout.area, len(step.view.hands))
        _add_shoe(picture, view, at, step.event.kind in (Kind.NEW_DECK, Kind.SHUFFLED))
        _add_bank(picture, view, at)
        for seat in at.player:
            picture.add(Panel(seat.circle, theme.SHADE, theme.BRASS_RIM, seat.circle.h / 2, 2))
        picture.climax = at.player[0].cards
        if not view.hands:
            return
        _add_dealer(picture, view, at)
        for index, seat in enumerate(at.player):
            _add_bet(picture, view, index, seat)
            if not view.is_paid:
                _add_stake(picture, view.hands[index], index, at)
        if len(view.hands) == 1 and not view.is_judged:
            add_amount(picture, view.hands[0].stake, at.player[0].circle)
        if view.is_judged:
            ink = theme.BRASS if view.gain > 0 else theme.IVORY
            pieces.add_verdict(picture, words.verdict(view), at.band, layout.canvas, ink)
        else:
            rules = words.house_rules(view.house)
            if at.band.w < ONE_LINE_RULES_FROM:
                rules = rules[1:]
            picture.add(Label("  ·  ".join(rules), at.band, theme.CAPTION, theme.BRASS))

    def motion(self, step: Step[BlackjackView]) -> Motion:
        view = step.view
        is_a_card = step.event.card is not None
        is_in_the_deal = is_a_card and not view.hole and len(view.dealer.cards) < OPENING_CARDS
        return IN_THE_DEAL if is_in_the_deal else MOTIONS[step.event.kind]

    def reaction(self, step: Step[BlackjackView]) -> Reaction | None:
        view = step.view
        if step.event.kind is PlayKind.PEEKED:
            return Reaction(Sound.SLIDE, 0, NOD, ("hole",))
        if step.event.kind is not PlayKind.JUDGED:
            return None
        if view.hands[0].verdict is Verdict.BLACKJACK:
            return Reaction(Sound.BIG_WIN, 0.8, LEAP, HANDS)
        if view.gain > 0:
            return Reaction(Sound.POINT, 0.2 * view.gain / view.bet, LEAP, HANDS)
        if all(bet.hand.is_bust for bet in view.hands):
            return Reaction(Sound.THUD, 0, SHAKE, HANDS)
        return Reaction(Sound.POINT_LOST if view.gain else Sound.TIE, 0, NOD, ("dealer",))

    def moves(self, view: BlackjackView) -> list[Button]:
        def button(move: str, key: str, box: Box, look: Look = Look.PLAIN) -> Button:
            offered = Button(move, words.MOVES[move](), (key,), move=move, look=look, box=box)
            return offered._replace(enabled=move in view.moves)

        if INSURE in view.moves:
            decline = button(NO_INSURANCE, "N", UNDER_HIT_AND_STAY, Look.PRIMARY)
            return [decline, button(INSURE, "I", UNDER_THE_REST)]
        if not view.hands or view.is_judged:
            return []
        buttons = []
        for move, key in KEYS.items():
            look = Look.PRIMARY if move in (HIT, STAY) else Look.PLAIN
            buttons.append(button(move, key, Box(0, 0, WIDTHS[move], 0), look))
        return buttons


def _add_shoe(picture: Picture, view: BlackjackView, at: Places, is_squared_up: bool) -> None:
    """A well of cards that sinks towards the mark at which it is shuffled."""
    well = at.shoe
    full = view.house.decks * DECK_SIZE
    height = SHOE_CARD
    foot = well.bottom - theme.SMALL - height / 2
    pitch = (well.h - height - theme.GAP) / SHOE_LAYERS
    layers = math.ceil(SHOE_LAYERS * len(view.shoe) / full)
    plain_layers = [("shoe", layer) for layer in range(layers - 1)]
    next_cards = reversed(view.shoe[:NEXT_CARDS])
    layer_height = height * pieces.CARD_THICKNESS * 2 if is_squared_up else pitch
    for z, key in enumerate([*plain_layers, *next_cards]):
        rise = min(z, layers - 1) * layer_height
        picture.add(CardSpot(key, None, well.cx, foot - rise, height, "deck", z))
    walls = well.at_most(height * ASPECT + theme.GAP)
    corners = (walls.x, walls.y), (walls.x, walls.bottom), (walls.right, walls.bottom)
    mark = foot - height / 2 - pitch * SHOE_LAYERS * FEWEST_CARDS[view.house.decks] / full
    count = words.SHUFFLE_NEXT() if view.is_due_a_shuffle else words.cards_left(len(view.shoe))
    picture.add(
        Line((*corners, (walls.right, walls.y)), theme.BRASS),
        Line(
            ((walls.x - theme.SMALL, mark), (walls.right + theme.SMALL, mark)),
            theme.BRASS,
            theme.THICK,
        ),
        Label(count, at.shoe_count, theme.CAPTION, theme.MUTED),
    )


def _add_bank(picture: Picture, view: BlackjackView, at: Places) -> None:
    figure, name = at.chips.cut_top(theme.TOOL_HEIGHT + theme.TINY)
    round = words.ROUND(round=max(view.round, 1), rounds=view.house.rounds)
    picture.extend(chips.bank(view.chips, at.bank))
    picture.add(
        Label(round, at.round, theme.CONTROL, theme.BRASS),
        Label(common.number(view.chips), figure, theme.HEADLINE, pop="chips", spoken=False),
        Label(words.CHIPS(), name, theme.CAPTION, theme.MUTED, spoken=False),
        Reading(words.CHIPS(), (common.number(view.chips),), at.chips),
    )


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
    contents = (*hand_contents(hand), *(words.HOLE_CARD() for _ in hidden))
    picture.add(Reading(words.DEALERS_HAND(), contents, seat.cards))
    if view.insurance and not view.is_paid:
        _add_insurance(picture, view, at)


def _add_insurance(picture: Picture, view: BlackjackView, at: Places) -> None:
    bank, house = _ways(at)
    foot = (at.dealer.circle.cx, at.dealer.circle.cy)
    if not view.is_judged:
        staked = chips.chips_for(view.insurance)
        picture.extend(chips.stack("insurance", staked, foot, way_in=bank, way_out=house))
    elif view.insurance_gain > 0:
        won = chips.chips_for(view.insurance + view.insurance_gain)
        picture.extend(chips.stack("insurance", won, foot, way_in=house, way_out=bank))


def _add_bet(picture: Picture, view: BlackjackView, index: int, seat: Seat) -> None:
    bet = view.hands[index]
    is_in_play = view.playing == index and len(view.hands) > 1
    is_waiting = view.playing not in (None, index)
    is_out = bet.verdict in (Verdict.BUST, Verdict.SURRENDERED)
    dim = OUT_OF_PLAY if is_waiting or is_out else 0
    _add_cards(picture, list(bet.hand.cards), seat.cards, HANDS[index], dim)
    title = words.stake_or_gain(bet) if bet.is_split or bet.verdict else common.YOU()
    _add_score(picture, seat.score, HANDS[index], title, bet.hand, is_in_play or bet.gain > 0)
    if is_in_play:
        name = words.HAND_IN_PLAY(number=index + 1)
    elif bet.is_split:
        name = words.HAND(number=index + 1)
    else:
        name = YOUR_HAND()
    contents = (*hand_contents(bet.hand), words.stake_or_gain(bet))
    picture.add(Reading(name, contents, seat.cards))
    if is_in_play:
        ring = seat.cards.inset(-theme.TINY)
        picture.add(Panel(ring, theme.SHADE, theme.BRASS, ring.h * CORNER, theme.THICK))


def add_amount(picture: Picture, stake: int, circle: Box) -> None:
    """Write the size of the bet beside its circle."""
    beside = circle._replace(x=circle.right)
    picture.add(Label(str(stake), beside, theme.HEADING, theme.BRASS, pop="bet", spoken=False))
    picture.add(Reading(words.YOUR_BET(), (str(stake),), circle))


def _ways(at: Places) -> tuple[Point, Point]:
    """Where the player's chips come from and go to, and where the house's do."""
    return (at.bank.cx, at.bank.cy), (at.dealer.cards.cx, at.dealer.cards.y)


def stake(amount: int, index: int, at: Places, is_safe: bool = False) -> list[Token]:
    """The chips on one hand's circle. They leave for the player if `is_safe`, else for the
    house.
    """
    bank, house = _ways(at)
    circle = at.player[index].circle
    foot = (circle.cx, circle.cy + theme.SMALL)
    values = chips.chips_for(amount)
    return list(chips.stack(("stake", index), values, foot, bank, bank if is_safe else house))


def _add_stake(picture: Picture, bet: Bet, index: int, at: Places) -> None:
    """A loss slides away to the house, and winnings come from it. Then all go to the player."""
    picture.extend(stake(bet.stake + min(bet.gain, 0), index, at, is_safe=bool(bet.verdict)))
    circle = at.player[index].circle
    bank, house = _ways(at)
    foot = circle.cx + WINNINGS_ASIDE * chips.CHIP_WIDTH, circle.cy + theme.GAP
    won = chips.chips_for(max(bet.gain, 0))
    picture.extend(chips.stack(("won", index), won, foot, way_in=house, way_out=bank))

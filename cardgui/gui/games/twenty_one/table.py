"""Twenty-One's table: the computer's hand above, the player's below, and then the verdict."""

from cardgui.gui.games.twenty_one.places import Seat, places
from cardgui.gui.playback.table import CARD_FLIES_AND_FLIPS, CARD_MOVES, Layout, Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import pieces, results, theme
from cardgui.gui.ui.effects import LEAP, SHAKE, Reaction
from cardgui.gui.ui.geometry import Box, Canvas, spread
from cardgui.gui.ui.picture import Button, Label, Look, Panel, Picture, Pip, Reading
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.theme import ASPECT, CORNER
from cardgui.gui.ui.widgets import ONE_MOVE
from cardgui.model.core.cards import ACE, DECK_SIZE
from cardgui.model.core.game import LOSS, WIN
from cardgui.model.core.steps import Step
from cardgui.model.games.twenty_one.hands import HIT, LIMIT, OPENING_CARDS, STAY, Hand
from cardgui.model.games.twenty_one.rules import HandKind, TwentyOneView, Verdict
from cardgui.words import common
from cardgui.words.games.twenty_one import play as words

POINTS_WIDTH = 100
ONE_LINE_RULES_FROM = 500
LEAST_STEP = 0.24  # of a card's width: enough to show its index
# The suit signs in the computer's empty place
EMBLEM = 0.22  # of a card's height
EMBLEM_ALPHA = 0.3
BUST_DIMMED = 0.55
HAND_Z = DECK_SIZE
KEYS = {HIT: "H", STAY: "S"}

COMPUTER_THINKS = 0.3
BEFORE_VERDICT = 0.3
SECOND_CARD_OVERLAP = 0.3

REACTIONS = {
    Verdict.PLAYER_BUST: results.ordinary(Sound.THUD, "player", sway=SHAKE),
    Verdict.COMPUTER_BUST: results.ordinary(Sound.WIN, "computer", sway=SHAKE),
    Verdict.HIGHER: results.ordinary(Sound.WIN, "player", sway=LEAP),
    Verdict.LOWER: results.ordinary(Sound.LOSS, "computer"),
    Verdict.TIE: results.ordinary(Sound.TIE, "player", "computer"),
}
NARROW_WIN = results.ordinary(Sound.NOD, "player")
REACHING_21 = results.ordinary(Sound.SHINE, "player", sway=LEAP)


class TwentyOneTable(Table[TwentyOneView]):
    """Draws each step of Twenty-One, and says how it moves and which moves to offer."""

    def lay_out(self, step: Step[TwentyOneView], layout: Layout, picture: Picture) -> None:
        view = step.view
        at = places(layout.area)
        _add_deck(picture, view, at.deck)
        has_21 = view.awaits_choice and view.player.total == LIMIT
        computer_won = step.result == LOSS and view.stayed
        _add_seat(picture, at.computer, common.COMPUTER(), view.computer, computer_won)
        _add_seat(picture, at.player, common.YOU(), view.player, step.result == WIN or has_21)
        picture.add(
            Reading(words.COMPUTERS_HAND(), words.hand_contents(view.computer), at.computer.cards),
            Reading(words.YOUR_HAND(), words.hand_contents(view.player), at.player.cards),
        )
        if not view.computer.cards:
            waiting = words.COMPUTER_NOT_NEEDED() if step.result else words.COMPUTER_WAITS()
            _add_empty_seat(picture, at.computer, waiting)
        if step.result:
            for hand in view.player, view.computer:
                if hand.is_bust:
                    for card in hand.cards:
                        picture.add(picture.cards[card.tag]._replace(dim=BUST_DIMMED))
            _add_verdict(picture, step, at.band, layout.canvas)
        elif has_21:
            picture.add(Label(words.HAS_21(), at.band, theme.HEADLINE, theme.BRASS, pop="21"))
        else:
            between = "  ·  " if at.band.w >= ONE_LINE_RULES_FROM else "\n"
            rules = between.join(rule() for rule in words.HOUSE_RULES)
            picture.add(Label(rules, at.band, theme.CAPTION, theme.BRASS))
        picture.axis = at.band.cx
        picture.climax = at.computer.cards if view.computer.is_bust else at.player.cards

    def motion(self, step: Step[TwentyOneView]) -> Motion:
        if step.event.kind is HandKind.PLAYER_DRAWS:
            gap = -SECOND_CARD_OVERLAP if len(step.view.player.cards) < OPENING_CARDS else 0
            return Motion(CARD_FLIES_AND_FLIPS, gap=gap, sound=Sound.FLIP)
        if step.event.kind is HandKind.COMPUTER_DRAWS:
            return Motion(CARD_FLIES_AND_FLIPS, beat=COMPUTER_THINKS, sound=Sound.FLIP)
        return Motion(BEFORE_VERDICT if step.result else CARD_MOVES / 4)

    def reaction(self, step: Step[TwentyOneView]) -> Reaction | None:
        view = step.view
        has_21 = step.view.player.total == LIMIT
        if view.verdict is None:
            return REACHING_21 if has_21 and view.awaits_choice else None
        if view.is_rare_win:
            return results.rare("player")
        return NARROW_WIN if view.is_narrow_win else REACTIONS[view.verdict]

    def moves(self, view: TwentyOneView) -> list[Button]:
        """On 21 the choice remains, but only one of the two is inviting."""
        if not view.awaits_choice:
            return []
        looks = {
            HIT: Look.PLAIN if view.player.total == LIMIT else Look.PRIMARY,
            STAY: Look.PRIMARY,
        }
        return [
            Button(move, words.MOVES[move](), (key,), move=move, look=looks[move], box=ONE_MOVE)
            for move, key in KEYS.items()
        ]


def _add_verdict(picture: Picture, step: Step[TwentyOneView], band: Box, canvas: Canvas) -> None:
    """A rare hand's name takes the whole band, and leaves the reason to the prompt."""
    assert step.result
    headline, reason = words.verdict(step)
    if step.view.is_rare_win:
        picture.add(Label(headline, band, results.GRAND, theme.BRASS, pop="verdict"))
    else:
        ink = theme.WARNING if step.view.player.is_bust else results.VERDICT_INKS[step.result]
        results.add_verdict(picture, (headline, reason), band, canvas, ink)


def _add_deck(picture: Picture, view: TwentyOneView, place: Box) -> None:
    picture.extend(spot._replace(owner="deck") for spot in pieces.pile(view.deck, "deck", place))
    if view.awaits_choice:
        deck = Button("deck", words.DECK(), move=HIT, look=Look.AREA, detail=words.MOVES[HIT]())
        picture.add(deck.at(place.inset(theme.THIN)))


def _add_empty_seat(picture: Picture, seat: Seat, note: str) -> None:
    """Two card shapes, as if printed on the cloth."""
    for suit, box in zip("SH", _card_places(seat, OPENING_CARDS), strict=True):
        picture.add(
            Panel(box.inset(theme.THIN), theme.CLEAR, theme.BRASS_RIM, box.h * CORNER),
            Pip(suit, box.cx, box.cy, box.h * EMBLEM, alpha=EMBLEM_ALPHA),
        )
    picture.add(Label(note, seat.points, theme.CAPTION, theme.MUTED))


def _add_seat(picture: Picture, seat: Seat, name: str, hand: Hand, is_lit: bool) -> None:
    _add_hand(picture, seat, hand, is_lit)
    heading, total = seat.score.inset(theme.TINY).cut_top(theme.TOOL_HEIGHT)
    if is_lit:
        edge = theme.BRASS
        width = theme.THICK
    else:
        edge = theme.HAIRLINE
        width = theme.THIN
    title = words.BUST(who=name) if hand.is_bust else name
    ink = theme.BRASS if is_lit else theme.IVORY
    if hand.is_bust:
        ink = theme.WARNING
    if hand.cards:
        figure = str(hand.total)
        pop = seat.id
    else:
        figure = common.NOTHING
        pop = ""
    picture.add(
        Panel(seat.score, edge=edge, edge_width=width),
        Label(title, heading, theme.CONTROL, ink if hand.is_bust else theme.MUTED, spoken=False),
        Label(figure, total, theme.FIGURE, ink, pop=pop, spoken=False),
    )


def _card_places(seat: Seat, count: int) -> list[Box]:
    width = min(seat.cards.h * ASPECT, seat.cards.w / (1 + (count - 1) * LEAST_STEP))
    xs = spread(count, seat.cards, width, width + theme.GAP)
    return [pieces.card_box(x, seat.cards.cy, width / ASPECT) for x in xs]


def _add_hand(picture: Picture, seat: Seat, hand: Hand, is_lit: bool) -> None:
    boxes = _card_places(seat, max(len(hand.cards), OPENING_CARDS))
    for i, (card, points, box) in enumerate(zip(hand.cards, hand.points, boxes, strict=False)):
        spot = pieces.lay(card, box, seat.id, HAND_Z + i)
        picture.add(spot._replace(ringed=is_lit and hand.total == LIMIT))
        showing = box.w if box is boxes[-1] else min(boxes[1].x - boxes[0].x, box.w)
        place = seat.points._replace(x=box.x, w=showing)
        if card.known.rank == ACE:
            text = words.ACE_COUNTS(points=points) if showing >= POINTS_WIDTH else str(points)
            pop = f"ace {card.tag}"
            picture.add(Label(text, place, theme.CONTROL, theme.BRASS, pop=pop, spoken=False))

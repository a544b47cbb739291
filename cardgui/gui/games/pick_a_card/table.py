"""Pick A Card's table: the two played cards above, and the row to pick from below."""

from typing import NamedTuple

from cardgui.gui.games.pick_a_card.deck import add_deck
from cardgui.gui.games.pick_a_card.opening import add_opening
from cardgui.gui.games.pick_a_card.places import ROOMY_FROM, Places, Side, places, slot_places
from cardgui.gui.playback.table import CARD_FLIES_AND_FLIPS, CARD_MOVES, IN_A_RUN, Layout, Table
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import pieces, results, theme
from cardgui.gui.ui.effects import SHAKE, Reaction
from cardgui.gui.ui.geometry import Box, Canvas, spread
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
    Reading,
)
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.theme import ASPECT
from cardgui.gui.ui.widgets import text_width
from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.core.game import DRAW, LOSS, WIN
from cardgui.model.core.steps import Kind, Step, TaggedCard
from cardgui.model.games.pick_a_card.discard_tree import TreeKind
from cardgui.model.games.pick_a_card.draw_pile import QUEUE, STACK
from cardgui.model.games.pick_a_card.rules import (
    PICKS,
    SWITCH,
    WINNING_SCORE,
    PickACardView,
    RoundKind,
)
from cardgui.words import common
from cardgui.words.games.pick_a_card import play as words

SIGNS = {WIN: (">", theme.BRASS), LOSS: ("<", theme.WARNING), DRAW: ("=", theme.IVORY)}
POINT = 13
POINT_PITCH = 18
CARD_Z = 100 * DECK_SIZE
EXTREMES_WIDTH = 660
EXTREME_SHARE = 0.18
DISCARDS_DIMMED = 0.45
LOSER_INSET = 0.09  # A card that does not win shrinks by this share at each end.

MOTIONS = {
    RoundKind.OFFERED: IN_A_RUN,
    RoundKind.PUT_BACK: IN_A_RUN,
    RoundKind.PLAYER_DRAWS: Motion(CARD_FLIES_AND_FLIPS, sound=Sound.FLIP),
    RoundKind.COMPUTER_DRAWS: Motion(CARD_FLIES_AND_FLIPS, beat=0.15, sound=Sound.FLIP),
    RoundKind.JUDGED: Motion(CARD_MOVES, gap=0.3),
    RoundKind.SWITCHED: Motion(CARD_MOVES, sound=Sound.SLIDE),
    RoundKind.FILLED: Motion(CARD_MOVES),
    Kind.GAME_OVER: Motion(CARD_MOVES),
    TreeKind.EXTREMES_FOUND: Motion(CARD_FLIES_AND_FLIPS, stagger=0.3, sound=Sound.FLIP),
}


REACTIONS = {
    WIN: results.ordinary(Sound.POINT, "player"),
    LOSS: results.ordinary(Sound.POINT_LOST, "computer"),
    DRAW: results.ordinary(Sound.TIE, "player", "computer", sway=SHAKE),
}


class EndingPlaces(NamedTuple):
    """Where the verdict goes, with the highest and lowest cards beneath it."""

    verdict: Box
    highest: Box
    lowest: Box
    between: Box


def extremes_places(area: Box) -> tuple[Box, Box, Box]:
    """The boxes of the highest card, the lowest, and the room between them."""
    ending = _ending_places(places(area))
    return ending.highest, ending.lowest, ending.between


def _ending_places(at: Places) -> EndingPlaces:
    air = theme.GAP if at.row.w >= ROOMY_FROM else 0
    band, below = at.row.cut_top(air).rest.cut_top(results.VERDICT_HEIGHT, air)
    below = below.at_most(EXTREMES_WIDTH)
    width = min(below.h * ASPECT, below.w * EXTREME_SHARE)
    below = below.at_most(below.w, width / ASPECT)
    highest, rest = below.cut_left(width, theme.SMALL)
    lowest, between = rest.cut_right(width, theme.SMALL)
    return EndingPlaces(band, highest, lowest, between)


class PickACardTable(Table[PickACardView]):
    """Draws each step of Pick A Card."""

    ends_with_extremes = True  # Whether the highest and lowest card come before "Play again"
    how_to_play = words.HOW_TO_PLAY

    def lay_out(self, step: Step[PickACardView], layout: Layout, picture: Picture) -> None:
        view = step.view
        at = places(layout.area)
        if step.event.kind is RoundKind.REVERSED:  # Only the Structures view shows the spare stack.
            view = view._replace(deck=view.deck[::-1])
        add_deck(picture, view, at.deck.card, step.event.kind is RoundKind.PUT_BACK)
        if view.version is None:
            add_opening(picture, layout.area, at.deck.card, type(self).how_to_play())
            return
        _add_piles(picture, view, at, words.VERSIONS[view.version].size(size=len(view.deck)))
        _add_side(picture, view, at.player, layout.canvas, is_yours=True)
        _add_side(picture, view, at.computer, layout.canvas, is_yours=False)
        if view.outcome:
            sign, ink = SIGNS[view.outcome]
            picture.add(Label(sign, at.sign, theme.FIGURE, ink, pop="sign", spoken=False))
        picture.climax = at.player.card
        if step.result:
            band = _ending_places(at).verdict
            ink = results.VERDICT_INKS[step.result]
            verdict = self.verdict(view, step.result)
            results.add_verdict(picture, verdict, band, layout.canvas, ink, results.GRAND)
            _add_extremes(picture, view, at)
        else:
            self.add_row(picture, view, at, with_tags=layout.structures is not None)

    def verdict(self, view: PickACardView, result: str) -> tuple[str, str]:
        """The headline of a finished game, and the line beneath it."""
        return words.verdict(view, result)

    def about(self, view: PickACardView, card: TaggedCard | None) -> str:
        """What a screen reader is told of a card in the row."""
        is_back = card and card.tag in view.returned and view.awaits_pick
        return words.OFFERED_AGAIN() if is_back else words.FACE_DOWN()

    def add_row(self, picture: Picture, view: PickACardView, at: Places, with_tags: bool) -> None:
        """Add the five cards to pick from. `with_tags` labels them as the Structures view does."""
        for place, (move, card, slot) in enumerate(zip(PICKS, view.row, at.slots, strict=True), 1):
            key, room = slot_places(slot)
            button = Button(move, words.CARD(place=place), (str(place),), move=move, look=Look.AREA)
            picture.add(button._replace(detail=self.about(view, card), box=slot))
            picture.add(Keycap(str(place), key.cx, key.cy))
            if card:
                spot = pieces.lay(card, room, "row", CARD_Z)._replace(owner=move)
                tagged = spot._replace(label=common.tag(card.tag), ringed=card.tag in view.returned)
                picture.add(tagged if with_tags else spot)

    def motion(self, step: Step[PickACardView]) -> Motion:
        motion = MOTIONS.get(step.event.kind, Motion())
        # The four are seen to be home before the next five come out.
        is_last_back = step.event.kind is RoundKind.PUT_BACK and not any(step.view.row)
        return motion._replace(gap=CARD_MOVES / 2) if is_last_back else motion

    def reaction(self, step: Step[PickACardView]) -> Reaction | None:
        """The round that decides the match leaves all the cheering to the match."""
        is_judged = step.event.kind is RoundKind.JUDGED and not step.view.is_decided
        return REACTIONS.get(step.view.outcome or "") if is_judged else None

    def moves(self, view: PickACardView) -> list[Button]:
        other = QUEUE if view.version == STACK else STACK
        switch = Button(SWITCH, words.VERSIONS[other].switch_to(), (other,), move=SWITCH)
        return [switch] if view.awaits_pick and view.outcome else []


def _add_piles(picture: Picture, view: PickACardView, at: Places, deck_caption: str) -> None:
    latest = view.played[-DECK_SIZE:]
    # The cards just played lie in the middle until the next pick.
    discards = [card for card in latest if card not in view.on_show]
    heap = pieces.pile(discards[::-1], "discards", at.discards.card, DECK_SIZE)
    picture.extend(spot._replace(dim=DISCARDS_DIMMED) for spot in heap)
    picture.add(
        pieces.empty_place(at.discards.card),
        Label(deck_caption, at.deck.caption, theme.CAPTION, theme.MUTED),
        Label(words.DISCARDS(), at.discards.caption, theme.CAPTION, theme.MUTED, spoken=False),
        Reading(words.DISCARD_PILE(), common.card_names(latest), at.discards.card),
    )


def _add_side(
    picture: Picture, view: PickACardView, at: Side, canvas: Canvas, is_yours: bool
) -> None:
    if is_yours:
        id = "player"
        name = common.YOU()
    else:
        id = "computer"
        name = common.COMPUTER()
    score = view.player_score if is_yours else view.computer_score
    card = view.player_card if is_yours else view.computer_card
    points_width = WINNING_SCORE * POINT_PITCH
    name_width = text_width(f"{name}  {WINNING_SCORE}", theme.STRONG, canvas) + theme.SMALL
    line = at.score.at_most(name_width + theme.SMALL + points_width)
    points, title = line.cut_right(points_width, theme.SMALL)
    picture.add(Label(f"{name}  {score}", title, theme.STRONG, align=RIGHT, pop=id, spoken=False))
    for point, x in enumerate(spread(WINNING_SCORE, points, POINT, POINT_PITCH)):
        if point < score:
            fill = theme.BRASS
            edge = theme.BRASS
        else:
            fill = theme.SHADE
            edge = theme.RIM
        picture.add(Panel(Box.around(x, points.cy, POINT, POINT), fill, edge, POINT / 2))
    entries = [words.POINTS(score=score)]
    if card:
        entries.append(words.valued(card.known))
    picture.add(pieces.empty_place(at.card), Reading(name, tuple(entries), at.card))
    if card:
        has_won = view.outcome == (WIN if is_yours else LOSS)
        ink = theme.BRASS if has_won else theme.IVORY
        place = at.card
        if view.outcome and not has_won:
            place = place.inset(0, LOSER_INSET * place.h)
        picture.add(
            pieces.lay(card, place, id, CARD_Z)._replace(ringed=has_won),
            Label(words.value_sum(card.known), at.caption, theme.CONTROL, ink, spoken=False),
        )


def _add_extremes(picture: Picture, view: PickACardView, at: Places) -> None:
    ending = _ending_places(at)
    texts = ending.between.at_most(ending.between.w, 3 * theme.LINE_HEIGHT)
    left, right = texts.columns(2, theme.TINY)

    def add_end(end: str, card: TaggedCard | None, place: Box, text: Box, align: float) -> None:
        # The lowest is found first, but the two turn over together.
        face = card.face if card and view.tree.highest else None
        picture.add(CardSpot(end, face, place.cx, place.cy, place.h, end, CARD_Z, owner=end))
        if card and face:
            figure = words.extreme(end, face)
            whose = words.who_played(view, card)
            upper, middle, lower = text.rows(3)
            picture.add(
                Label(figure.name, upper, theme.STRONG, theme.BRASS, align, spoken=False),
                Label(figure.value, middle, align=align, spoken=False),
                Label(whose, lower, theme.CAPTION, theme.MUTED, align, spoken=False),
                Reading(words.EXTREMES[end].full(), (words.valued(face), whose), place),
            )

    add_end("highest", view.tree.highest, ending.highest, left, LEFT)
    add_end("lowest", view.tree.lowest, ending.lowest, right, RIGHT)

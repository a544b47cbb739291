"""Pick A Card's stack, queue and linked list, side by side. At the end, its tree."""

from collections.abc import Sequence
from itertools import pairwise

from cardgui.gui.games.pick_a_card.tree import TreeDrawing
from cardgui.gui.playback.structures import (
    MOST_LISTED,
    TOKEN_HEIGHT,
    Structures,
    operated_on,
    token_for,
)
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Label, Line, Link, Picture, Reading, Token
from cardgui.model.core.steps import Step, TaggedCard
from cardgui.model.games.pick_a_card.draw_pile import QUEUE, STACK
from cardgui.model.games.pick_a_card.rules import PickACardView, RoundKind
from cardgui.words import common
from cardgui.words.games.pick_a_card import structures as words
from cardgui.words.games.pick_a_card.play import VERSIONS
from cardgui.words.phrases import Phrase

TOKEN_WIDTH = 72
POINTER_WIDTH = 60
SLOT = TOKEN_HEIGHT + theme.TINY / 2
LIST_SLOT = TOKEN_HEIGHT + 20
REAR_SHOWN = 4
LEAST_SHOWN = 6
LEGEND_HEIGHT = 26


class PickACardStructures(Structures[PickACardView]):
    """Draws the stack, the queue and the list of discards, or the tree once it is begun."""

    caption = staticmethod(words.caption)

    def __init__(self) -> None:
        self._tree = TreeDrawing()

    def zoom(self, step: Step[PickACardView]) -> float:
        return 1 if step.view.tree.branches else super().zoom(step)  # The tree fits itself.

    def tools(self, step: Step[PickACardView]) -> list[Button]:
        return [self._tree.fit_button()] if step.view.tree.branches else []

    def face_up(self, step: Step[PickACardView]) -> Sequence[TaggedCard | None]:
        return [step.event.card, step.view.tree.at]

    def draw(
        self, step: Step[PickACardView], box: Box, picture: Picture, text_scale: float
    ) -> None:
        if step.view.tree.branches:
            self._tree.draw(step, box, picture, text_scale)
            return
        legend, box = box.cut_bottom(LEGEND_HEIGHT)
        picture.add(Label(words.LEGEND(), legend, theme.CAPTION, theme.MUTED, align=0))
        stack, queue, linked = box.columns(3)
        view = step.view
        is_on_the_spare = step.event.kind is RoundKind.REVERSED
        for version, place in (STACK, stack), (QUEUE, queue):
            is_in_use = view.version == version and view.in_structure and not is_on_the_spare
            _add_deck(picture, step, version, VERSIONS[version].name(), is_in_use, place)
        if is_on_the_spare:
            _add_deck(picture, step, STACK, words.SPARE(), is_in_use=True, box=linked)
        else:
            _add_list(picture, step, linked)


def _column(picture: Picture, box: Box, title: str, size: int | None) -> tuple[Box, Box]:
    """Adds the heading. Returns the lane for the tokens, and the one for pointers beside it."""
    heading, body = box.cut_top(theme.LINE_HEIGHT, theme.SMALL)
    if size is None:
        text = title
        ink = theme.MUTED
    else:
        text = f"{title} · {size}"
        ink = theme.BRASS
    picture.add(Label(text, heading, theme.STRONG, ink, spoken=False))
    body = body.at_most(POINTER_WIDTH + TOKEN_WIDTH + 2 * theme.GAP)
    pointers, lane = body.cut_left(POINTER_WIDTH)
    return lane.cut_left(TOKEN_WIDTH + theme.GAP).strip.inset(theme.SMALL, 0), pointers


def _slots(lane: Box, count: int, pitch: float) -> list[Box]:
    return [Box(lane.x, lane.y + i * pitch, lane.w, TOKEN_HEIGHT) for i in range(count)]


def _pointer(picture: Picture, name: Phrase, lane: Box, at: Box) -> None:
    box = Box.around(lane.cx, at.cy, lane.w - theme.SMALL, TOKEN_HEIGHT - theme.TINY)
    picture.add(Token(name, None, name(), box, bare=True))


def _add_deck(
    picture: Picture, step: Step[PickACardView], version: str, title: str, is_in_use: bool, box: Box
) -> None:
    view = step.view
    cards = view.deck if is_in_use else ()
    lane, pointers = _column(picture, box, title, len(cards) if is_in_use else None)
    slots = _slots(lane, int(lane.h // SLOT), SLOT)
    _add_walls(picture, lane._replace(h=len(slots) * SLOT), closed=version == STACK)
    if not cards:
        return
    if version == STACK:
        # The stack grows from its foot: room is left above for the cards that are out.
        slots = slots[max(0, min(_cards_out(view), len(slots) - LEAST_SHOWN)) :]
        slots = slots[-len(cards) :]
    # Both ends are shown in a switch, or the reversal could not be seen.
    is_switch = step.event.kind in (RoundKind.REVERSED, RoundKind.SWITCHED)
    rear_shown = min(REAR_SHOWN, len(slots) // 2) if version == QUEUE or is_switch else 0
    places, gap = _elide(len(cards), slots, rear_shown)
    above = (lane.cx, lane.y - SLOT)
    below = (lane.cx, lane.bottom + SLOT / 2)
    lit = operated_on(step)
    for card, place in zip(cards, places, strict=True):
        token = token_for(card, place)._replace(
            lit=card.tag in lit,
            marked=card.tag in view.returned,
            alpha=0.0 if place is gap else 1.0,
            way_in=above if version == STACK else below,
            way_out=above,
        )
        picture.add(token)
    if gap:
        more = words.MORE(count=places.count(gap))
        picture.add(Label(more, gap, theme.CAPTION, theme.MUTED, spoken=False))
    _pointer(picture, words.TOP if version == STACK else words.FRONT, pointers, places[0])
    if version == QUEUE and len(cards) > 1:
        _pointer(picture, words.REAR, pointers, places[-1])
    picture.add(Reading(words.CONTENTS[version](size=len(cards)), common.card_names(cards), box))


def _cards_out(view: PickACardView) -> int:
    discarded = view.played[-len(view.on_show) :]
    out = [card for card in (*view.row, *view.on_show) if card and card not in discarded]
    return len(out)


def _elide(count: int, slots: list[Box], last_shown: int) -> tuple[list[Box], Box | None]:
    """A slot for each of `count` things. If there are too few, those in the middle share one."""
    if count <= len(slots):
        return slots[:count], None
    first_shown = len(slots) - last_shown - 1
    gap = slots[first_shown]
    hidden = count - first_shown - last_shown
    return [*slots[:first_shown], *[gap] * hidden, *slots[first_shown + 1 :]], gap


def _add_walls(picture: Picture, lane: Box, closed: bool) -> None:
    """A stack is a well, open only at the top. A queue is a pipe, open at both ends."""
    walls = lane.inset(-theme.SMALL, 0)
    left = ((walls.x, walls.y), (walls.x, walls.bottom))
    right = ((walls.right, walls.bottom), (walls.right, walls.y))
    if closed:
        picture.add(Line(left + right, theme.MUTED))
    else:
        picture.add(Line(left, theme.MUTED), Line(right, theme.MUTED))


def _add_list(picture: Picture, step: Step[PickACardView], box: Box) -> None:
    played = step.view.played
    cards = (*played[:1], *played[max(1, len(played) - MOST_LISTED) :])
    lane, pointers = _column(picture, box, words.LIST(), len(played))
    count = int((lane.h + LIST_SLOT - TOKEN_HEIGHT) // LIST_SLOT)
    slots = _slots(lane, count, LIST_SLOT)
    # The head is always shown; then as many of the newest nodes as fit, and the end.
    places, gap = _elide(len(cards) + 1, slots, last_shown=count - 2)
    lit = operated_on(step)
    chain = []
    for card, place in zip(cards, places, strict=False):
        beside = (place.cx - TOKEN_WIDTH, place.cy)
        token = token_for(card, place)._replace(lit=card.tag in lit, way_in=beside)
        picture.add(token._replace(alpha=0.0 if place is gap else 1.0))
        if place is not gap:
            chain.append(token)
    if gap:
        more = words.MORE(count=len(played) - len(chain))
        chain.insert(1, Token("more", None, more, gap, bare=True))
    chain.append(Token("end", None, words.NO_NODE, places[-1], bare=True))
    picture.extend(chain)
    picture.extend(Link(a.key, b.key, b.lit) for a, b in pairwise(chain))
    _pointer(picture, words.HEAD, pointers, places[0])
    picture.add(Reading(words.LIST_CONTENTS(), (*common.card_names(cards), words.END()), box))

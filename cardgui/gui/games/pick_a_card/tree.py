"""The tree of discards: growing, being walked, and laid out in order."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from cardgui.gui.playback.structures import MOST_LISTED, TOKEN_HEIGHT
from cardgui.gui.ui import theme
from cardgui.gui.ui.easing import clamp
from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.picture import LEFT, RIGHT, Button, Label, Link, Panel, Picture, Reading, Token
from cardgui.gui.ui.tree_layout import tree_columns
from cardgui.gui.ui.widgets import toggle
from cardgui.model.core.steps import Step, TaggedCard
from cardgui.model.games.pick_a_card.discard_tree import Branch, TreeKind, TreeView
from cardgui.model.games.pick_a_card.rules import PickACardView
from cardgui.model.games.pick_a_card.values import card_value
from cardgui.words import common
from cardgui.words.games.pick_a_card import structures as words
from cardgui.words.games.pick_a_card.play import valued

NODE_WIDTH = 80
COLUMN = NODE_WIDTH + theme.SMALL
LEVEL = TOKEN_HEIGHT + theme.MARGIN
CLOSEST_LEVEL = TOKEN_HEIGHT + theme.SMALL
# How far apart neighbours in sorted order are, in columns: the first of these that fits.
STEPS = (0.7, 0.5, 0.35, 0.25, 0.15)
ASIDE_SHARE = 0.42
STRIP_TITLE = 92
STRIP_ROW = TOKEN_HEIGHT + theme.TINY
MOST_SORTED_ROWS = 3
# A large tree shrinks this far to fit. Beyond that it pans, so that it stays readable.
LEAST_ZOOM = 0.7
MOST_ZOOM = 1.5
ZOOM_STEPS = 20


class TreeDrawing:
    """Draws the tree, and remembers whether the player has dragged it or asked to see it whole."""

    def __init__(self) -> None:
        self._shows_whole = False
        # A drag holds only at the node that it was made at. Then the view follows the walk again.
        self._dragged: dict[TaggedCard | None, Point] = {}

    def fit_button(self) -> Button:
        """The switch between the whole tree and a readable part of it."""
        return toggle("fit", words.FIT(), "Z", self._shows_whole, self._toggle_whole)

    def _toggle_whole(self) -> None:
        self._shows_whole = not self._shows_whole

    def _drag(self, at: TaggedCard | None, scrolled: Point, by: Point) -> None:
        self._dragged = {at: (scrolled[0] - by[0], scrolled[1] - by[1])}

    def draw(
        self, step: Step[PickACardView], box: Box, picture: Picture, text_scale: float
    ) -> None:
        """Add the tree to the box, above the cards that wait for it or those read from it
        in order.
        """
        tree = step.view.tree
        rows = clamp(math.ceil(len(tree.in_order) / _across(box)), 1, MOST_SORTED_ROWS)
        heading, box = box.cut_top(theme.LINE_HEIGHT)
        strip, window = box.cut_bottom(rows * STRIP_ROW, theme.TINY)
        nodes = tree.nodes
        places, picture.on_pan = self._places(nodes, tree.at, window.inset(theme.SMALL), text_scale)
        unseen = sum(1 for place in places.values() if not window.holds((place.cx, place.cy)))
        size = words.tree_size(len(nodes), max(node.depth for node in nodes))
        note = words.OUT_OF_VIEW(count=unseen) if unseen else words.TIE_BREAK()
        aside, heading = heading.cut_right(heading.w * ASIDE_SHARE)
        picture.add(
            Label(size, heading, theme.STRONG, theme.BRASS, LEFT),
            Label(note, aside, theme.CAPTION, theme.MUTED, RIGHT),
            Panel(Box(box.x, window.bottom, box.w, theme.THIN), theme.HAIRLINE, theme.CLEAR),
        )
        near = _near(nodes, places, window)
        walked = set() if step.event.kind is TreeKind.VISITED else _way_to(tree.at, nodes)
        for node in near:
            card = node.card
            token = _token(card, places[card.tag])._replace(lit=card == tree.at, clip=window)
            picture.add(token._replace(marked=card in (tree.lowest, tree.highest)))
            if node.parent:
                picture.add(Link(node.parent.tag, card.tag, lit=card.tag in walked))
        picture.add(Reading(words.TREE_CONTENTS(), words.described(near, nodes), window))
        if tree.lowest:
            _add_sorted(picture, tree, strip, places)
        else:
            _add_waiting(picture, step, strip)

    def _places(
        self, nodes: Sequence[Branch], at: TaggedCard | None, room: Box, text_scale: float
    ) -> tuple[dict[int, Box], Callable[[Point], None]]:
        """Each node's box by its tag, and the way to drag them from there."""
        depths = [node.depth for node in nodes]
        for step in STEPS:
            columns = tree_columns(depths, step)
            width = columns[-1] * COLUMN + NODE_WIDTH
            if width <= room.w:
                break
        room_down = room.h / clamp(room.w / width, LEAST_ZOOM, MOST_ZOOM) - TOKEN_HEIGHT
        level = clamp(room_down / max(*depths, 1), CLOSEST_LEVEL, LEVEL)
        height = max(depths) * level + TOKEN_HEIGHT
        zoom = min(MOST_ZOOM, room.w / width, room.h / height)
        if not self._shows_whole:
            # In steps, so that the lettering need not be made anew for every insertion.
            zoom = text_scale * max(LEAST_ZOOM, math.floor(zoom * ZOOM_STEPS) / ZOOM_STEPS)
        w = NODE_WIDTH * zoom
        h = TOKEN_HEIGHT * zoom
        corners = {
            node.card.tag: (column * COLUMN * zoom, node.depth * level * zoom)
            for node, column in zip(nodes, columns, strict=True)
        }
        x, y = corners[at.tag] if at else (0, 0)
        x, y = self._dragged.get(at, (x + (w - room.w) / 2, y + (h - room.h) / 2))
        spare_x = room.w - width * zoom
        spare_y = room.h - height * zoom
        scrolled = clamp(x, 0, max(0, -spare_x)), clamp(y, 0, max(0, -spare_y))
        left = room.x - scrolled[0] + max(0, spare_x) / 2
        top = room.y - scrolled[1]
        places = {tag: Box(left + x, top + y, w, h) for tag, (x, y) in corners.items()}
        return places, partial(self._drag, at, scrolled)


def _near(nodes: Sequence[Branch], places: dict[int, Box], window: Box) -> Sequence[Branch]:
    """A huge tree is drawn only in and just around the window, and as far as its links reach."""
    if len(nodes) <= MOST_LISTED:
        return nodes
    around = window.inset(-COLUMN)
    tags = {tag for tag, place in places.items() if around.holds((place.cx, place.cy))}
    links = [{node.card.tag, node.parent.tag} for node in nodes if node.parent]
    tags = tags.union(*(link for link in links if link & tags))
    return [node for node in nodes if node.card.tag in tags]


def _way_to(card: TaggedCard | None, nodes: Sequence[Branch]) -> set[int]:
    parents = {node.card.tag: node.parent for node in nodes}
    way = set()
    while card:
        way.add(card.tag)
        card = parents[card.tag]
    return way


def _token(card: TaggedCard, box: Box) -> Token:
    return Token(card.tag, card.face, str(card_value(card.known)), box)


def _across(strip: Box) -> int:
    return max(1, int((strip.w - STRIP_TITLE) // (NODE_WIDTH + theme.TINY)))


def _strip(picture: Picture, title: str, strip: Box) -> list[Box]:
    name, rest = strip.cut_left(STRIP_TITLE)
    name = name._replace(h=TOKEN_HEIGHT)
    picture.add(Label(title, name, theme.STRONG, theme.BRASS, LEFT, spoken=False))
    cells = rest.grid(_across(strip), round(strip.h / STRIP_ROW))
    return [Box(cell.x, cell.y, NODE_WIDTH, TOKEN_HEIGHT) for cell in cells]


def _add_waiting(picture: Picture, step: Step[PickACardView], strip: Box) -> None:
    """The part of the list that has yet to go into the tree."""
    done = len(step.view.tree.branches)
    waiting = step.view.played[done : done + MOST_LISTED]
    if waiting:
        cells = _strip(picture, words.WAITING(), strip)
        for card, cell in zip(waiting, cells, strict=False):
            picture.add(_token(card, cell)._replace(lit=card == step.event.card))
        picture.add(Reading(words.WAITING_CONTENTS(), common.card_names(waiting), strip))


def _add_sorted(picture: Picture, tree: TreeView, strip: Box, places: dict[int, Box]) -> None:
    cells = _strip(picture, words.SORTED(), strip)
    across = _across(strip)
    rows_gone = max(0, math.ceil((len(tree.in_order) - len(cells)) / across))
    if rows_gone:
        shown = f"{rows_gone * across + 1}–{len(tree.in_order)}"
        under_title = Box(strip.x, strip.y + STRIP_ROW, STRIP_TITLE, TOKEN_HEIGHT)
        picture.add(Label(shown, under_title, theme.CAPTION, theme.MUTED, LEFT, spoken=False))
    for card, cell in zip(tree.in_order[rows_gone * across :], cells, strict=False):
        node = places[card.tag]
        picture.add(
            _token(card, cell)._replace(key=("sorted", card.tag), way_in=(node.cx, node.cy))
        )
    names = tuple(valued(card.known) for card in tree.in_order[-MOST_LISTED:])
    picture.add(Reading(words.SORTED_CONTENTS(), names, strip))

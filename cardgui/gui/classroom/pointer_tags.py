"""The tags that name a structure's pointers, such as `head`, each with an arrow to its node."""

from collections.abc import Iterator, Sequence

import pygame

from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Link, Picture, Token
from cardgui.gui.ui.text import text_ems

TAG_HEIGHT = 30
TAG_LETTERS = 19  # the size of a tag's type
ARROW = 18
ARROWS = range(ARROW, 6 * ARROW, ARROW)  # The longer ones are for when there is no room close by.

# The way from a node to its tag, across and down
Side = tuple[int, int]
ABOVE = (0, -1)
BELOW = (0, 1)
BESIDE = (1, 0)
SIDES = (ABOVE, BESIDE, (-1, 0), BELOW, (1, -1), (-1, -1), (1, 1), (-1, 1))


def add_tag(picture: Picture, room: Box, name: str, node: int, side: Side, is_field: bool) -> None:
    """Add a tag on this side of the node or, if it would be in the way there, on another."""
    target = picture.tokens[node].box
    width = text_ems(name, theme.STRONG.typeface) * TAG_LETTERS + theme.GAP
    place = clearest(list(_places_around(target, width, side)), target, picture, room)
    picture.add(
        Token(name, None, name, place, marked=is_field),
        Link(name, node, lit=is_field, is_direct=True),
    )


def _places_around(node: Box, width: float, usual: Side) -> Iterator[Box]:
    for arrow in ARROWS:
        for across, down in usual, *SIDES:
            x = node.cx + across * (node.w / 2 + arrow + width / 2)
            y = node.cy + down * (node.h / 2 + arrow + TAG_HEIGHT / 2)
            yield Box.around(x, y, width, TAG_HEIGHT)


def clearest(places: Sequence[Box], target: Box, picture: Picture, room: Box) -> Box:
    """The first of these places for a tag that is least in the way, with its arrow to `target`."""
    within = pygame.FRect(room.inset(-theme.SMALL))
    others = [pygame.FRect(token.box) for token in picture.tokens.values() if token.box != target]

    def faults(place: Box) -> tuple[int, ...]:
        """The worst comes first."""
        arrow = place.cx, place.cy, target.cx, target.cy
        leaves_the_room = not within.contains(place)
        covered = pygame.FRect(place.inset(-theme.TINY)).collidelistall(others)
        crossed = [other for other in others if other.clipline(arrow)]
        return leaves_the_room, len(covered), len(crossed), links_under(place, picture)

    for place in places:
        if not any(faults(place)):
            return place
    return min(places, key=faults)


def links_under(place: Box, picture: Picture) -> int:
    """How many of the picture's links pass through this place."""
    area = pygame.FRect(place)
    count = 0
    for link in picture.links:
        source = picture.tokens.get(link.source)
        target = picture.tokens.get(link.target)
        if source and target and source.box != place:
            line = source.box.cx, source.box.cy, target.box.cx, target.box.cy
            count += bool(area.clipline(line))
    return count

"""A frame between two pictures: cards fly, turn and flip, and tokens slide."""

import math
from collections.abc import Hashable, Mapping
from typing import TypeVar

from cardgui.gui.ui.easing import ease_in_out, ease_out, hump, mix, phase
from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.picture import CardSpot, Picture, Token

AIRBORNE = 1000  # Above every card that lies on the table.
ARC = 0.07  # of the distance flown
TURN = 7  # degrees, at the top of the arc
FLIP_GROWTH = 0.1
# A card that both flies and flips does most of its flying first.
FLIGHT_ENDS = 0.7
FLIP_STARTS = 0.4
SLIDE_ENDS = 0.5  # One that slides does all of that first, so a column turns over as one card.

Moving = TypeVar("Moving", CardSpot, Token)


def _differing(old: Mapping[Hashable, Moving], new: Mapping[Hashable, Moving]) -> list[Hashable]:
    arriving = [key for key, item in new.items() if old.get(key) != item]
    return arriving + [key for key in old if key not in new]


class Change:
    """What differs between two pictures, worked out once for all the frames between them."""

    def __init__(self, source: Picture, target: Picture) -> None:
        self._target = target
        differing = _differing(source.cards, target.cards)
        self._cards = [key for key in differing if key in target.cards]
        self._leaving = differing[len(self._cards) :]
        self._tokens = _differing(source.tokens, target.tokens)

    def apply(self, frame: Picture, progress: float, stagger: float = 0) -> None:
        """Move what is in `frame`, wherever earlier changes have left it, towards the target."""
        for key, share in _staggered(self._cards, progress, stagger):
            old = frame.cards.get(key)
            new = self._target.cards[key]
            frame.cards[key] = blend_card(old, new, share) if old else new._replace(alpha=share)
        for key in self._leaving:
            old = frame.cards.get(key)
            if old:
                frame.cards[key] = old._replace(alpha=old.alpha * (1 - ease_out(progress)))
        for key, share in _staggered(self._tokens, progress, stagger):
            before = frame.tokens.get(key)
            after = self._target.tokens.get(key)
            token = before or after
            if token:
                before = before or _absent(token, token.way_in)
                after = after or _absent(token, token.way_out)
                frame.tokens[key] = blend_token(before, after, share)


def _staggered(
    keys: list[Hashable], progress: float, stagger: float
) -> list[tuple[Hashable, float]]:
    delay = stagger / max(len(keys) - 1, 1)
    shares = (phase(progress, i * delay, i * delay + 1 - stagger) for i in range(len(keys)))
    return [(key, share) for key, share in zip(keys, shares, strict=True) if share > 0]


def blend_card(old: CardSpot, new: CardSpot, share: float) -> CardSpot:
    """The card when it is this share of the way, from 0 to 1, between two of its spots."""
    if share >= 1:
        return new
    flies = old.pile != new.pile
    flips = old.face != new.face
    moving_ends = 1.0
    flip_starts = 0.0
    if flips and (flies or (old.x, old.y) != (new.x, new.y)):
        if flies:
            moving_ends = FLIGHT_ENDS
            flip_starts = FLIP_STARTS
        else:
            moving_ends = SLIDE_ENDS
            flip_starts = SLIDE_ENDS
    moved = ease_out(phase(share, 0, moving_ends))
    turned = phase(share, flip_starts, 1) if flips else 0.0
    x = mix(old.x, new.x, moved)
    y = mix(old.y, new.y, moved)
    height = mix(old.height, new.height, moved)
    angle = mix(old.angle, new.angle, moved)
    lift = mix(old.lift, new.lift, moved)
    z = new.z
    squeeze = 1.0
    if flies and not new.tucked:
        arc = hump(moved)
        y -= arc * ARC * math.hypot(new.x - old.x, new.y - old.y)
        lift = max(lift, hump(share))
        z = AIRBORNE + new.z
        if old.face is None:
            angle += math.copysign(TURN * arc, old.x - new.x)
    if turned:
        squeeze = abs(math.cos(math.pi * turned))
        height *= 1 + FLIP_GROWTH * hump(turned)
    face = new.face if turned >= 0.5 else old.face
    nearer = new if face == new.face else old
    # A size at which this side of the card is drawn at rest, so that its art is to hand.
    art_height = nearer.art_height or nearer.height
    if face is None:  # One back serves every card, so the larger and sharper size costs little.
        art_height = max(art_height, new.height)
    return new._replace(
        face=face,
        x=x,
        y=y,
        height=height,
        z=z,
        angle=angle,
        lift=lift,
        dim=mix(old.dim, new.dim, moved),
        ringed=old.ringed and new.ringed,
        label=nearer.label,
        art_height=art_height if turned or (flips and flies) or height != new.height else 0,
        squeeze=squeeze,
        alpha=mix(old.alpha, new.alpha, moved),
    )


def _absent(token: Token, way: Point | None) -> Token:
    box = Box.around(*way, token.box.w, token.box.h) if way else token.box
    return token._replace(box=box, alpha=0)


def blend_token(old: Token, new: Token, share: float) -> Token:
    """The token when it is this share of the way, from 0 to 1, between two of its places."""
    moved = ease_in_out(share)
    x = mix(old.box.cx, new.box.cx, moved)
    y = mix(old.box.cy, new.box.cy, moved)
    # The wording waits for the landing, like the totals on the table.
    shown = new if share >= 1 else old
    box = Box.around(x, y, shown.box.w, shown.box.h)
    return shown._replace(box=box, alpha=mix(old.alpha, new.alpha, moved), lit=new.lit)

"""Which cards can be seen where they overlap, how much of each, and which cast a shadow."""

from collections import deque
from typing import NamedTuple

from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import CardSpot
from cardgui.gui.ui.theme import ASPECT, CORNER

# These two are shares of a card's height.
SHADOW_SHARED_WITHIN = 0.09
SHADOW_REACH = 0.2
CASTERS_REMEMBERED = 3  # A riffle lays its cards on two piles by turns.


class Showing(NamedTuple):
    """Outside `part`, if there is one, the next card in the column or fan covers this one."""

    spot: CardSpot
    casts_shadow: bool
    part: Box | None


def showing(spots: list[CardSpot]) -> list[Showing]:
    """From the bottom up, without the buried ones."""
    from_the_top: list[tuple[CardSpot, Box | None]] = []
    top_of_pile: dict[str, CardSpot] = {}
    for spot in sorted(spots, key=lambda spot: spot.z)[::-1]:
        if from_the_top and _buries(from_the_top[-1][0], spot):
            continue
        above = top_of_pile.get(spot.pile)
        from_the_top.append((spot, _uncovered(spot, above) if above else None))
        top_of_pile[spot.pile] = spot

    # Cards that lie nearly on one another share one shadow: 52 added up would be black.
    cards = []
    casters: deque[CardSpot] = deque(maxlen=CASTERS_REMEMBERED)
    for spot, part in reversed(from_the_top):
        reach = SHADOW_SHARED_WITHIN * spot.height
        casts = all(abs(spot.x - c.x) > reach or abs(spot.y - c.y) > reach for c in casters)
        if casts:
            casters.append(spot)
        cards.append(Showing(spot, casts, part))
    return cards


def _buries(above: CardSpot, below: CardSpot) -> bool:
    return (
        above.x == below.x
        and above.y == below.y
        and (above.height, above.angle) == (below.height, below.angle)
        and above.squeeze >= below.squeeze
        and above.alpha >= below.alpha
    )


def _uncovered(spot: CardSpot, above: CardSpot) -> Box | None:
    height = spot.height
    is_flat = not (spot.angle or above.angle or spot.art_height or above.art_height or spot.ringed)
    if not is_flat or above.height != height or above.alpha < 1:
        return None
    reach = SHADOW_REACH * height
    corner = CORNER * height
    whole = Box.around(spot.x, spot.y, height * ASPECT, height).inset(-reach)
    # Only a card with a shadow of its own can take over from this one's.
    least = SHADOW_SHARED_WITHIN * height
    if above.x == spot.x and least < above.y - spot.y < height / 2:
        return whole._replace(h=reach + above.y - spot.y + corner)
    if above.y == spot.y and least < above.x - spot.x < height / 2:
        return whole._replace(w=reach + above.x - spot.x + corner)
    return None

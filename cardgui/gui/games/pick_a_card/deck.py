"""The deck, shaped as what it is: a stack in a well, or a queue in a channel."""

from cardgui.gui.ui import pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import CardSpot, Line, Picture
from cardgui.gui.ui.pieces import CARDS_PER_LAYER
from cardgui.gui.ui.theme import ASPECT
from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.games.pick_a_card.draw_pile import QUEUE
from cardgui.model.games.pick_a_card.rules import PickACardView

CARD_SHARE = 0.6  # of the place's height. The rest is for the layers.
LAYERS = DECK_SIZE // CARDS_PER_LAYER - 1
WALL_GAP = 0.04  # of the place's height


def add_deck(picture: Picture, view: PickACardView, place: Box, is_taking_back: bool) -> None:
    """Add the deck: a plain pile until it is in its structure, and then a stack or a queue."""
    if not view.in_structure:
        picture.extend(pieces.pile(view.deck, "deck", place))
        return
    height = CARD_SHARE * place.h
    gap = WALL_GAP * place.h
    count = len(view.deck)
    for i, card in enumerate(view.deck):
        z = count - i
        if view.version == QUEUE:  # The front is on the right, by the table.
            behind = i // CARDS_PER_LAYER / LAYERS * (place.w - height * ASPECT)
            x = place.right - height * ASPECT / 2 - behind
            y = place.cy
        else:
            above = (z - 1) // CARDS_PER_LAYER / LAYERS * (place.h - height - gap)
            x = place.cx
            y = place.bottom - gap - height / 2 - above
        is_tucked = is_taking_back and view.version == QUEUE and z == 1
        picture.add(CardSpot(card.tag, card.face, x, y, height, "deck", z, tucked=is_tucked))
    if view.version == QUEUE:
        for y in place.cy - height / 2 - 2 * gap, place.cy + height / 2 + 2 * gap:
            picture.add(Line(((place.x, y), (place.right, y)), theme.BRASS, arrow=True))
    else:
        well = place.at_most(height * ASPECT + 2 * gap)
        corners = (well.x, well.y), (well.x, well.bottom), (well.right, well.bottom)
        picture.add(Line((*corners, (well.right, well.y)), theme.BRASS))

"""Twenty-One's deck: an array, and the index of its top card."""

import math

from cardgui.gui.playback.structures import TOKEN_HEIGHT, Structures, operated_on
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Label, Picture, Reading, Token
from cardgui.model.core.cards import DECK_SIZE
from cardgui.model.core.steps import Step
from cardgui.model.games.twenty_one.rules import TwentyOneView
from cardgui.words.games.twenty_one import structures as words
from cardgui.words.structures import THE_ARRAY

CELL_WIDTH = 56
INDEX_HEIGHT = 26
ROW_HEIGHT = INDEX_HEIGHT + TOKEN_HEIGHT + theme.TINY


class ArrayStructures(Structures[TwentyOneView]):
    """Draws the deck as numbered cells, with a marker at the next card to be dealt."""

    caption = staticmethod(words.caption)

    def draw(
        self, step: Step[TwentyOneView], box: Box, picture: Picture, text_scale: float
    ) -> None:
        view = step.view
        cards = (*view.player.cards, *view.computer.cards, *view.deck)
        across = int(box.w // CELL_WIDTH)
        rows = max(1, min(int(box.h // ROW_HEIGHT), math.ceil(DECK_SIZE / across)))
        # If there is no room for all 52, the rows on show follow the top index.
        first = max(0, view.top // across - rows + 1) * across
        cells = box.at_most(box.w, rows * (ROW_HEIGHT + theme.SMALL)).grid(across, rows)
        lit = operated_on(step)
        for index, cell in zip(range(first, DECK_SIZE), cells, strict=False):
            number, below = cell.inset(theme.TINY / 2, 0).cut_top(INDEX_HEIGHT)
            card = cards[index]
            place = below._replace(h=TOKEN_HEIGHT)
            text = "" if card.face else "?"
            picture.add(Token(card.tag, card.face, text, place, lit=card.tag in lit))
            if index == view.top:
                marker = number.inset(theme.TINY, 0)
                picture.add(Token("top", None, words.TOP(), marker, marked=True))
            else:
                picture.add(Label(str(index), number, theme.BODY, theme.MUTED, spoken=False))
        picture.add(Reading(THE_ARRAY(), words.contents(view), box))

"""Every rule of the three games. Standard library only; no input, output or clock.

The names in `__all__`, as far as docs/model.md describes them, are the public API.
"""

from cardgui.model.card_trick import CardTrick
from cardgui.model.cards import DeckOfPlayingCards, PlayingCard
from cardgui.model.deals import Deal
from cardgui.model.game import IllegalMoveError
from cardgui.model.pick_a_card import PickACard
from cardgui.model.structures import BinaryTree, LinkedDiscardPile, Queue, Stack
from cardgui.model.twenty_one import TwentyOne

__all__ = [
    "BinaryTree",
    "CardTrick",
    "Deal",
    "DeckOfPlayingCards",
    "IllegalMoveError",
    "LinkedDiscardPile",
    "PickACard",
    "PlayingCard",
    "Queue",
    "Stack",
    "TwentyOne",
]

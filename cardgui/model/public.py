"""The public API, as far as docs/model.md describes it. Import it from `cardgui.model`."""

from cardgui.model.core.cards import DeckOfPlayingCards, PlayingCard
from cardgui.model.core.deals import Deal
from cardgui.model.core.game import Game, IllegalMoveError
from cardgui.model.games.any_place.rules import AnyPlaceTrick
from cardgui.model.games.blackjack.house import HouseRules
from cardgui.model.games.blackjack.rules import Blackjack
from cardgui.model.games.court.options import CourtOptions
from cardgui.model.games.court.rules import Court
from cardgui.model.games.open_cards.rules import OpenCards
from cardgui.model.games.pick_a_card.rules import PickACard
from cardgui.model.games.trick.rules import CardTrick
from cardgui.model.games.twenty_one.rules import TwentyOne
from cardgui.model.structures import BinaryTree, LinkedDiscardPile, Node, Queue, Stack, TreeNode

__all__ = [
    "AnyPlaceTrick",
    "BinaryTree",
    "Blackjack",
    "CardTrick",
    "Court",
    "CourtOptions",
    "Deal",
    "DeckOfPlayingCards",
    "Game",
    "HouseRules",
    "IllegalMoveError",
    "LinkedDiscardPile",
    "Node",
    "OpenCards",
    "PickACard",
    "PlayingCard",
    "Queue",
    "Stack",
    "TreeNode",
    "TwentyOne",
]

"""The list of games, by the names that the command line and the saved data use."""

from typing import Any

from cardgui.model.card_trick import CardTrick
from cardgui.model.game import Game
from cardgui.model.pick_a_card import PickACard
from cardgui.model.twenty_one import TwentyOne

GAMES: dict[str, type[Game[Any]]] = {
    TwentyOne.name: TwentyOne,
    CardTrick.name: CardTrick,
    PickACard.name: PickACard,
}

"""Each game's table and its view of the structures, by the game's name."""

from typing import Any

from cardgui.gui.structures.card_trick import TrickStructures
from cardgui.gui.structures.panel import Structures
from cardgui.gui.structures.pick_a_card import PickACardStructures
from cardgui.gui.structures.twenty_one import ArrayStructures
from cardgui.gui.tables.card_trick import CardTrickTable
from cardgui.gui.tables.pick_a_card import PickACardTable
from cardgui.gui.tables.table import Table
from cardgui.gui.tables.twenty_one import TwentyOneTable

SHOWN_BY: dict[str, tuple[type[Table[Any]], type[Structures[Any]]]] = {
    "twenty-one": (TwentyOneTable, ArrayStructures),
    "trick": (CardTrickTable, TrickStructures),
    "pick-a-card": (PickACardTable, PickACardStructures),
}

"""Cut's entry for the list of games."""

from typing import TYPE_CHECKING

from cardgui.gui.screens.entries import GameEntry, GameSceneClass
from examples.cut.listing import GAME

if TYPE_CHECKING:
    from cardgui.words.game import GameWords
    from examples.cut.rules import Cut


def _rules() -> "type[Cut]":
    from examples.cut.rules import Cut

    return Cut


def _words() -> "GameWords":
    from examples.cut.words import WORDS

    return WORDS


def _scene() -> GameSceneClass:
    from examples.cut.scene import CutScene

    return CutScene


ENTRY = GameEntry(GAME, _rules, _words, _scene)

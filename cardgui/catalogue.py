"""The list of games. Nothing outside a game's own three folders knows of it but its entry.

An entry leads to its words and its scene by functions, since the terminal must run without
pygame and the menu must wait for neither.
"""

from typing import TYPE_CHECKING, Any

from cardgui.gui.screens.entries import Catalogue, GameEntry, RoomEntry
from cardgui.words.classroom.listing import CLASSROOM
from cardgui.words.games.any_place import listing as any_place
from cardgui.words.games.blackjack import listing as blackjack
from cardgui.words.games.open_cards import listing as open_cards
from cardgui.words.games.pick_a_card import listing as pick_a_card
from cardgui.words.games.trick import listing as trick
from cardgui.words.games.twenty_one import listing as twenty_one

if TYPE_CHECKING:
    from cardgui.gui.playback.play_scene import PlayScene
    from cardgui.gui.shell.room import Room
    from cardgui.words.game import GameWords

    GameScene = type[PlayScene[Any]]


def _twenty_one() -> "GameWords":
    from cardgui.words.games.twenty_one.play import WORDS

    return WORDS


def _twenty_one_scene() -> "GameScene":
    from cardgui.gui.games.twenty_one.scene import TwentyOneScene

    return TwentyOneScene


def _trick() -> "GameWords":
    from cardgui.words.games.trick.play import WORDS

    return WORDS


def _trick_scene() -> "GameScene":
    from cardgui.gui.games.trick.scene import TrickScene

    return TrickScene


def _pick_a_card() -> "GameWords":
    from cardgui.words.games.pick_a_card.play import WORDS

    return WORDS


def _pick_a_card_scene() -> "GameScene":
    from cardgui.gui.games.pick_a_card.scene import PickACardScene

    return PickACardScene


def _blackjack() -> "GameWords":
    from cardgui.words.games.blackjack.play import WORDS

    return WORDS


def _blackjack_scene() -> "GameScene":
    from cardgui.gui.games.blackjack.scene import BlackjackScene

    return BlackjackScene


def _any_place() -> "GameWords":
    from cardgui.words.games.any_place.play import WORDS

    return WORDS


def _any_place_scene() -> "GameScene":
    from cardgui.gui.games.any_place.scene import AnyPlaceScene

    return AnyPlaceScene


def _open_cards() -> "GameWords":
    from cardgui.words.games.open_cards.play import WORDS

    return WORDS


def _open_cards_scene() -> "GameScene":
    from cardgui.gui.games.open_cards.scene import OpenCardsScene

    return OpenCardsScene


def _classroom() -> "Room":
    from cardgui.gui.classroom.room import Classroom

    return Classroom


def _lessons() -> "Room":
    from cardgui.gui.games.any_place.lessons import LessonsRoom

    return LessonsRoom


def _daily_table() -> "Room":
    from cardgui.gui.games.blackjack.daily import DailyRoom

    return DailyRoom


GAMES = [
    GameEntry(twenty_one.GAME, _twenty_one, _twenty_one_scene),
    GameEntry(trick.GAME, _trick, _trick_scene),
    GameEntry(pick_a_card.GAME, _pick_a_card, _pick_a_card_scene),
    GameEntry(blackjack.GAME, _blackjack, _blackjack_scene),
    GameEntry(any_place.GAME, _any_place, _any_place_scene),
    GameEntry(open_cards.GAME, _open_cards, _open_cards_scene),
]
ROOMS = [
    RoomEntry(blackjack.DAILY, _daily_table),
    RoomEntry(any_place.LESSONS, _lessons),
    RoomEntry(CLASSROOM, _classroom),
]
CATALOGUE = Catalogue(GAMES, ROOMS)

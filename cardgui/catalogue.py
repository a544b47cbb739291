"""The list of games. Nothing outside a game's own three folders knows of it but its entry.

An entry leads to its rules, its words and its scene by functions, since the terminal must run
without pygame, and the menu must wait for none of them.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from cardgui.gui.screens.entries import Catalogue, GameEntry, GameSceneClass, RoomEntry
from cardgui.words.classroom.listing import CLASSROOM
from cardgui.words.games.any_place import listing as any_place
from cardgui.words.games.blackjack import listing as blackjack
from cardgui.words.games.court import listing as court
from cardgui.words.games.open_cards import listing as open_cards
from cardgui.words.games.pick_a_card import listing as pick_a_card
from cardgui.words.games.trick import listing as trick
from cardgui.words.games.twenty_one import listing as twenty_one
from cardgui.words.shuffle_room.listing import SHUFFLE_ROOM

if TYPE_CHECKING:
    from cardgui.gui.shell.scene import Scene
    from cardgui.gui.shell.session import Session
    from cardgui.model.core.game import Game
    from cardgui.words.game import GameWords

    Rules = type[Game[Any]]
    Room = Callable[[Session], Scene]


def _twenty_one_rules() -> "Rules":
    from cardgui.model.games.twenty_one.rules import TwentyOne

    return TwentyOne


def _twenty_one_words() -> "GameWords":
    from cardgui.words.games.twenty_one.play import WORDS

    return WORDS


def _twenty_one_scene() -> GameSceneClass:
    from cardgui.gui.games.twenty_one.scene import TwentyOneScene

    return TwentyOneScene


def _trick_rules() -> "Rules":
    from cardgui.model.games.trick.rules import CardTrick

    return CardTrick


def _trick_words() -> "GameWords":
    from cardgui.words.games.trick.play import WORDS

    return WORDS


def _trick_scene() -> GameSceneClass:
    from cardgui.gui.games.trick.scene import TrickScene

    return TrickScene


def _pick_a_card_rules() -> "Rules":
    from cardgui.model.games.pick_a_card.rules import PickACard

    return PickACard


def _pick_a_card_words() -> "GameWords":
    from cardgui.words.games.pick_a_card.play import WORDS

    return WORDS


def _pick_a_card_scene() -> GameSceneClass:
    from cardgui.gui.games.pick_a_card.scene import PickACardScene

    return PickACardScene


def _blackjack_rules() -> "Rules":
    from cardgui.model.games.blackjack.rules import Blackjack

    return Blackjack


def _blackjack_words() -> "GameWords":
    from cardgui.words.games.blackjack.play import WORDS

    return WORDS


def _blackjack_scene() -> GameSceneClass:
    from cardgui.gui.games.blackjack.scene import BlackjackScene

    return BlackjackScene


def _blackjack_progress(session: "Session") -> str:
    from cardgui.gui.games.blackjack.progress import progress

    return progress(session)


def _any_place_rules() -> "Rules":
    from cardgui.model.games.any_place.rules import AnyPlaceTrick

    return AnyPlaceTrick


def _any_place_words() -> "GameWords":
    from cardgui.words.games.any_place.play import WORDS

    return WORDS


def _any_place_scene() -> GameSceneClass:
    from cardgui.gui.games.any_place.scene import AnyPlaceScene

    return AnyPlaceScene


def _open_cards_rules() -> "Rules":
    from cardgui.model.games.open_cards.rules import OpenCards

    return OpenCards


def _open_cards_words() -> "GameWords":
    from cardgui.words.games.open_cards.play import WORDS

    return WORDS


def _open_cards_scene() -> GameSceneClass:
    from cardgui.gui.games.open_cards.scene import OpenCardsScene

    return OpenCardsScene


def _court_rules() -> "Rules":
    from cardgui.model.games.court.rules import Court

    return Court


def _court_words() -> "GameWords":
    from cardgui.words.games.court.play import WORDS

    return WORDS


def _court_scene() -> GameSceneClass:
    from cardgui.gui.games.court.scene import CourtScene

    return CourtScene


def _court_progress(session: "Session") -> str:
    from cardgui.gui.games.court.earnings import progress

    return progress(session)


def _daily_room() -> "Room":
    from cardgui.gui.daily.page import DailyRoom
    from cardgui.gui.games.blackjack.daily import DAILY

    return partial(DailyRoom, DAILY)


def _daily_progress(session: "Session") -> str:
    from cardgui.gui.daily.page import progress
    from cardgui.gui.games.blackjack.daily import DAILY

    return progress(DAILY, session)


def _daily_run_room() -> "Room":
    from cardgui.gui.games.court.stakes.daily import daily_room

    return daily_room


def _daily_run_progress(session: "Session") -> str:
    from cardgui.gui.games.court.stakes.daily import daily_progress

    return daily_progress(session)


def _lessons_room() -> "Room":
    from cardgui.gui.games.any_place.lessons import LessonsRoom

    return LessonsRoom


def _classroom() -> "Room":
    from cardgui.gui.classroom.room import the_classroom

    return the_classroom


def _shuffle_room() -> "Room":
    from cardgui.gui.shuffle_room.scene import ShuffleRoom

    return ShuffleRoom


GAMES = [
    GameEntry(twenty_one.GAME, _twenty_one_rules, _twenty_one_words, _twenty_one_scene),
    GameEntry(trick.GAME, _trick_rules, _trick_words, _trick_scene),
    GameEntry(pick_a_card.GAME, _pick_a_card_rules, _pick_a_card_words, _pick_a_card_scene),
    GameEntry(
        blackjack.GAME, _blackjack_rules, _blackjack_words, _blackjack_scene, _blackjack_progress
    ),
    GameEntry(any_place.GAME, _any_place_rules, _any_place_words, _any_place_scene),
    GameEntry(open_cards.GAME, _open_cards_rules, _open_cards_words, _open_cards_scene),
    GameEntry(court.GAME, _court_rules, _court_words, _court_scene, _court_progress),
]
ROOMS = [
    RoomEntry(blackjack.DAILY, _daily_room, _daily_progress),
    RoomEntry(court.DAILY, _daily_run_room, _daily_run_progress),
    RoomEntry(any_place.LESSONS, _lessons_room),
    RoomEntry(SHUFFLE_ROOM, _shuffle_room),
    RoomEntry(CLASSROOM, _classroom),
]
CATALOGUE = Catalogue(GAMES, ROOMS)

"""Asks before a game is given up, if anything would be lost with it."""

from collections.abc import Callable

from cardgui.gui.dialogs.notice import ConfirmDialog
from cardgui.gui.shell.session import Session
from cardgui.storage.plays import Play
from cardgui.words import controls as words
from cardgui.words.game import GameWords


def confirm_giving_up(
    session: Session, game_words: GameWords, play: Play, go_on: Callable[[], object]
) -> None:
    """Call `go_on`: at once if nothing is at stake, and else only if the player agrees."""
    streak = 0
    if game_words.is_contest and not play.practice:
        streak = session.store.statistics(type(play.game)).streak
    if not (play.game.moves or streak):
        go_on()
        return
    cost = words.GIVING_UP()
    if streak:
        cost += " " + words.ENDS_STREAK(streak=streak)
    session.open(ConfirmDialog(session, words.GIVE_UP, cost, words.NEW_GAME(), go_on))

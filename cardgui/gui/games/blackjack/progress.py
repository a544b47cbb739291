"""What the menu says of the player's Blackjack."""

from cardgui.gui.shell.session import Session
from cardgui.model.core.daily import is_daily
from cardgui.model.games.blackjack.rules import Blackjack
from cardgui.words.games.blackjack.play import BEST_FINISH
from cardgui.words.screens import CONTINUE


def progress(session: Session) -> str:
    """That a game is under way, or else the most chips that one has ended with."""
    unfinished = session.store.list_unfinished(Blackjack)
    ordinary = [game for game in unfinished if not is_daily(game.deal, game.practice)]
    if ordinary and ordinary[0].moves:
        return CONTINUE()
    best = session.store.highest(Blackjack, "chips")
    return BEST_FINISH(chips=best) if best else ""

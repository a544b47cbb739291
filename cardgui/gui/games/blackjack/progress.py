"""What the menu says of the player's Blackjack."""

from cardgui.gui.games.blackjack.dealing import is_ordinary
from cardgui.gui.shell.session import Session
from cardgui.model.games.blackjack.rules import Blackjack
from cardgui.words.games.blackjack.play import BEST_FINISH, WORDS, best_finish
from cardgui.words.screens import IN_PROGRESS


def progress(session: Session) -> str:
    """That a game is under way, or else the most chips that one has ended with."""
    unfinished = session.store.unfinished(Blackjack, is_ordinary)
    if unfinished and unfinished.game.moves:
        return IN_PROGRESS(game=WORDS.title())
    best = best_finish(session.store.statistics(Blackjack).facts)
    return BEST_FINISH(game=WORDS.title(), chips=best) if best else ""

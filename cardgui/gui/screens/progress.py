"""The few words on the menu that say how the player is getting on with a game."""

from cardgui.gui.screens.entries import GameEntry, RoomEntry
from cardgui.gui.shell.session import Session
from cardgui.model.core.game import WIN
from cardgui.words import screens as words


def progress_of(entry: GameEntry | RoomEntry, session: Session) -> str:
    """Such as "Won 3 of 7", or nothing if there is nothing to say."""
    if entry.progress:
        return entry.progress(session)
    if isinstance(entry, RoomEntry):
        return ""
    game_words = entry.words()
    # A game on another's tile has no "Continue" of its own, and must be named.
    is_beside = bool(entry.listing.beside)
    if is_beside:
        unfinished = session.store.list_unfinished(entry.rules())
        if unfinished and unfinished[0].moves:
            return words.IN_PROGRESS(game=game_words.title())
    counts = session.store.outcomes(entry.rules())
    if not counts.total():
        return ""
    line = words.PROGRESS[game_words.is_contest, is_beside]
    return line(game=game_words.short_title(), won=counts[WIN], played=counts.total())

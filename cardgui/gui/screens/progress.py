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
    unfinished = session.store.list_unfinished(entry.rules())
    if unfinished and unfinished[0].moves:
        return words.CONTINUE()
    counts = session.store.outcomes(entry.rules())
    if not counts.total():
        return ""
    if entry.words().is_contest:
        return words.WON(won=counts[WIN], played=counts.total())
    return words.FOUND(found=counts[WIN])

"""Keeps what the player has earned, among the settings, where Clear history does not reach."""

from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.shell.session import Session
from cardgui.model.games.court.earnings import Earnings
from cardgui.model.games.court.opponents import COURTIERS
from cardgui.model.games.court.rules import Court
from cardgui.model.games.court.view import CourtView
from cardgui.words.games.court.ending import PROGRESS
from cardgui.words.screens import CONTINUE


def earnings_in(session: Session) -> Earnings:
    """What has been earned so far."""
    return Earnings.of(session.settings.earned_in(Court))


def save_earnings(session: Session, earnings: Earnings) -> None:
    """Make these the earnings."""
    if earnings != earnings_in(session):
        session.store.save_settings(session.settings.with_earned(Court, earnings._asdict()))


def progress(session: Session) -> str:
    """The menu's line: that a run is under way, or else how many of the court have been beaten."""
    unfinished = session.store.list_unfinished(Court)
    if unfinished and unfinished[0].moves:
        return CONTINUE()
    beaten = len(earnings_in(session).beaten)
    return PROGRESS(beaten=beaten, courtiers=len(COURTIERS)) if beaten else ""


def credit(source: SavedPlay[CourtView]) -> None:
    """Save all that the run at this table has earned so far. Practice earns nothing."""
    session = source.scene.session
    if source.game.moves and not source.is_practice:
        save_earnings(session, earnings_in(session).after(source.game.view))

"""Keeps what the player has earned, among the settings, where Clear history does not reach."""

from typing import Any

from cardgui.gui.daily.one_try import is_ordinary
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.shell.session import Session
from cardgui.model.games.court.earnings import Earnings
from cardgui.model.games.court.opponents import COURTIERS
from cardgui.model.games.court.rules import Court
from cardgui.model.games.court.stakes.records import StakesRecords
from cardgui.model.games.court.view import CourtView
from cardgui.words.games.court import ending as words

RECORDS = "high_stakes"  # Their name among the Court's earnings


def earnings_in(session: Session) -> Earnings:
    """What has been earned so far in runs of six duels."""
    return Earnings.of(session.settings.earned_in(Court))


def records_in(session: Session) -> StakesRecords:
    """What has been earned so far in High Stakes."""
    return StakesRecords.of(session.settings.earned_in(Court).get(RECORDS))


def save_earnings(session: Session, earnings: Earnings) -> None:
    """Make these the earnings."""
    if earnings != earnings_in(session):
        _save(session, earnings._asdict())


def save_records(session: Session, records: StakesRecords) -> None:
    """Make these the records."""
    if records != records_in(session):
        _save(session, {RECORDS: records.as_stored()})


def _save(session: Session, changed: dict[str, Any]) -> None:
    settings = session.settings
    session.store.save_settings(settings.with_earned(Court, settings.earned_in(Court) | changed))


def is_high_stakes_open(session: Session) -> bool:
    """It is once a Queen has been beaten, or a run has been begun from the command line."""
    return earnings_in(session).has_beaten_a_queen or bool(records_in(session).held)


def progress(session: Session) -> str:
    """The menu's line: the run that is under way, or else the best that has been done."""
    play = session.store.unfinished(Court, is_ordinary)
    if play and play.game.moves:
        view: CourtView = play.game.view
        if view.stakes:
            return words.STAKES_UNDER_WAY(duel=view.duel)
        return words.UNDER_WAY(duel=view.duel, duels=view.duels)
    if best := max((it.score for it in records_in(session).bests.values()), default=0):
        return words.BEST(score=best)
    beaten = len(earnings_in(session).beaten)
    return words.PROGRESS(beaten=beaten, courtiers=len(COURTIERS)) if beaten else ""


def credit(source: SavedPlay[CourtView]) -> None:
    """Save all that the run at this table has earned so far. Practice earns nothing."""
    session = source.scene.session
    game = source.game
    if not game.moves or source.is_practice:
        return
    if game.view.stakes:
        save_records(session, records_in(session).after(game.view, is_over=bool(game.result)))
    else:
        save_earnings(session, earnings_in(session).after(game.view))

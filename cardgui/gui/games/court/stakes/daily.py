"""High Stakes as a daily game: level 1, on the day's deal."""

from datetime import date

from cardgui.gui.daily import page
from cardgui.gui.daily.game import Award, DailyGame
from cardgui.gui.daily.one_try import OneTry
from cardgui.gui.dialogs.notice import NoticeDialog
from cardgui.gui.games.court import drawings
from cardgui.gui.games.court.earnings import is_high_stakes_open
from cardgui.gui.games.court.scene import CourtScene, playing_parts, saved_play_at
from cardgui.gui.games.court.table import CourtTable
from cardgui.gui.playback.dealing import practise
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Label, Picture, Prop
from cardgui.model.core.daily import Try, deal_of
from cardgui.model.core.game import WIN, Facts
from cardgui.model.games.court.options import CourtOptions
from cardgui.model.games.court.rules import Court
from cardgui.model.games.court.view import CourtView
from cardgui.words.games.court import daily as words
from cardgui.words.games.court.listing import DAILY as LISTING


def _run_of(day: date) -> Court:
    return Court(deal_of(day), options=CourtOptions(high_stakes=True), recorded=True)


class DailyRunScene(TableScene[CourtView]):
    """The Court's table, with no part that could deal it anew."""

    typed_words = CourtScene.typed_words

    def __init__(self, session: Session, today: date) -> None:
        super().__init__(session, words.NARRATION, CourtTable())
        source = saved_play_at(self)
        self.source = source
        self.parts = [OneTry(source, _run_of(today)), *playing_parts(source)]


def _practise(session: Session, day: date) -> None:
    practise(session, _run_of(day), CourtScene)


def _crown(room: Box) -> Prop:
    size = min(room.w, room.h)
    return drawings.prop(drawings.CROWN, room.at_most(size, size))


def _award_for(attempt: Try, facts: Facts) -> Award | None:
    return Award(words.duels_won(facts), _crown) if attempt.result == WIN else None


def _add_key(picture: Picture, box: Box) -> None:
    picture.add(Label(words.CROWN(), box, theme.CAPTION, theme.MUTED))


DAILY = DailyGame(Court, words.DAILY_WORDS, DailyRunScene, _practise, _award_for, _add_key)


def daily_room(session: Session) -> Scene:
    """The daily run's page or, until High Stakes is open, a notice that says how to open it."""
    if is_high_stakes_open(session):
        return page.DailyRoom(DAILY, session)
    return NoticeDialog(session, words.LOCKED(), LISTING.title)


def daily_progress(session: Session) -> str:
    """What the menu says of today's run."""
    return page.progress(DAILY, session) if is_high_stakes_open(session) else ""

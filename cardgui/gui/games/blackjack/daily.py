"""The daily game's page: the last few weeks, the run of days, and the way to today's game."""

from datetime import date, timedelta

from cardgui.gui.desktop import clipboard
from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.games.blackjack.daily_table import DailyScene, unfinished_try
from cardgui.gui.games.blackjack.scene import practise_deal
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Button, Label, Look, Panel, Picture, Reading
from cardgui.model.games.blackjack.daily import DAILY_DEALS, Calendar, Try, day_of, deal_of
from cardgui.model.games.blackjack.rules import Blackjack
from cardgui.words import common, controls
from cardgui.words.games.blackjack import daily as words
from cardgui.words.games.blackjack.listing import DAILY

WEEKS = 5
WEEK = 7
PAGE_SIZE = 860, 720
HEADLINE_HEIGHT = 64
NOTE_HEIGHT = 60


def today() -> date:
    """The player's own date."""
    return date.today()


def read_calendar(session: Session) -> Calendar:
    """What the history holds of the daily game."""
    return Calendar(
        Try(record.deal, record.moves, record.practice, record.result, facts)
        for record, facts in session.store.numbered_deals(Blackjack.name, DAILY_DEALS)
    )


def progress(session: Session) -> str:
    """What the menu says of today's game."""
    play = unfinished_try(session)
    if play and play.game.moves:
        return words.BEGUN()
    return words.DONE() if read_calendar(session).has_tried(today()) else words.TO_PLAY()


class DailyRoom(Scene):
    """Five weeks of results, and a button that plays, continues or practises today's game."""

    def __init__(self, session: Session) -> None:
        super().__init__(DAILY.title)
        self.session = session
        self._message = ""

    def reload(self) -> None:
        self._today = today()
        self._calendar = read_calendar(self.session)
        self._unfinished = unfinished_try(self.session)

    @property
    def _result_line(self) -> str:
        facts = self._calendar.results.get(self._today, {})
        if "chips" not in facts:
            return ""
        return words.result_line(self._today, facts, self._calendar.streak(self._today))

    def _play(self) -> None:
        self.reload()  # It may be tomorrow by now.
        self._message = ""
        if self._unfinished or not self._calendar.has_tried(self._today):
            self.session.open(DailyScene(self.session, self._today))
        else:
            practise_deal(self.session, Blackjack(deal_of(self._today)))

    def _copy(self) -> None:
        self._message = clipboard.copy(self._result_line) or words.COPIED()
        self.session.say(self._message)

    def _verb_and_note(self) -> tuple[str, str]:
        """What the button that plays says, and the note above it."""
        play = self._unfinished
        if play and play.game.moves and (day := day_of(play.game.deal.number)):
            return words.CONTINUE(), words.UNFINISHED(day=common.day(day))
        if not self._calendar.has_tried(self._today):
            return words.PLAY(), words.FIRST_TRY()
        return words.AGAIN(), self._result_line or words.SEEN()

    def lay_out(self) -> Picture:
        picture = Picture()
        page = chrome.frame(self.canvas).middle.at_most(*PAGE_SIZE)
        top, page = page.cut_top(HEADLINE_HEIGHT)
        foot, page = page.cut_bottom(NOTE_HEIGHT, theme.SMALL)
        verb, note = self._verb_and_note()
        days = self._calendar.streak(self._today)
        headline = words.run_of(days) if days else common.day(self._today)
        picture.add(
            Label(headline, top, theme.HEADLINE),
            Label(self._message or note, foot, theme.PROMPT),
        )
        self._add_weeks(picture, page)
        chrome.add_bottom_bar(picture, self.canvas, self._actions(verb))
        tools = help_and_settings(self.session, words.HELP)
        chrome.add_top_bar(
            picture, self.canvas, self.title, tools, controls.MENU(), self.session.back
        )
        return picture

    def _actions(self, verb: str) -> list[Button]:
        if not self._result_line:
            return [Button("play", verb, ("P", "Enter"), self._play, look=Look.PRIMARY)]
        return [
            Button("copy", words.COPY(), ("C", "Enter"), self._copy, look=Look.PRIMARY),
            Button("play", verb, ("P",), self._play),
        ]

    def _add_weeks(self, picture: Picture, box: Box) -> None:
        names, grid = box.cut_top(theme.LINE_HEIGHT)
        for name, cell in zip(common.WEEKDAYS, names.columns(WEEK, theme.SMALL), strict=True):
            picture.add(Label(name(), cell, theme.CAPTION, theme.MUTED, spoken=False))
        first = self._today - timedelta(self._today.weekday() + WEEK * (WEEKS - 1))
        days = [first + timedelta(n) for n in range(WEEK * WEEKS)]
        for day, cell in zip(days, grid.grid(WEEK, WEEKS, theme.SMALL), strict=True):
            self._add_day(picture, day, cell)
        results = self._calendar.results
        played = [words.day_read(day, results[day]) for day in days if day in results]
        picture.add(Reading(words.LAST_WEEKS(), tuple(played), grid))

    def _add_day(self, picture: Picture, day: date, box: Box) -> None:
        facts = self._calendar.results.get(day)
        panel = Panel(box)
        if facts is not None:
            panel = panel._replace(fill=theme.DEEP_SHADE)
        elif day > self._today:
            panel = panel._replace(fill=theme.CLEAR)
        if day == self._today:
            panel = panel._replace(edge=theme.BRASS, edge_width=theme.THICK)
        number, rest = box.inset(theme.SMALL, theme.TINY).cut_top(theme.MARGIN)
        picture.add(panel)
        picture.add(Label(str(day.day), number, theme.CAPTION, theme.MUTED, LEFT, spoken=False))
        if facts is not None:
            picture.add(Label(words.finish(facts), rest, theme.HEADING, theme.BRASS, spoken=False))

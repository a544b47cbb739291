"""The daily game's page: the last few weeks, the run of days, and the way to today's game."""

from datetime import date, timedelta

from cardgui.gui.desktop import clipboard
from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.games.blackjack.daily_table import DailyScene
from cardgui.gui.games.blackjack.daily_tries import SavedTries
from cardgui.gui.games.blackjack.scene import practise_deal
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Button, Label, Look, Panel, Picture, Reading
from cardgui.model.core.game import Facts
from cardgui.model.games.blackjack.daily import day_of, deal_of
from cardgui.model.games.blackjack.rules import Blackjack
from cardgui.words import common, controls
from cardgui.words.games.blackjack import daily as words
from cardgui.words.games.blackjack.listing import DAILY

WEEKS = 5
WEEK = 7
PAGE_SIZE = 860, 720
HEADLINE_HEIGHT = 64
NOTE_HEIGHT = 60


def progress(session: Session) -> str:
    """What the menu says of today's game."""
    tries = SavedTries(session)
    if tries.waiting():
        return words.BEGUN()
    return words.DONE() if tries.calendar.has_tried(session.today) else words.TO_PLAY()


class DailyRoom(Scene):
    """Five weeks of results, and a button that plays, continues or practises today's game."""

    def __init__(self, session: Session) -> None:
        super().__init__(DAILY.title)
        self.session = session
        self._message = ""
        self._continued_days: list[date] = []  # They may be from before the weeks on show.

    def reload(self) -> None:
        store = self.session.store
        tries = SavedTries(self.session)
        calendar = tries.calendar
        waiting = tries.waiting()
        self._today = self.session.today
        self._can_play = store.has_history  # Until then nobody knows whether a try would count.
        self._waiting_day = day_of(waiting.deal) if waiting else None
        self._has_tried = calendar.has_tried(self._today)
        self._run = calendar.run()
        self._results: dict[date, Facts] = {}
        for day in *self._days_on_show(), *self._continued_days:
            if result := calendar.result(day):
                self._results[day] = store.facts_of(result.id)
        # The result to copy is the latest. After a game that ran past midnight it is not today's.
        self._latest_day = max(self._results, default=self._today)
        facts = self._results.get(self._latest_day, {})
        self._result_line = ""
        if "chips" in facts:
            run = calendar.run_up_to(self._latest_day)
            self._result_line = words.result_line(self._latest_day, facts, run)

    def _days_on_show(self) -> list[date]:
        first = self._today - timedelta(self._today.weekday() + WEEK * (WEEKS - 1))
        return [first + timedelta(n) for n in range(WEEK * WEEKS)]

    def _play(self) -> None:
        """Do what the button said, whatever the date has become since."""
        self._message = ""
        if self._waiting_day:
            self._continued_days.append(self._waiting_day)
        if self._waiting_day or not self._has_tried:
            self.session.open(DailyScene(self.session, self._today))
        else:
            practise_deal(self.session, Blackjack(deal_of(self._today)))

    def _copy(self) -> None:
        self._message = clipboard.copy(self._result_line) or words.COPIED()
        self.session.say(self._message)

    @property
    def _has_todays_result(self) -> bool:
        return bool(self._result_line) and self._latest_day == self._today

    def _verb_and_note(self) -> tuple[str, str]:
        """What the button that plays says, and the note above it."""
        if self._waiting_day:
            return words.CONTINUE(), words.UNFINISHED(day=common.day(self._waiting_day))
        if not self._has_tried:
            return words.PLAY(), words.FIRST_TRY()
        return words.AGAIN(), self._result_line if self._has_todays_result else words.SEEN()

    def lay_out(self) -> Picture:
        picture = Picture()
        page = chrome.frame(self.canvas).middle.at_most(*PAGE_SIZE)
        top, page = page.cut_top(HEADLINE_HEIGHT)
        foot, page = page.cut_bottom(NOTE_HEIGHT, theme.SMALL)
        verb, note = self._verb_and_note()
        headline = words.run_of(self._run) if self._run else common.day(self._today)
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
        play = Button("play", verb, ("P",), self._play, enabled=self._can_play)
        copy = Button("copy", words.COPY(), ("C",), self._copy)
        if self._has_todays_result:
            return [copy._replace(keys=("C", "Enter"), look=Look.PRIMARY), play]
        actions = [play._replace(keys=("P", "Enter"), look=Look.PRIMARY)]
        if self._result_line:
            actions.append(
                copy._replace(label=words.COPY_EARLIER(day=common.day(self._latest_day)))
            )
        return actions

    def _add_weeks(self, picture: Picture, box: Box) -> None:
        names, grid = box.cut_top(theme.LINE_HEIGHT)
        for name, cell in zip(common.WEEKDAYS, names.columns(WEEK, theme.SMALL), strict=True):
            picture.add(Label(name(), cell, theme.CAPTION, theme.MUTED, spoken=False))
        days = self._days_on_show()
        for day, cell in zip(days, grid.grid(WEEK, WEEKS, theme.SMALL), strict=True):
            self._add_day(picture, day, cell)
        results = self._results
        played = [words.day_read(day, results[day]) for day in days if day in results]
        picture.add(Reading(words.LAST_WEEKS(), tuple(played), grid))

    def _add_day(self, picture: Picture, day: date, box: Box) -> None:
        facts = self._results.get(day)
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

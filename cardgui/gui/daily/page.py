"""A daily game's page: the last few weeks, the run of days, and the way to today's game."""

from datetime import date

from cardgui.gui.daily.calendar import DayResult, add_weeks, days_on_show
from cardgui.gui.daily.game import DailyGame
from cardgui.gui.desktop import clipboard
from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, RIGHT, Button, Label, Look, Picture
from cardgui.model.core.daily import day_of
from cardgui.storage.daily_tries import SavedTries
from cardgui.words import common, controls
from cardgui.words import daily as words

PAGE_SIZE = 860, 720
HEADLINE_HEIGHT = 56
KEY_HEIGHT = 44
NOTE_HEIGHT = 60
RECORD_WIDTH_SHARE = 0.4


def progress(game: DailyGame, session: Session) -> str:
    """What the menu says of today's game."""
    tries = SavedTries(session.store, game.rules, session.today)
    if tries.waiting():
        return words.BEGUN()
    return words.DONE() if tries.calendar.has_tried(session.today) else game.words.to_play()


class DailyRoom(Scene):
    """Five weeks of results, and a button that plays, continues or practises today's game."""

    def __init__(self, game: DailyGame, session: Session) -> None:
        super().__init__(game.words.listing.title)
        self._game = game
        self.session = session
        self._message = ""
        self._continued_days: list[date] = []  # They may be from before the weeks on show.

    def reload(self) -> None:
        store = self.session.store
        tries = SavedTries(store, self._game.rules, self.session.today)
        calendar = tries.calendar
        waiting = tries.waiting()
        self._today = self.session.today
        self._waiting_day = day_of(waiting.deal) if waiting else None
        self._has_tried = calendar.has_tried(self._today)
        self._run = calendar.run()
        self._longest_run = calendar.longest_run(tries.days_played())
        self._results: dict[date, DayResult] = {}
        for day in *days_on_show(self._today), *self._continued_days:
            if result := calendar.result(day):
                facts = store.facts_of(result.id)
                award = self._game.award_for(result, facts)
                self._results[day] = DayResult(facts, self._game.words.figure(facts), award)
        # The result to copy is the latest. After a game that ran past midnight it is not today's.
        self._latest_day = max(self._results, default=self._today)
        latest = self._results.get(self._latest_day)
        self._result_line = ""
        if latest and latest.facts:
            run = calendar.run_up_to(self._latest_day)
            self._result_line = self._game.words.result_line(self._latest_day, latest.facts, run)

    def _play(self) -> None:
        """Do what the button said, whatever the date has become since."""
        self._message = ""
        if self._waiting_day:
            self._continued_days.append(self._waiting_day)
        if self._waiting_day or not self._has_tried:
            self.session.open(self._game.table(self.session, self._today))
        else:
            self._game.practise(self.session, self._today)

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
            return words.PLAY(), self._game.words.first_try()
        note = self._result_line if self._has_todays_result else self._game.words.seen()
        return words.AGAIN(), note

    def lay_out(self) -> Picture:
        picture = Picture()
        page = chrome.frame(self.canvas).middle.at_most(*PAGE_SIZE)
        top, page = page.cut_top(HEADLINE_HEIGHT)
        foot, page = page.cut_bottom(NOTE_HEIGHT, theme.SMALL)
        key, page = page.cut_bottom(KEY_HEIGHT, theme.GAP)
        verb, note = self._verb_and_note()
        self._add_headline(picture, top)
        add_weeks(picture, page, self._today, self._results)
        self._game.add_key(picture, key)
        picture.add(Label(self._message or note, foot, theme.PROMPT))
        chrome.add_bottom_bar(picture, self.canvas, self._actions(verb))
        tools = help_and_settings(self.session, self._game.words.help)
        chrome.add_top_bar(
            picture, self.canvas, self.title, tools, controls.MENU(), self.session.back
        )
        return picture

    def _add_headline(self, picture: Picture, box: Box) -> None:
        headline = words.run_of(self._run) if self._run else common.day(self._today)
        if not self._longest_run:
            picture.add(Label(headline, box, theme.HEADLINE))
            return
        record, box = box.cut_right(box.w * RECORD_WIDTH_SHARE)
        picture.add(
            Label(headline, box, theme.HEADLINE, align=LEFT),
            Label(words.longest_run(self._longest_run), record, theme.BODY, theme.MUTED, RIGHT),
        )

    def _actions(self, verb: str) -> list[Button]:
        play = Button("play", verb, ("P",), self._play)
        copy = Button("copy", words.COPY(), ("C",), self._copy)
        if self._has_todays_result:
            return [copy._replace(keys=("C", "Enter"), look=Look.PRIMARY), play]
        actions = [play._replace(keys=("P", "Enter"), look=Look.PRIMARY)]
        if self._result_line:
            actions.append(
                copy._replace(label=words.COPY_EARLIER(day=common.day(self._latest_day)))
            )
        return actions

"""The daily table: the last few weeks, the run of days, and today's sitting."""

from datetime import date, timedelta

from cardgui.gui.desktop import clipboard
from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.dialogs.notice import ConfirmDialog
from cardgui.gui.games.blackjack.scene import BlackjackScene, is_daily
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import LEFT, Button, Label, Look, Panel, Picture, Reading
from cardgui.gui.ui.widgets import TWO_MOVES
from cardgui.model.core.game import Facts
from cardgui.model.games.blackjack.daily import DAILY_DEALS, day_of, deal_of, streak
from cardgui.model.games.blackjack.house import LEAVE
from cardgui.model.games.blackjack.rules import Blackjack
from cardgui.storage.plays import Play
from cardgui.words import common, controls
from cardgui.words.games.blackjack import daily as words
from cardgui.words.games.blackjack.listing import DAILY
from cardgui.words.games.blackjack.play import MOVES

WEEKS, WEEK = 5, 7
PAGE_SIZE = 860, 720
HEADLINE_HEIGHT, NOTE_HEIGHT = 64, 60


def today() -> date:
    return date.today()


class DailyRoom(Scene):
    def __init__(self, session: Session) -> None:
        super().__init__(DAILY.title)
        self.session, self._message = session, ""
        session.background.may_lack_facts = True

    @classmethod
    def progress(cls, session: Session) -> str:
        if (play := DailyScene.unfinished(session)) and play.game.moves:
            return words.BEGUN()
        return words.DONE() if today() in _first_tries(session) else words.TO_PLAY()

    def reload(self) -> None:
        self._today, self._tries = today(), _first_tries(self.session)
        self._results = {day: facts for day, facts in self._tries.items() if facts is not None}
        self._unfinished = DailyScene.unfinished(self.session)

    @property
    def _result_line(self) -> str:
        facts, days = self._results.get(self._today, {}), streak(self._results, self._today)
        return words.result_line(self._today, facts, days) if "chips" in facts else ""

    def _play(self) -> None:
        self.reload()  # It may be tomorrow by now.
        self._message = ""
        if self._unfinished or self._today not in self._tries:
            self.session.open(DailyScene(self.session))
        else:
            BlackjackScene.play_again(self.session, Blackjack(deal_of(self._today)))

    def _copy(self) -> None:
        self._message = clipboard.copy(self._result_line) or words.COPIED()
        self.session.say(self._message)

    def _state(self) -> tuple[str, str]:
        """What the main button says, and the note above it."""
        begun = self._unfinished and self._unfinished.game.moves
        if self._unfinished and begun and (day := day_of(self._unfinished.game.deal.number)):
            return words.CONTINUE(), words.UNFINISHED(day=common.day(day))
        if self._today not in self._tries:
            return words.PLAY(), words.FIRST_TRY()
        return words.AGAIN(), self._result_line or words.SEEN()

    def lay_out(self) -> Picture:
        picture, session, canvas = Picture(), self.session, self.canvas
        headline, page = chrome.frame(canvas).middle.at_most(*PAGE_SIZE).cut_top(HEADLINE_HEIGHT)
        note, page = page.cut_bottom(NOTE_HEIGHT, theme.SMALL)
        (verb, about), days = self._state(), streak(self._results, self._today)
        picture.add(
            Label(
                words.run_of(days) if days else common.day(self._today), headline, theme.HEADLINE
            ),
            Label(self._message or about, note, theme.PROMPT),
        )
        self._add_weeks(picture, page)
        actions = [Button("play", verb, ("P",), self._play)]
        if self._result_line:
            actions.insert(0, Button("copy", words.COPY(), ("C",), self._copy))
        actions[0] = actions[0]._replace(look=Look.PRIMARY, keys=(*actions[0].keys, "Enter"))
        chrome.add_bottom_bar(picture, canvas, actions)
        tools = help_and_settings(session, words.HELP)
        chrome.add_top_bar(picture, canvas, self.title, tools, controls.MENU(), session.back)
        return picture

    def _add_weeks(self, picture: Picture, box: Box) -> None:
        names, grid = box.cut_top(theme.LINE_HEIGHT)
        for name, cell in zip(common.WEEKDAYS, names.columns(WEEK, theme.SMALL), strict=True):
            picture.add(Label(name(), cell, theme.CAPTION, theme.MUTED, spoken=False))
        first = self._today - timedelta(self._today.weekday() + WEEK * (WEEKS - 1))
        days = [first + timedelta(n) for n in range(WEEK * WEEKS)]
        for day, cell in zip(days, grid.grid(WEEK, WEEKS, theme.SMALL), strict=True):
            self._add_day(picture, day, cell)
        played = (words.day_read(day, self._results[day]) for day in days if day in self._results)
        picture.add(Reading(words.LAST_WEEKS(), tuple(played), grid))

    def _add_day(self, picture: Picture, day: date, box: Box) -> None:
        facts, is_today = self._results.get(day), day == self._today
        unplayed = theme.CLEAR if day > self._today else theme.SHADE
        fill = unplayed if facts is None else theme.DEEP_SHADE
        edge, width = (theme.BRASS, theme.THICK) if is_today else (theme.HAIRLINE, theme.THIN)
        number, finish = box.inset(theme.SMALL, theme.TINY).cut_top(theme.MARGIN)
        picture.add(
            Panel(box, fill, edge, edge_width=width),
            Label(str(day.day), number, theme.CAPTION, theme.MUTED, LEFT, spoken=False),
        )
        if facts is not None:
            picture.add(
                Label(words.finish(facts), finish, theme.HEADING, theme.BRASS, spoken=False)
            )


def _first_tries(session: Session) -> dict[date, Facts | None]:
    """The facts of each day's first try, or None if that was practice or was given up."""
    tries: dict[date, Facts | None] = {}
    for record, facts in session.store.numbered_deals(Blackjack.name, DAILY_DEALS):
        if record.moves and (day := day_of(record.deal)):
            counts = record.result in Blackjack.outcomes and not record.practice
            tries.setdefault(day, facts if counts else None)
    return tries


class DailyScene(BlackjackScene):
    """It is kept apart from any other sitting, has no coach, and cannot be dealt anew."""

    game_words = words.NARRATION
    may_be_coached = False

    @classmethod
    def unfinished(cls, session: Session) -> Play | None:
        return session.store.unfinished(Blackjack, is_daily)

    def enter(self) -> None:
        play = self.unfinished(self.session)
        if play and play.game.moves:
            self.resume(play)
            return
        if play:
            self.session.store.forget(play)
        self.start(Play(Blackjack(deal_of(today()), recorded=True)))

    def deal_anew(self) -> bool:
        return False

    def paste(self, text: str) -> None:
        pass

    def surround(self, index: int) -> Surround:
        usual = super().surround(index)._replace(top=[])
        if not self.steps[index].result:
            return usual._replace(left=[button for button in usual.left if button.move])
        result = Button("result", words.RESULT(), ("Enter",), self.session.back, look=Look.PRIMARY)
        return usual._replace(actions=[result.at(TWO_MOVES)], left=[])

    def press(self, button: Button) -> None:
        def leave() -> None:
            super(DailyScene, self).press(button)

        if button.move == LEAVE:
            question = words.ASK_TO_LEAVE, words.LEAVING(), MOVES[LEAVE]()
            self.session.open(ConfirmDialog(self.session, *question, leave))
        else:
            super().press(button)

    def add_opening(self, picture: Picture, box: Box, canvas: Canvas) -> None:
        day, about = box.inset(theme.WIDE, 0).rows(2, theme.GAP)
        when = day_of(self.game.deal.number)
        picture.add(
            Label(common.day(when) if when else "", day, theme.HEADLINE, theme.BRASS, valign=1),
            Label(words.FIRST_TRY(), about, theme.PROMPT, valign=0),
        )

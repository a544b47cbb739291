"""The history: each game's statistics on the left, and the games to replay on the right."""

import math
from contextlib import suppress
from datetime import datetime
from functools import partial

from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.dialogs.notice import ConfirmDialog, NoticeDialog
from cardgui.gui.screens.entries import Catalogue
from cardgui.gui.screens.statistics import add_statistics
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Box, Point
from cardgui.gui.ui.picture import LEFT, RIGHT, Button, Label, Look, Picture, Role
from cardgui.gui.ui.widgets import button_row, tool
from cardgui.model.core.game import WIN
from cardgui.storage.plays import ABANDONED, Record, UnreadableGameError
from cardgui.words import common, controls
from cardgui.words import screens as words
from cardgui.words.game import GameWords

ROW_HEIGHT, MOST_ROWS = 64, 26
SCROLL_PER_ROW = 50  # One notch of the wheel
STATISTICS_SHARE = 0.56
TABS_ACROSS = 3


class HistoryScene(Scene):
    def __init__(self, session: Session, catalogue: Catalogue) -> None:
        super().__init__(words.HISTORY)
        self.session, self._summaries = session, catalogue.summaries
        self._games = games = {game.words(): game.scene for game in catalogue.games}
        latest = [record.game for record in session.store.history(0, 1)]
        self._tab = next((game for game in games if game.rules.name in latest), next(iter(games)))
        self._first, self._scrolled = 0, 0.0
        session.background.may_lack_facts = True

    def reload(self) -> None:
        store = self.session.store
        self._others = [game.rules.name for game in self._games if game is not self._tab]
        self._count, self._count_of_all = store.history_count(self._others), store.history_count()
        self._statistics = store.statistics(self._tab.rules)
        self._turn_to(self._first)

    @property
    def _page_length(self) -> int:
        return int((chrome.frame(self.canvas).middle.h - theme.TOOL_HEIGHT) // ROW_HEIGHT)

    def _choose(self, tab: GameWords) -> None:
        self._tab, self._first, self.focus = tab, 0, tab.rules.name
        self.reload()

    def _turn_to(self, first: int) -> None:
        self._first = max(0, min(first, self._count - self._page_length))
        store = self.session.store
        self._records = store.history(self._first, MOST_ROWS, self._others)
        self._facts = {record.id: store.facts_of(record.id) for record in self._records}

    def _scroll(self, by: Point) -> None:
        self._scrolled -= by[1] / SCROLL_PER_ROW
        rows = int(self._scrolled)
        self._scrolled -= rows
        self._turn_to(self._first + rows)

    def lay_out(self) -> Picture:
        picture, session, frame = Picture(), self.session, chrome.frame(self.canvas)
        page = frame.middle._replace(h=frame.bottom.bottom - frame.middle.y)
        left, right = page.cut_left(page.w * STATISTICS_SHARE, theme.MARGIN)
        rows = math.ceil(len(self._games) / TABS_ACROSS)
        tabs, left = left.cut_top(rows * theme.TOOL_HEIGHT, theme.SMALL)
        cells = tabs.grid(TABS_ACROSS, rows, theme.TINY)
        for key, (game, cell) in enumerate(zip(self._games, cells, strict=False), 1):
            choose = partial(self._choose, game)
            tab = Button(game.rules.name, game.short_title(), (str(key),), choose, role=Role.CHOICE)
            picture.add(tab._replace(checked=game is self._tab, box=cell))
        add_statistics(picture, left, self._tab, self._statistics)
        if self._records:
            self._add_list(picture, right)
        else:
            picture.add(Label(words.NO_GAMES(), right, ink=theme.MUTED))
        clear = tool("clear history", words.CLEAR(), "Del", self._ask_to_clear)
        tools = [
            clear._replace(enabled=self._count_of_all > 0),
            *help_and_settings(session, self._summaries),
        ]
        chrome.add_top_bar(picture, self.canvas, self.title, tools, controls.MENU(), session.back)
        return picture

    def _add_list(self, picture: Picture, box: Box) -> None:
        heading, box = box.cut_top(theme.TOOL_HEIGHT, theme.SMALL)
        foot, box = box.cut_bottom(theme.TOOL_HEIGHT, theme.SMALL)
        rows = self._page_length
        first, last, count = self._first, self._first + len(self._records[:rows]), self._count
        text = words.PAGE(first=first + 1, last=last, count=count)
        picture.add(Label(text, heading, ink=theme.MUTED, align=LEFT))
        cells = box.rows(rows, theme.TINY)
        for row, record in enumerate(self._records[:rows]):
            self._add_record(picture, f"record {row}", record, cells[row])
        picture.on_pan, turn_to = self._scroll, self._turn_to
        newer = tool("newer", words.NEWER(), "PgUp", partial(turn_to, first - rows))
        older = tool("older", words.OLDER(), "PgDn", partial(turn_to, last))
        pages = newer._replace(enabled=first > 0), older._replace(enabled=last < count)
        picture.extend(button_row(pages, foot, self.canvas))

    def _add_record(self, picture: Picture, id: str, record: Record, box: Box) -> None:
        game = next((game for game in self._games if game.rules.name == record.game), None)
        title = game.title() if game else words.UNKNOWN_GAME()
        headline = game.headline(self._facts[record.id]) if game else ""
        outcome = game.rules.outcomes.get(record.result) if game else None
        result = words.ABANDONED() if record.result == ABANDONED else words.UNREADABLE()
        if game and outcome:
            result = game.results.get(record.result, words.OUTCOMES[outcome])()
        result = words.PRACTICE(result=result) if record.practice else result
        finished = datetime.fromisoformat(record.finished)
        when = f"{common.day(finished)}, {finished:%H:%M}"
        deal = common.deal_name(record.deal, bool(record.decks))
        upper, lower = box.inset(theme.GAP, theme.TINY).rows(2)
        (name, ending), (date, kind) = upper.columns(2), lower.columns(2)
        ink = theme.BRASS if outcome == WIN else theme.IVORY
        button = Button(id, words.REPLAY(game=title), (), partial(self._replay, game, record))
        detail = ", ".join(filter(None, (result, headline, when, deal)))
        picture.add(
            button._replace(look=Look.AREA, detail=detail, box=box),
            Label(headline or title, name, theme.CONTROL, align=LEFT, spoken=False),
            Label(result, ending, theme.CONTROL, ink, RIGHT, spoken=False),
            Label(when, date, theme.CAPTION, theme.MUTED, LEFT, spoken=False),
            Label(deal, kind, theme.CAPTION, theme.MUTED, RIGHT, spoken=False),
        )

    def _replay(self, game: GameWords | None, record: Record) -> None:
        session = self.session
        with suppress(UnreadableGameError):
            if game:
                session.open(self._games[game]().replay(session, record.rebuild(game.rules)))
                return
        session.open(NoticeDialog(session, words.NO_REPLAY()))

    def _ask_to_clear(self) -> None:
        question = words.ASK_TO_CLEAR, words.clearing(self._count_of_all), words.CLEAR_IT()
        self.session.open(ConfirmDialog(self.session, *question, self._clear))

    def _clear(self) -> None:
        self.session.store.clear_history()
        self.reload()
        self.session.say(words.CLEARED())

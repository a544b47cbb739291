"""The history: each game's statistics on the left, and the games to replay on the right."""

import math
from datetime import datetime
from functools import partial

from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.dialogs.notice import NoticeDialog
from cardgui.gui.screens.clearing import ask_to_clear
from cardgui.gui.screens.entries import Catalogue, GameEntry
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

ROW_HEIGHT = 64
MOST_ROWS = 26
SCROLL_PER_ROW = 50  # One notch of the wheel
STATISTICS_SHARE = 0.56
TABS_ACROSS = 3


class HistoryScene(Scene):
    """A tab for each game. It opens at the one that was played last."""

    def __init__(self, session: Session, catalogue: Catalogue) -> None:
        super().__init__(words.HISTORY)
        self.session = session
        self._summaries = catalogue.summaries
        self._games = {game.listing.name: game for game in catalogue.games}
        self._tab = catalogue.games[0]
        for latest in session.store.history(0, 1):
            self._tab = self._games.get(latest.game, self._tab)
        self._first = 0
        self._scrolled = 0.0

    def reload(self) -> None:
        store = self.session.store
        self._others = [name for name in self._games if name != self._tab.listing.name]
        self._count = store.history_count(self._others)
        self._can_clear = store.history_count() > 0 and store.is_saved
        self._statistics = store.statistics(self._tab.rules())
        self._turn_to(self._first)

    @property
    def _page_length(self) -> int:
        return int((chrome.frame(self.canvas).middle.h - theme.TOOL_HEIGHT) // ROW_HEIGHT)

    def _choose(self, tab: GameEntry) -> None:
        self._tab = tab
        self._first = 0
        self.focus = tab.listing.name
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
        picture = Picture()
        frame = chrome.frame(self.canvas)
        page = frame.middle._replace(h=frame.bottom.bottom - frame.middle.y)
        left, right = page.cut_left(page.w * STATISTICS_SHARE, theme.MARGIN)
        left = self._add_tabs(picture, left)
        add_statistics(picture, left, self._tab.words(), self._statistics)
        if self._records:
            self._add_list(picture, right)
        else:
            picture.add(Label(words.NO_GAMES(), right, ink=theme.MUTED))
        clear = tool("clear history", words.CLEAR(), "Del", partial(ask_to_clear, self.session))
        tools = [
            clear._replace(enabled=self._can_clear),
            *help_and_settings(self.session, self._summaries),
        ]
        chrome.add_top_bar(
            picture, self.canvas, self.title, tools, controls.MENU(), self.session.back
        )
        return picture

    def _add_tabs(self, picture: Picture, box: Box) -> Box:
        """Returns the room beneath them."""
        rows = math.ceil(len(self._games) / TABS_ACROSS)
        tabs, rest = box.cut_top(rows * theme.TOOL_HEIGHT, theme.SMALL)
        cells = tabs.grid(TABS_ACROSS, rows, theme.TINY)
        for place, (name, game) in enumerate(self._games.items()):
            keys = (str(place + 1),)
            tab = Button(name, game.words().short_title(), keys, partial(self._choose, game))
            picture.add(tab._replace(role=Role.CHOICE, checked=game is self._tab, box=cells[place]))
        return rest

    def _add_list(self, picture: Picture, box: Box) -> None:
        heading, box = box.cut_top(theme.TOOL_HEIGHT, theme.SMALL)
        foot, box = box.cut_bottom(theme.TOOL_HEIGHT, theme.SMALL)
        rows = self._page_length
        listed = self._records[:rows]
        last = self._first + len(listed)
        text = words.PAGE(first=self._first + 1, last=last, count=self._count)
        picture.add(Label(text, heading, ink=theme.MUTED, align=LEFT))
        cells = box.rows(rows, theme.TINY)
        for row, record in enumerate(listed):
            self._add_record(picture, f"record {row}", record, cells[row])
        picture.on_pan = self._scroll
        newer = tool("newer", words.NEWER(), "PgUp", partial(self._turn_to, self._first - rows))
        older = tool("older", words.OLDER(), "PgDn", partial(self._turn_to, last))
        pages = [
            newer._replace(enabled=self._first > 0),
            older._replace(enabled=last < self._count),
        ]
        picture.extend(button_row(pages, foot, self.canvas))

    def _add_record(self, picture: Picture, id: str, record: Record, box: Box) -> None:
        game = self._games.get(record.game)
        title = game.words().title() if game else words.UNKNOWN_GAME()
        headline = game.words().headline(self._facts[record.id]) if game else ""
        outcome = game.rules().outcomes.get(record.result) if game else None
        result = _result_of(record, game, outcome)
        finished = datetime.fromisoformat(record.finished)
        when = f"{common.day(finished)}, {finished:%H:%M}"
        deal = common.deal_name(record.deal, bool(record.decks))
        upper, lower = box.inset(theme.GAP, theme.TINY).rows(2)
        upper_left, upper_right = upper.columns(2)
        lower_left, lower_right = lower.columns(2)
        ink = theme.BRASS if outcome == WIN else theme.IVORY
        button = Button(id, words.REPLAY(game=title), (), partial(self._replay, record))
        detail = ", ".join(text for text in (result, headline, when, deal) if text)
        picture.add(
            button._replace(look=Look.AREA, detail=detail, box=box),
            Label(headline or title, upper_left, theme.CONTROL, align=LEFT, spoken=False),
            Label(result, upper_right, theme.CONTROL, ink, RIGHT, spoken=False),
            Label(when, lower_left, theme.CAPTION, theme.MUTED, LEFT, spoken=False),
            Label(deal, lower_right, theme.CAPTION, theme.MUTED, RIGHT, spoken=False),
        )

    def _replay(self, record: Record) -> None:
        session = self.session
        entry = self._games.get(record.game)
        try:
            game = record.rebuild(entry.rules()) if entry else None
        except UnreadableGameError:
            game = None
        if entry and game:
            scene_class = entry.scene()
            session.open(scene_class(session, game))
        else:
            session.open(NoticeDialog(session, words.NO_REPLAY()))


def _result_of(record: Record, game: GameEntry | None, outcome: str | None) -> str:
    """Such as "Won", or "Abandoned (practice)"."""
    if game and outcome:
        name = game.words().results.get(record.result, words.OUTCOMES[outcome])
    elif record.result == ABANDONED:
        name = words.ABANDONED
    else:
        name = words.UNREADABLE
    return words.PRACTICE(result=name()) if record.practice else name()

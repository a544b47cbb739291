"""The gallery: a page for each kind of run, with what it has earned. Options are chosen here."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.games.court.earnings import earnings_in, is_high_stakes_open, records_in
from cardgui.gui.games.court.lesson import LessonScene
from cardgui.gui.games.court.places import table_in
from cardgui.gui.games.court.stakes.collection import add_collection
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, pieces, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, CardSpot, Label, Look, Picture, Reading, Role, Tip
from cardgui.gui.ui.widgets import button_row, tool
from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.games.court.opponents import COURTIERS
from cardgui.model.games.court.options import CourtOptions
from cardgui.model.games.court.stakes.numbers import DUELS, target_of
from cardgui.words import controls
from cardgui.words.games.court import courtiers, lesson, stakes
from cardgui.words.games.court import ending as words
from cardgui.words.games.court.table import HELP

COLUMNS = 6
ROWS = 2
CAPTION_HEIGHT = 23
ABOUT_HEIGHT = 56
UNBEATEN_DIMMED = 0.8
SWITCH_KEY = "V"


def of_the_other_kind(options: CourtOptions, session: Session) -> CourtOptions:
    """High Stakes for six duels, or the reverse, at the highest level that is open."""
    earned = earnings_in(session) if options.high_stakes else records_in(session)
    return CourtOptions(earned.open_levels[-1], high_stakes=not options.high_stakes)


class Gallery(Scene):
    """Each choice is handed to `choose`. With `starts_run`, it counts for the run at the table."""

    def __init__(
        self,
        session: Session,
        options: CourtOptions,
        choose: Callable[[CourtOptions], None],
        starts_run: bool,
    ) -> None:
        super().__init__(words.GALLERY)
        self.session = session
        self._options = options
        self._other_pages_options = of_the_other_kind(options, session)
        self._choose = choose
        self._starts_run = starts_run
        self._earnings = earnings_in(session)
        self._records = records_in(session)
        self._has_two_pages = options.high_stakes or is_high_stakes_open(session)

    @property
    def _open_levels(self) -> range:
        return (self._records if self._options.high_stakes else self._earnings).open_levels

    def lay_out(self) -> Picture:
        picture = Picture()
        page = table_in(chrome.frame(self.canvas).middle)
        if len(self._open_levels) > 1:
            levels, page = page.cut_bottom(theme.TOOL_HEIGHT + theme.LINE_HEIGHT, theme.TINY)
            self._add_levels(picture, levels)
        if self._options.high_stakes:
            add_collection(picture, self._records, self._options.level, page)
        else:
            self._add_court(picture, page)

        back = self.session.back
        label = words.START() if self._starts_run else words.DONE()
        done = Button("done", label, ("Enter", "G"), back, look=Look.PRIMARY)
        again = tool("lesson", lesson.TITLE(), "L", self._open_lesson)
        chrome.add_bottom_bar(picture, self.canvas, [done], [again], self._other_page())
        tools = help_and_settings(self.session, stakes.HELP if self._options.high_stakes else HELP)
        chrome.add_top_bar(picture, self.canvas, self.title, tools, controls.CLOSE(), back)
        return picture

    def _other_page(self) -> list[Button]:
        if not self._has_two_pages:
            return []
        label = stakes.SIX_DUELS() if self._options.high_stakes else stakes.TITLE()
        return [tool("page", label, SWITCH_KEY, self._turn_the_page)]

    def _turn_the_page(self) -> None:
        """Start begins the kind of run that is on show. During a run, this is only looking."""
        self._options, self._other_pages_options = self._other_pages_options, self._options
        if self._starts_run:
            self._choose(self._options)
        self.session.effects.change_scene()

    def _add_court(self, picture: Picture, page: Box) -> None:
        about, wall = page.cut_bottom(ABOUT_HEIGHT, theme.TINY)
        for courtier, cell in zip(COURTIERS, wall.grid(COLUMNS, ROWS, theme.SMALL), strict=True):
            self._add_courtier(picture, courtier, cell)
        picture.add(Label(self._about(), about))

    def _about(self) -> str:
        if not self._earnings.beaten:
            return words.GALLERY_IS_EMPTY()
        advice = words.CHOOSE_A_SLEIGHT() if self._starts_run else words.FOR_THE_NEXT_RUN()
        if self._options.sleight is None:
            return advice
        return f"{courtiers.sleight_of(self._options.sleight)}\n{advice}"

    def _add_courtier(self, picture: Picture, courtier: str, cell: Box) -> None:
        captions, card = cell.inset(theme.TINY, theme.SMALL).cut_bottom(
            2 * CAPTION_HEIGHT, theme.TINY
        )
        upper, lower = captions.rows(2)
        name = courtiers.name_of(courtier)
        spot = CardSpot(courtier, None, card.cx, card.cy, pieces.tallest_card(card), owner=courtier)
        level = self._earnings.beaten.get(courtier)
        if level is None:
            picture.add(
                spot._replace(dim=UNBEATEN_DIMMED),
                Label(name, captions, theme.CAPTION, theme.MUTED, valign=0, spoken=False),
                Reading(name, (words.NOT_BEATEN(),), cell),
            )
            return
        is_chosen = courtier == self._options.sleight
        chosen = replace(self._options, sleight=None if is_chosen else courtier)
        about = f"{courtiers.twist_of(courtier)}\n{courtiers.sleight_of(courtier)}"
        detail = f"{words.FELL_AT(level=level)}. {about}"
        button = Button(courtier, name, (), partial(self._set, chosen), detail=detail, box=cell)
        fell_at = words.NEW_AT if courtier in self._earnings.new_sleights else courtiers.LEVEL
        sleight = courtiers.taught_by(courtier).name()
        picture.add(
            button._replace(look=Look.AREA, role=Role.TOGGLE, checked=is_chosen),
            spot._replace(face=CARDS_BY_CODE[courtier], ringed=is_chosen),
            Label(sleight, upper, theme.CONTROL, theme.BRASS, spoken=False),
            Label(fell_at(level=level), lower, theme.CAPTION, spoken=False),
        )
        picture.tips.append(Tip(about, courtier, cell))

    def _add_levels(self, picture: Picture, box: Box) -> None:
        row, line = box.cut_top(theme.TOOL_HEIGHT)
        buttons = [
            Button(
                f"level {level}",
                courtiers.LEVEL(level=level),
                (str(level),),
                partial(self._set, replace(self._options, level=level)),
                role=Role.CHOICE,
                checked=level == self._options.level,
                detail=self._about_level(level),
            )
            for level in self._open_levels
        ]
        picture.extend(button_row(buttons, row, self.canvas))
        picture.add(Label(self._about_level(self._options.level), line, theme.CAPTION, theme.MUTED))

    def _about_level(self, level: int) -> str:
        if self._options.high_stakes:
            return courtiers.STAKES_LEVELS[level](target=target_of(DUELS, level))
        return courtiers.LEVELS[level]()

    def _set(self, options: CourtOptions) -> None:
        self._options = options
        self._choose(options)

    def _open_lesson(self) -> None:
        self.session.open(LessonScene(self.session))

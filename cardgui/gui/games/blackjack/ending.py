"""The part that fills the table with a review, when a game of Blackjack is over."""

import math
from collections.abc import Callable
from functools import partial

from cardgui.gui.games.blackjack import summary
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.live_game import LiveGame
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.replay import Replay
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, Canvas
from cardgui.gui.ui.picture import LEFT, RIGHT, Button, Label, Look, Panel, Picture, Reading
from cardgui.gui.ui.widgets import button_row, row_width
from cardgui.model.core.game import Game
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.odds import Choice
from cardgui.model.games.blackjack.review import Review, Slip, review
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.words import common
from cardgui.words.games.blackjack import review as words

PAGE_SIZE = 1160, 1000
SLIP_HEIGHT = 62
WATCH_WIDTH = 96


class Ending(Part[BlackjackView]):
    """On the left how the game went, and on the right every mistake, a page at a time.

    `watch` shows one of the choices again, and `links` makes the buttons beneath them.
    """

    def __init__(
        self,
        source: LiveGame[BlackjackView] | Replay[BlackjackView],
        watch: Callable[[Choice], None] | None = None,
        links: Callable[[], list[Button]] = list,
    ) -> None:
        self._source = source
        self._session = source.scene.session
        self._watch = watch
        self._links = links
        self._page = 0
        self._last_told: Review | None = None

    @property
    def _review(self) -> Review | None:
        return self._session.background.answer(_review_of, self._source.game)

    def add_controls(self, step: Step[BlackjackView], surround: Surround) -> None:
        surround.keeps_middle = True

    def add_panel(self, step: Step[BlackjackView], layout: Layout, picture: Picture) -> None:
        if not step.result:
            return
        area = layout.area.at_most(*PAGE_SIZE)
        headline, area = area.cut_top(summary.HEADLINE_HEIGHT, theme.TINY)
        summary.add_headline(picture, headline, step, layout.canvas)
        first, second = area.rows(2, theme.GAP) if area.is_tall else area.columns(2, theme.GAP)
        summary.add_summary(picture, first, step.view, self._review)
        picture.add(Panel(second))
        inside = second.inset(theme.GAP, theme.SMALL)
        if links := self._links():
            foot, inside = inside.cut_bottom(theme.TOOL_HEIGHT, theme.SMALL)
            plain = [link._replace(look=Look.PLAIN) for link in links if link.enabled]
            picture.extend(button_row(plain, foot, layout.canvas))
        if self._review is None:
            picture.add(Label(words.WORKING(), inside, ink=theme.MUTED))
        elif self._review.slips:
            self._add_slips(picture, inside, self._review.slips, layout.canvas)
        else:
            picture.add(Label(words.NO_SLIPS(), inside, theme.PROMPT))

    def _add_slips(self, picture: Picture, box: Box, slips: list[Slip], canvas: Canvas) -> None:
        heading, box = box.cut_top(theme.TOOL_HEIGHT, theme.TINY)
        length = int(box.h // SLIP_HEIGHT)
        pages = math.ceil(len(slips) / length)
        page = self._page % pages
        if pages > 1:
            label = words.NEXT_PAGE(page=page + 1, pages=pages)
            more = Button("more slips", label, ("PgDn",), self._turn_page)
            corner, heading = heading.cut_right(row_width([more], canvas), theme.SMALL)
            picture.extend(button_row([more], corner.inset(0, theme.TINY), canvas))
        picture.add(Label(words.MISTAKES(), heading, theme.STRONG, theme.BRASS, LEFT, spoken=False))
        rows = box.rows(length, theme.TINY)
        for row, slip in enumerate(slips[page * length : (page + 1) * length]):
            self._add_slip(picture, f"slip {row + 1}", slip, rows[row])
        picture.add(Reading(words.MISTAKES(), tuple(map(words.slip_told, slips)), box))

    def _turn_page(self) -> None:
        self._page += 1

    def _add_slip(self, picture: Picture, id: str, slip: Slip, box: Box) -> None:
        text = box.inset(theme.SMALL, theme.THIN)
        if self._watch:
            label = words.WATCH_ROUND(round=slip.choice.round)
            button = Button(id, label, (), partial(self._watch, slip.choice), look=Look.AREA)
            picture.add(button._replace(detail=words.slip_told(slip), box=box))
            cue, text = text.cut_right(WATCH_WIDTH, theme.TINY)
            picture.add(Label(words.WATCH(), cue, theme.CONTROL, theme.BRASS, RIGHT, spoken=False))
        sentences = f"{words.slip_made(slip)}\n{words.slip_mended(slip)}"
        picture.add(Label(sentences, text, theme.CAPTION, align=LEFT, spoken=False))

    def on_move(self) -> None:
        self._page = 0

    def advance(self) -> None:
        if self._source.game.result:
            self._session.background.ask(_review_of, self._source.game)
        shown = self._source.scene.shown_step
        on_show = self._review if shown.result else None
        if on_show and on_show is not self._last_told:
            said = [words.medal_name(on_show), words.accuracy(on_show), *words.sums_read(on_show)]
            self._session.say(*map(common.sentence, said))
        self._last_told = on_show


def _review_of(game: Game[BlackjackView]) -> Review:
    return review(game.view)

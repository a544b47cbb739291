"""The strategy chart for some house rules, filled in column by column as the coach works it out."""

from functools import partial

from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.games.blackjack.drill import practise_button, recent_mistakes
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Label, Look, Panel, Picture, Reading
from cardgui.model.games.blackjack.house import DOUBLE, SPLIT, SURRENDER, HouseRules
from cardgui.model.games.blackjack.situations import ROWS, UP_CARDS, Situation, best_moves
from cardgui.model.games.twenty_one.hands import HIT, STAY
from cardgui.words import controls
from cardgui.words.games.blackjack import coach as words
from cardgui.words.games.blackjack.play import HELP, MOVES, house_rules

# Each cell has its move's key as well, so the chart reads without colour.
CELLS = {
    HIT: ((36, 44, 52, 255), theme.PAPER),
    STAY: ((240, 234, 218, 255), theme.PRINT),
    DOUBLE: ((226, 178, 74, 255), theme.PRINT),
    SPLIT: ((44, 100, 176, 255), theme.PAPER),
    SURRENDER: ((160, 34, 48, 255), theme.PAPER),
}
ROW_NAME_WIDTH, TALLEST = 46, 760
LEGEND_WIDTH = 860
MOST_ROWS = max(map(len, ROWS.values()))


class ChartScene(Scene):
    def __init__(self, session: Session, house: HouseRules) -> None:
        super().__init__(words.CHART)
        self.session, self._house = session, house
        self._best: dict[Situation, str] = {}
        self._waiting = list(UP_CARDS)

    def reload(self) -> None:
        """One column at a time, so that leaving leaves the coach free."""
        background, self._mistakes = self.session.background, recent_mistakes(self.session)
        while self._waiting and (column := background.answers.get(self._question)):
            self._best |= column
            del self._waiting[0]
        if self._waiting:
            background.ask(self._question, partial(best_moves, *self._question))

    @property
    def _question(self) -> tuple[int, HouseRules]:
        return self._waiting[0], self._house

    def lay_out(self) -> Picture:
        picture, session, canvas = Picture(), self.session, self.canvas
        page = chrome.frame(canvas).middle
        note, page = page.at_most(page.w, TALLEST).cut_bottom(theme.LINE_HEIGHT + theme.SMALL)
        legend, page = page.cut_bottom(theme.LINE_HEIGHT, theme.SMALL)
        rules, page = page.cut_top(theme.LINE_HEIGHT)
        about = words.MARKS() if self._mistakes else words.NO_MISTAKES()
        about = words.WORKING_OUT() if self._waiting else f"{words.DEALER_SHOWS()} {about}"
        picture.add(
            Label("  ·  ".join(house_rules(self._house)), rules, ink=theme.MUTED),
            Label(about, note, ink=theme.MUTED),
        )
        for family, box in zip(ROWS, page.columns(len(ROWS), theme.SMALL), strict=True):
            self._add_family(picture, family, box)
        for move, box in zip(CELLS, legend.at_most(LEGEND_WIDTH).columns(len(CELLS)), strict=True):
            cell, name = box.cut_left(box.h, theme.SMALL)
            _add_cell(picture, cell, move)
            picture.add(Label(MOVES[move](), name, theme.CONTROL, align=LEFT, spoken=False))
        practise = practise_button(session, self._mistakes, self._house)
        chrome.add_bottom_bar(picture, canvas, [practise._replace(look=Look.PRIMARY)])
        tools = help_and_settings(session, HELP)
        chrome.add_top_bar(picture, canvas, self.title, tools, controls.CLOSE(), session.back)
        return picture

    def _add_family(self, picture: Picture, family: str, box: Box) -> None:
        title, grid = box.cut_top(theme.LINE_HEIGHT + theme.TINY)
        header, *rows = grid.rows(1 + MOST_ROWS)
        picture.add(Label(words.FAMILIES[family](), title, theme.STRONG, theme.BRASS, spoken=False))
        for up_card, cell in zip(UP_CARDS, _cells(header), strict=True):
            picture.add(Label(words.card_name(up_card), cell, theme.CONTROL, spoken=False))
        read = []
        for row, line in zip(ROWS[family], rows, strict=False):
            name = line._replace(w=ROW_NAME_WIDTH)
            picture.add(Label(words.row_name(family, row), name, theme.CONTROL, spoken=False))
            missed = [card for card in UP_CARDS if Situation(family, row, card) in self._mistakes]
            for up_card, cell in zip(UP_CARDS, _cells(line), strict=True):
                _add_cell(
                    picture,
                    cell,
                    self._best.get(Situation(family, row, up_card)),
                    up_card in missed,
                )
            read.append(words.row_read(family, row, self._best, missed))
        picture.add(Reading(words.FAMILIES[family](), tuple(read), box))


def _cells(row: Box) -> list[Box]:
    return row.cut_left(ROW_NAME_WIDTH)[1].columns(len(UP_CARDS))


def _add_cell(picture: Picture, box: Box, move: str | None, is_missed: bool = False) -> None:
    fill, ink = CELLS[move] if move else (theme.SHADE, theme.IVORY)
    picture.add(Panel(box.inset(theme.THIN), fill, theme.CLEAR, theme.TINY))
    if is_missed:
        side = min(box.w, box.h)
        picture.add(Panel(box.at_most(side, side), theme.CLEAR, ink, side / 2, theme.THIN * 2))
    picture.add(Label(words.LETTERS[move]() if move else "", box, theme.KEYCAP, ink, spoken=False))

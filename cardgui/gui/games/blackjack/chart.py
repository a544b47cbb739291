"""The strategy chart for some house rules, filled in column by column as the coach works it out."""

from typing import NamedTuple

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


class Colours(NamedTuple):
    """How one move's cells are painted."""

    fill: theme.Colour
    ink: theme.Colour


# Each cell has its move's key as well, so the chart reads without colour.
CELLS = {
    HIT: Colours((36, 44, 52, 255), theme.PAPER),
    STAY: Colours((240, 234, 218, 255), theme.PRINT),
    DOUBLE: Colours((226, 178, 74, 255), theme.PRINT),
    SPLIT: Colours((44, 100, 176, 255), theme.PAPER),
    SURRENDER: Colours((160, 34, 48, 255), theme.PAPER),
}
NOT_YET_KNOWN = Colours(theme.SHADE, theme.IVORY)
ROW_NAME_WIDTH = 46
TALLEST = 760
LEGEND_WIDTH = 860
MOST_ROWS = max(map(len, ROWS.values()))


class Column(NamedTuple):
    """What the coach is asked: the best moves against one of the dealer's cards."""

    up_card: int
    house: HouseRules


def _best_moves_in(column: Column) -> dict[Situation, str]:
    return best_moves(column.up_card, column.house)


class ChartScene(Scene):
    """The best move for every kind of hand, with a ring round those that the player got wrong."""

    def __init__(self, session: Session, house: HouseRules) -> None:
        super().__init__(words.CHART)
        self.session = session
        self._house = house
        self._best: dict[Situation, str] = {}
        self._waiting = [Column(up_card, house) for up_card in UP_CARDS]

    def reload(self) -> None:
        """It asks for one column at a time, so that leaving leaves the coach free."""
        self._mistakes = recent_mistakes(self.session)
        while self._waiting:
            moves = self.session.background.answer(_best_moves_in, self._waiting[0])
            if moves is None:
                self.session.background.ask(_best_moves_in, self._waiting[0])
                return
            self._best |= moves
            del self._waiting[0]
            if not self._waiting:
                self.session.say(self._note())

    def lay_out(self) -> Picture:
        picture = Picture()
        page = chrome.frame(self.canvas).middle
        note, page = page.at_most(page.w, TALLEST).cut_bottom(theme.LINE_HEIGHT + theme.SMALL)
        legend, page = page.cut_bottom(theme.LINE_HEIGHT, theme.SMALL)
        rules, page = page.cut_top(theme.LINE_HEIGHT)
        picture.add(
            Label("  ·  ".join(house_rules(self._house)[:2]), rules, ink=theme.MUTED),
            Label(self._note(), note, ink=theme.MUTED),
        )
        for family, box in zip(ROWS, page.columns(len(ROWS), theme.SMALL), strict=True):
            self._add_family(picture, family, box)
        _add_legend(picture, legend.at_most(LEGEND_WIDTH))
        practise = practise_button(self.session, self._mistakes, self._house)
        chrome.add_bottom_bar(picture, self.canvas, [practise._replace(look=Look.PRIMARY)])
        tools = help_and_settings(self.session, HELP)
        chrome.add_top_bar(
            picture, self.canvas, self.title, tools, controls.CLOSE(), self.session.back
        )
        return picture

    def _note(self) -> str:
        if self._waiting:
            return words.WORKING_OUT()
        about_rings = words.MARKS() if self._mistakes else words.NO_MISTAKES()
        return f"{words.DEALER_SHOWS()} {about_rings}"

    def _add_family(self, picture: Picture, family: str, box: Box) -> None:
        title, grid = box.cut_top(theme.LINE_HEIGHT + theme.TINY)
        header, *lines = grid.rows(1 + MOST_ROWS)
        picture.add(Label(words.FAMILIES[family](), title, theme.STRONG, theme.BRASS, spoken=False))
        for up_card, cell in zip(UP_CARDS, _cells(header), strict=True):
            picture.add(Label(words.card_name(up_card), cell, theme.CONTROL, spoken=False))
        read = []
        for row, line in zip(ROWS[family], lines, strict=False):
            name = line._replace(w=ROW_NAME_WIDTH)
            picture.add(Label(words.row_name(family, row), name, theme.CONTROL, spoken=False))
            missed = [card for card in UP_CARDS if Situation(family, row, card) in self._mistakes]
            for up_card, cell in zip(UP_CARDS, _cells(line), strict=True):
                move = self._best.get(Situation(family, row, up_card))
                _add_cell(picture, cell, move, is_missed=up_card in missed)
            read.append(words.row_read(family, row, self._best, missed))
        if not self._waiting:  # A reader would speak of it again at each new column.
            picture.add(Reading(words.FAMILIES[family](), tuple(read), box))


def _add_legend(picture: Picture, box: Box) -> None:
    for move, room in zip(CELLS, box.columns(len(CELLS)), strict=True):
        cell, name = room.cut_left(room.h, theme.SMALL)
        _add_cell(picture, cell, move)
        picture.add(Label(MOVES[move](), name, theme.CONTROL, align=LEFT, spoken=False))


def _cells(row: Box) -> list[Box]:
    return row.cut_left(ROW_NAME_WIDTH).rest.columns(len(UP_CARDS))


def _add_cell(picture: Picture, box: Box, move: str | None, is_missed: bool = False) -> None:
    fill, ink = CELLS[move] if move else NOT_YET_KNOWN
    picture.add(Panel(box.inset(theme.THIN), fill, theme.CLEAR, theme.TINY))
    if is_missed:
        side = min(box.w, box.h)
        picture.add(Panel(box.at_most(side, side), theme.CLEAR, ink, side / 2, theme.THIN * 2))
    picture.add(Label(words.LETTERS[move]() if move else "", box, theme.KEYCAP, ink, spoken=False))

"""The menu: a tile for each game, pictured with its own cards, and its sibling beneath."""

from functools import partial

from cardgui import APP_NAME
from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.screens.entries import Catalogue, GameEntry, RoomEntry
from cardgui.gui.screens.progress import progress_of
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Keycap, Label, Look, Panel, Picture, Pip
from cardgui.gui.ui.pieces import show_fan
from cardgui.gui.ui.widgets import button_row, text_width, tool
from cardgui.model.core.cards import SUIT_NAMES
from cardgui.words import controls
from cardgui.words import screens as words

TITLE_HEIGHT = 84
ORNAMENT_HEIGHT = 22
ORNAMENT_PIP = 16
ORNAMENT_PITCH = 28
ORNAMENT_REACH = 210
TILES_SIZE = (1240, 600)
NAME_HEIGHT = 44
BLURB_HEIGHT = 56
PROGRESS_HEIGHT = 34
FOOT_HEIGHT = PROGRESS_HEIGHT + theme.TOOL_HEIGHT + theme.SMALL


class MenuScene(Scene):
    """The first screen. It `shows_progress` only once the games have been loaded."""

    def __init__(self, session: Session, catalogue: Catalogue) -> None:
        super().__init__(controls.MENU)
        self.session = session
        self.shows_progress = False
        self._catalogue = catalogue

    def reload(self) -> None:
        session = self.session
        self._waiting = set() if session.chosen_deal else session.store.unfinished_games()
        known = self._catalogue.entries if self.shows_progress else []
        self._progress = {entry.listing.name: progress_of(entry, session) for entry in known}

    def go_straight_to(self, name: str) -> None:
        """Open the game or room of this name, with no fade from the menu."""
        for entry in self._catalogue.entries:
            if entry.listing.name == name:
                self._open(entry)
                self.session.effects.skip()

    def _open(self, entry: GameEntry | RoomEntry) -> None:
        scene_class = entry.scene()
        self.session.open(scene_class(self.session))

    def _open_history(self) -> None:
        from cardgui.gui.screens.history import HistoryScene  # The menu must not wait for it.

        self.session.open(HistoryScene(self.session, self._catalogue))

    def _button(self, entry: GameEntry | RoomEntry) -> Button:
        listing = entry.listing
        key = listing.key or str(self._catalogue.entries.index(entry) + 1)
        open_it = partial(self._open, entry)
        return Button(listing.name, listing.title(), (key,), open_it, detail=listing.blurb())

    def lay_out(self) -> Picture:
        picture = Picture()
        frame = chrome.frame(self.canvas)
        entries = self._catalogue.entries
        page = frame.top._replace(h=frame.middle.bottom - frame.top.y).inset(0, theme.SMALL)
        tallest = TITLE_HEIGHT + ORNAMENT_HEIGHT + theme.GAP + TILES_SIZE[1]
        title, rest = page.at_most(TILES_SIZE[0], tallest).cut_top(TITLE_HEIGHT)
        ornament, row = rest.cut_top(ORNAMENT_HEIGHT, theme.GAP)
        picture.add(Label(APP_NAME, title, theme.DISPLAY))
        _add_ornament(picture, ornament)
        tiled = [entry for entry in entries if entry.listing.summary]
        for entry, tile in zip(tiled, row.columns(len(tiled), theme.GAP), strict=True):
            foot, main = tile.cut_bottom(FOOT_HEIGHT)
            picture.add(Panel(tile))
            self._add_game(picture, entry, main)
            self._add_foot(picture, entry, foot)
        rooms = [self._in_the_bar(it) for it in entries if not (it in tiled or it.listing.beside)]
        history = tool("history", words.HISTORY(), "H", self._open_history)
        tools = help_and_settings(self.session, self._catalogue.summaries)
        chrome.add_bottom_bar(picture, self.canvas, [*rooms, history, *tools])
        return picture

    def _in_the_bar(self, entry: GameEntry | RoomEntry) -> Button:
        button = self._button(entry)
        progress = self._progress.get(entry.listing.name)
        return button._replace(label=progress or button.label)

    def _add_game(self, picture: Picture, entry: GameEntry | RoomEntry, box: Box) -> None:
        button = self._button(entry)._replace(look=Look.AREA, box=box)
        name = entry.listing.name
        blurb = entry.listing.blurb()
        verb = words.PLAY()
        if name in self._waiting:
            verb = words.CONTINUE()
            button = button._replace(detail=words.CONTINUE_DETAIL(blurb=blurb))
        foot, rest = box.inset(theme.GAP, theme.SMALL).cut_bottom(theme.TOOL_HEIGHT)
        line, rest = rest.cut_bottom(BLURB_HEIGHT)
        heading, cards = rest.cut_bottom(NAME_HEIGHT)
        width = text_width(verb, theme.STRONG, self.canvas) + theme.TOOL_HEIGHT
        cap, word = foot.at_most(width).cut_right(theme.WIDE)
        picture.extend(show_fan(name, entry.listing.emblem, cards, owner=name))
        picture.add(
            button,
            Label(button.label, heading, theme.HEADING, spoken=False),
            Label(blurb, line, theme.BODY, theme.MUTED, spoken=False),
            Label(verb, word, theme.STRONG, theme.BRASS, spoken=False),
            Keycap(button.keys[0], cap.cx, cap.cy),
        )

    def _add_foot(self, picture: Picture, entry: GameEntry | RoomEntry, box: Box) -> None:
        name = entry.listing.name
        beside = [other for other in self._catalogue.entries if other.listing.beside == name]
        line, row = box.inset(theme.SMALL, 0).cut_top(PROGRESS_HEIGHT)
        parts = (self._progress.get(each.listing.name) for each in (entry, *beside))
        progress = " · ".join(filter(None, parts))
        if self.shows_progress and not progress:
            progress = words.NOT_PLAYED()
        picture.add(Label(progress, line, theme.CAPTION, theme.MUTED))
        buttons = [self._button(other)._replace(look=Look.QUIET) for other in beside]
        picture.extend(button_row(buttons, row._replace(h=theme.TOOL_HEIGHT), self.canvas))


def _add_ornament(picture: Picture, box: Box) -> None:
    """The four suits, between two rules."""
    for i, suit in enumerate(SUIT_NAMES):
        x = box.cx + (i - (len(SUIT_NAMES) - 1) / 2) * ORNAMENT_PITCH
        picture.add(Pip(suit, x, box.cy, ORNAMENT_PIP))
    clear_of_pips = len(SUIT_NAMES) * ORNAMENT_PITCH / 2 + theme.SMALL
    rules = box.at_most(2 * ORNAMENT_REACH, theme.THIN).columns(2, 2 * clear_of_pips)
    picture.extend(Panel(rule, theme.BRASS_RIM, theme.CLEAR) for rule in rules)

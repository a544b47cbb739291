"""The menu: the three games, and beneath them a lower row of tiles for all the rest."""

import math
from functools import partial

from cardgui import APP_NAME
from cardgui.gui.dialogs.help import help_and_settings
from cardgui.gui.screens import tiles
from cardgui.gui.screens.entries import Catalogue, GameEntry, RoomEntry
from cardgui.gui.screens.progress import progress_of
from cardgui.gui.shell.scene import Scene
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import chrome, theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, RIGHT, Button, Label, Look, Picture, Pip
from cardgui.gui.ui.widgets import button_row, text_width, tool
from cardgui.model.core.cards import SUIT_NAMES
from cardgui.words import controls
from cardgui.words import screens as words
from cardgui.words.listing import MORE

PAGE_SIZE = 1240, 800
TITLE = theme.DISPLAY._replace(size=48)
TITLE_HEIGHT = 64
PIP_SIZE = 16
PIP_PITCH = 26
LOWER_ROW_HEIGHT = 228
SMALL_TILES_SHARE = 0.27
FEATURED_EXTRA = 0.2  # A featured tile is this much wider than its neighbour.
FOOT_HEIGHT = 40  # of a button at the foot of a wide tile
MORE_TILES_ACROSS = 2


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
                _open(self.session, entry)
                self.session.effects.skip()

    def type_key(self, key: str) -> bool:
        """What is tucked away under More still opens from here by its key."""
        for entry in self._catalogue.under(MORE.name):
            if key == self._catalogue.key_of(entry):
                _open(self.session, entry)
                return True
        return False

    def lay_out(self) -> Picture:
        picture = Picture()
        page = self.canvas.whole.inset(theme.MARGIN, theme.GAP).at_most(*PAGE_SIZE)
        top, page = page.cut_top(TITLE_HEIGHT, theme.GAP)
        lower, upper = page.cut_bottom(LOWER_ROW_HEIGHT, theme.GAP)
        on_menu = self._catalogue.under("")
        large = [entry for entry in on_menu if entry.listing.summary]
        small = [entry for entry in on_menu if not entry.listing.summary]
        for entry, box in zip(large, upper.columns(len(large), theme.GAP), strict=True):
            self._add_large(picture, entry, box)
        self._add_lower_row(picture, small, lower)
        self._add_top(picture, top)
        return picture

    def _add_top(self, picture: Picture, box: Box) -> None:
        title, rest = box.cut_left(text_width(APP_NAME, TITLE, self.canvas) + theme.MARGIN)
        picture.add(Label(APP_NAME, title, TITLE, align=LEFT))
        for place, suit in enumerate(SUIT_NAMES):
            picture.add(Pip(suit, rest.x + place * PIP_PITCH, rest.cy + theme.TINY, PIP_SIZE))
        corner = rest.cut_left(len(SUIT_NAMES) * PIP_PITCH).rest
        tools = [
            tool("history", words.HISTORY(), "H", self._open_history),
            *help_and_settings(self.session, self._catalogue.summaries),
        ]
        row = corner.at_most(corner.w, theme.TOOL_HEIGHT)
        picture.extend(button_row(tools, row, self.canvas, RIGHT))

    def _add_large(self, picture: Picture, entry: GameEntry | RoomEntry, box: Box) -> None:
        listing = entry.listing
        note = self._progress.get(listing.name, "")
        if listing.name in self._waiting:
            note = words.CONTINUE()
        button = _tile_button(self.session, self._catalogue, entry, note)
        tiles.add_large_tile(picture, button.at(box), listing, note)

    def _add_lower_row(
        self, picture: Picture, entries: list[GameEntry | RoomEntry], row: Box
    ) -> None:
        column, row = row.cut_right(row.w * SMALL_TILES_SHARE)
        games = [entry for entry in entries if isinstance(entry, GameEntry)]
        games.sort(key=lambda game: not game.listing.is_featured)
        shares = [1 + FEATURED_EXTRA if game.listing.is_featured else 1 for game in games]
        widths = [row.w * share / sum(shares) - theme.GAP for share in shares]
        for game, width in zip(games, widths, strict=True):
            box, row = row.cut_left(width, theme.GAP)
            self._add_wide(picture, game, box)
        self._add_small(picture, [entry for entry in entries if entry not in games], column)

    def _add_small(self, picture: Picture, rooms: list[GameEntry | RoomEntry], column: Box) -> None:
        small = [(_tile_button(self.session, self._catalogue, it, ""), it.listing) for it in rooms]
        if self._catalogue.under(MORE.name):
            more = Button(MORE.name, MORE.title(), (MORE.key,), self._open_more, look=Look.AREA)
            small.append((more._replace(detail=MORE.blurb()), MORE))
        boxes = column.rows(len(small), theme.SMALL) if small else []
        for (button, listing), box in zip(small, boxes, strict=True):
            tiles.add_small_tile(picture, button.at(box), listing)

    def _add_wide(self, picture: Picture, entry: GameEntry, box: Box) -> None:
        """A room that is listed under it, such as today's game, is a button at its foot."""
        feet = []
        for room in self._catalogue.under(entry.listing.name):
            foot, box = box.cut_bottom(FOOT_HEIGHT, theme.TINY)
            button = _tile_button(self.session, self._catalogue, room, "")
            label = self._progress.get(room.listing.name) or button.label
            feet.append(button._replace(label=label, look=Look.PLAIN, box=foot))
        note = self._progress.get(entry.listing.name, "")
        button = _tile_button(self.session, self._catalogue, entry, note)
        tiles.add_wide_tile(picture, button.at(box), entry.listing, note)
        picture.extend(feet)

    def _open_more(self) -> None:
        self.session.open(MoreScene(self.session, self._catalogue, self._progress))

    def _open_history(self) -> None:
        from cardgui.gui.screens.history import HistoryScene  # The menu must not wait for it.

        self.session.open(HistoryScene(self.session, self._catalogue))


class MoreScene(Scene):
    """A tile for each game and room that has none on the menu. Leaving one leads to the menu."""

    def __init__(self, session: Session, catalogue: Catalogue, progress: dict[str, str]) -> None:
        super().__init__(MORE.title)
        self.session = session
        self._catalogue = catalogue
        self._progress = progress

    def lay_out(self) -> Picture:
        picture = Picture()
        entries = self._catalogue.under(MORE.name)
        frame = chrome.frame(self.canvas)
        page = frame.middle._replace(h=frame.bottom.bottom - frame.middle.y).at_most(*PAGE_SIZE)
        rows = math.ceil(len(entries) / MORE_TILES_ACROSS)
        for entry, box in zip(entries, page.grid(MORE_TILES_ACROSS, rows, theme.GAP), strict=False):
            note = self._progress.get(entry.listing.name, "")
            button = _tile_button(self.session, self._catalogue, entry, note)
            tiles.add_large_tile(picture, button.at(box), entry.listing, note)
        tools = help_and_settings(self.session, self._catalogue.summaries)
        chrome.add_top_bar(
            picture, self.canvas, self.title, tools, controls.MENU(), self.session.back
        )
        return picture


def _tile_button(
    session: Session, catalogue: Catalogue, entry: GameEntry | RoomEntry, note: str
) -> Button:
    listing = entry.listing
    return Button(
        listing.name,
        listing.title(),
        (catalogue.key_of(entry),),
        partial(_open, session, entry),
        look=Look.AREA,
        detail=f"{listing.blurb()} {note}".strip(),
    )


def _open(session: Session, entry: GameEntry | RoomEntry) -> None:
    scene_class = entry.scene()
    session.open_from_menu(scene_class(session))

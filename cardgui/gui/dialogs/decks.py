"""Opening a deck file: one of the game's ready ones, or any in a folder."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from cardgui.gui.desktop.drives import drives, is_hidden
from cardgui.gui.dialogs.dialog import Dialog
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Label, Picture
from cardgui.resources import data_folder
from cardgui.words import dialogs as words
from cardgui.words.common import printable
from cardgui.words.phrases import Phrase

ROWS = 9
LONGEST_NAME = 60
DECK_SUFFIXES = (".deck", ".txt", ".csv", ".tsv", ".json", ".jsonl")


class Row(NamedTuple):
    """One line of the list: a file or a folder, and what choosing it does."""

    name: str
    action: Callable[[], None]


class DeckDialog(Dialog):
    """Lists the game's `ready` decks, and lets the player browse folders for one of their own."""

    size = (760, 660)

    def __init__(self, session: Session, ready: Mapping[str, Phrase]) -> None:
        super().__init__(session, words.OPEN_A_DECK)
        seeds = data_folder("seeds")
        rows = []
        for name, about in ready.items():
            rows.append(Row(about(), partial(self._open, seeds / f"{name}.deck")))
        rows.append(Row(words.MY_FILES(), partial(self._browse, Path.home())))
        self._list(words.DECKS(), rows)

    def _list(self, heading: str, rows: list[Row]) -> None:
        self._heading = heading
        self._rows = rows
        self._first = 0
        self.focus = "row 1"
        self.session.say(heading)

    def _open(self, file: Path) -> None:
        self.session.back()
        # From here on it is just as if the file had been dropped on the window.
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))

    def _browse(self, folder: Path) -> None:
        heading = str(folder)
        rows = []
        if folder.parent != folder:
            rows.append(Row(words.UP(), partial(self._browse, folder.parent)))
        elif drives():
            rows.append(Row(words.UP(), self._list_drives))
        try:
            decks, folders = _decks_and_folders(folder)
            rows += [Row(path.name, partial(self._open, path)) for path in decks]
            rows += [Row(f"{path.name}/", partial(self._browse, path)) for path in folders]
        except OSError as error:
            heading = words.NOT_LISTED(cause=error.strerror)
        self._list(printable(heading), rows)

    def _list_drives(self) -> None:
        rows = [Row(str(root), partial(self._browse, root)) for root in drives()]
        self._list(words.DRIVES(), rows)

    def _turn_page(self) -> None:
        self._first = self._first + ROWS if self._first + ROWS < len(self._rows) else 0
        self.focus = "row 1"

    def buttons(self) -> list[Button]:
        more = Button("more", words.NEXT_PAGE(), ("PgDn",), self._turn_page)
        cancel = Button("cancel", words.CANCEL(), ("Esc",), self.session.back)
        return [more, cancel] if len(self._rows) > ROWS else [cancel]

    def fill(self, picture: Picture, inside: Box) -> None:
        heading, inside = inside.cut_top(theme.LINE_HEIGHT, theme.TINY)
        picture.add(Label(self._heading[-2 * LONGEST_NAME :], heading, ink=theme.MUTED))
        rows = zip(self._rows[self._first :], inside.rows(ROWS, theme.TINY), strict=False)
        for key, (row, box) in enumerate(rows, 1):
            label = printable(row.name[:LONGEST_NAME])
            picture.add(Button(f"row {key}", label, (str(key),), row.action, box=box))


def _decks_and_folders(folder: Path) -> tuple[list[Path], list[Path]]:
    """Each by name. An entry that is hidden, or cannot be looked at, is left out."""
    decks = []
    folders = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name.casefold()):
        path = Path(entry)
        with suppress(OSError):
            if is_hidden(entry):
                continue
            if entry.is_dir():
                folders.append(path)
            elif path.suffix.lower() in DECK_SUFFIXES:
                decks.append(path)
    return decks, folders

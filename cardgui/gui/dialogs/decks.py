"""Opening a deck file: one of the game's ready ones, or any in a folder."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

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

Row = tuple[str, Callable[[], None]]


class DeckDialog(Dialog):
    size = (760, 660)

    def __init__(self, session: Session, ready: Mapping[str, Phrase]) -> None:
        super().__init__(session, words.OPEN_A_DECK)
        seeds = data_folder("seeds")
        rows: list[Row] = [
            (about(), partial(self._open, seeds / f"{name}.deck")) for name, about in ready.items()
        ]
        self._list(words.DECKS(), [*rows, (words.MY_FILES(), partial(self._browse, Path.home()))])

    def _list(self, heading: str, rows: list[Row]) -> None:
        self._heading = heading
        self._rows = rows
        self._first = 0
        self.focus = "row 1"
        self.session.say(heading)

    def _open(self, file: Path) -> None:
        self.session.back()
        self.session.deck_files.append(str(file))

    def _browse(self, folder: Path) -> None:
        heading = str(folder)
        rows = list[Row]()
        try:
            paths = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
            paths = [path for path in paths if not path.name.startswith(".")]
            rows += [
                (it.name, partial(self._open, it))
                for it in paths
                if it.suffix.lower() in DECK_SUFFIXES and not it.is_dir()
            ]
            rows += [(f"{it.name}/", partial(self._browse, it)) for it in paths if it.is_dir()]
        except OSError as error:
            heading = words.NOT_LISTED(cause=error.strerror)
        up: list[Row] = [(words.UP(), partial(self._browse, folder.parent))]
        self._list(printable(heading), up * (folder.parent != folder) + rows)

    def _turn_page(self) -> None:
        self._first = self._first + ROWS if self._first + ROWS < len(self._rows) else 0
        self.focus = "row 1"

    def buttons(self) -> list[Button]:
        more = Button("more", words.NEXT_PAGE(), ("PgDn",), self._turn_page)
        return [more] * (len(self._rows) > ROWS) + [
            Button("cancel", words.CANCEL(), ("Esc",), self.session.back)
        ]

    def fill(self, picture: Picture, inside: Box) -> None:
        heading, inside = inside.cut_top(theme.LINE_HEIGHT, theme.TINY)
        picture.add(Label(self._heading[-2 * LONGEST_NAME :], heading, ink=theme.MUTED))
        rows = zip(self._rows[self._first :], inside.rows(ROWS, theme.TINY), strict=False)
        for key, ((name, action), box) in enumerate(rows, 1):
            picture.add(
                Button(f"row {key}", printable(name[:LONGEST_NAME]), (str(key),), action, box=box)
            )

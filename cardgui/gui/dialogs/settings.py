"""Settings. Each takes effect at once, and shows what it does."""

from collections.abc import Collection, Iterator
from functools import partial

from cardgui.gui.dialogs.dialog import Dialog
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box, spread
from cardgui.gui.ui.picture import LEFT, Button, CardSpot, Label, Look, Panel, Picture, Role
from cardgui.gui.ui.sounds import Sound
from cardgui.gui.ui.widgets import button_row
from cardgui.model.core.cards import PlayingCard
from cardgui.storage.settings import SPEEDS
from cardgui.words import controls
from cardgui.words import dialogs as words
from cardgui.words.languages import LANGUAGES

NAME_WIDTH = 130
TABLE_ROW = 76
BACK_ROW = 120
FACE_ROW = 94
VOLUMES = {"off": 0, "quiet": 30, "medium": 60, "loud": 100}
PREVIEW = (PlayingCard(1, "S"), PlayingCard(12, "H"), PlayingCard(7, "D"), PlayingCard(10, "C"))


class SettingsDialog(Dialog):
    """Every setting, one to a row. A change takes effect at once."""

    size = (1000, 696)

    def __init__(self, session: Session) -> None:
        super().__init__(session, controls.SETTINGS)

    def buttons(self) -> list[Button]:
        keys = "Esc", "Enter", "O"
        return [Button("done", words.DONE(), keys, self.session.back, look=Look.PRIMARY)]

    def fill(self, picture: Picture, inside: Box) -> None:
        rows = {
            "language": (theme.TOOL_HEIGHT, self._add_languages),
            "felt": (TABLE_ROW, self._add_tables),
            "back": (BACK_ROW, self._add_backs),
            "faces": (FACE_ROW, self._add_faces),
            "speed": (theme.TOOL_HEIGHT, self._add_speeds),
            "volume": (theme.TOOL_HEIGHT, self._add_volumes),
            "window": (theme.TOOL_HEIGHT, self._add_window),
        }
        gap = (inside.h - sum(height for height, _ in rows.values())) / len(rows)
        for name, (height, add) in rows.items():
            row, inside = inside.cut_top(height, gap)
            title, room = row.cut_left(NAME_WIDTH, theme.SMALL)
            picture.add(Label(words.ROWS[name](), title, theme.STRONG, theme.BRASS, LEFT))
            add(picture, room)

    def _choices(self, name: str, values: Collection[str], now: str, row: Box) -> Iterator[Button]:
        """An unknown choice, as from a later release, stands for the first."""
        now = now if now in values else next(iter(values))
        for value, box in zip(values, row.columns(len(values), theme.SMALL), strict=True):
            choose = partial(self.session.change, **{name: value})
            button = Button(f"{name} {value}", words.CHOICES[value](), (), choose, role=Role.CHOICE)
            yield button._replace(checked=value == now, detail=words.ROWS[name](), box=box)

    def _switch(self, setting: str, box: Box) -> Button:
        flip = partial(self.session.flip, setting)
        is_on = getattr(self.session.settings, setting)
        label = words.SWITCHES[setting]()
        return Button(setting, label, (), flip, role=Role.TOGGLE, checked=is_on, box=box)

    def _add_languages(self, picture: Picture, row: Box) -> None:
        chosen = self.session.settings.language
        buttons = []
        for code, name in {"": words.DESKTOP_LANGUAGE(), **LANGUAGES}.items():
            choose = partial(self.session.choose_language, code)
            button = Button(f"language {code}", name, (), choose, role=Role.CHOICE)
            buttons.append(button._replace(checked=code == chosen, detail=words.ROWS["language"]()))
        picture.extend(button_row(buttons, row, self.canvas, LEFT, theme.TINY))

    def _add_tables(self, picture: Picture, row: Box) -> None:
        buttons = self._choices("felt", theme.FELTS, self.session.settings.felt, row)
        for button, felt in zip(buttons, theme.FELTS.values(), strict=True):
            picture.add(Panel(_add_pictured(picture, button), felt.lit, radius=theme.SMALL))

    def _add_backs(self, picture: Picture, row: Box) -> None:
        buttons = self._choices("back", theme.BACKS, self.session.settings.back, row)
        for button, name in zip(buttons, theme.BACKS, strict=True):
            room = _add_pictured(picture, button)
            picture.add(CardSpot(name, None, room.cx, room.cy, room.h, back=name))

    def _add_faces(self, picture: Picture, row: Box) -> None:
        switches, preview = row.columns(2, theme.SMALL)
        boxes = switches.at_most(row.w, 2 * theme.TOOL_HEIGHT + theme.SMALL).rows(2, theme.SMALL)
        picture.extend(map(self._switch, ("four_colour", "large_index"), boxes))
        width = preview.h * theme.ASPECT
        xs = spread(len(PREVIEW), preview, width, width + theme.SMALL)
        for card, x in zip(PREVIEW, xs, strict=True):
            picture.add(CardSpot(card, card, x, preview.cy, preview.h))

    def _add_speeds(self, picture: Picture, row: Box) -> None:
        picture.extend(self._choices("speed", SPEEDS, self.session.settings.speed, row))

    def _add_volumes(self, picture: Picture, row: Box) -> None:
        volume = 0 if self.session.settings.muted else self.session.settings.volume
        nearest = min(VOLUMES, key=lambda name: abs(VOLUMES[name] - volume))
        buttons = self._choices("volume", VOLUMES, nearest, row)
        for button, level in zip(buttons, VOLUMES.values(), strict=True):
            picture.add(button._replace(action=partial(self._set_volume, level)))

    def _set_volume(self, level: int) -> None:
        """Off is the same as muting, so that M brings the last volume back."""
        self.session.change(muted=not level, volume=level or self.session.settings.volume)
        self.session.sound(Sound.FLIP)

    def _add_window(self, picture: Picture, row: Box) -> None:
        text, keys, screen = row.columns(3, theme.SMALL)
        session = self.session
        full = Button("full screen", words.FULL_SCREEN(), ("F11",), session.toggle_full_screen)
        full = full._replace(role=Role.TOGGLE, checked=session.full_screen, box=screen)
        picture.add(self._switch("large_text", text), self._switch("shows_keys", keys), full)


def _add_pictured(picture: Picture, button: Button) -> Box:
    """Returns the room for the picture, above the name."""
    name, room = button.box.inset(theme.SMALL, theme.TINY).cut_bottom(theme.LINE_HEIGHT)
    if button.checked:
        type = theme.CONTROL
        ink = theme.IVORY
    else:
        type = theme.CAPTION
        ink = theme.MUTED
    picture.add(button._replace(look=Look.AREA), Label(button.label, name, type, ink, spoken=False))
    return room.cut_top(theme.TINY).rest

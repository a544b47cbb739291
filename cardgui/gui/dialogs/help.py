"""Help: the rules, shown with cards, and the keys of the screen beneath."""

import math
from collections.abc import Sequence

from cardgui.gui.dialogs.dialog import Dialog
from cardgui.gui.dialogs.settings import SettingsDialog
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Button, Keycap, Label, Look, Panel, Picture, Reading
from cardgui.gui.ui.pieces import show_fan
from cardgui.gui.ui.widgets import tool
from cardgui.words import common, controls
from cardgui.words import dialogs as words
from cardgui.words.keys import name_of
from cardgui.words.listing import Rule

CARDS_HEIGHT = 150
RULE_HEIGHT = 110
KEY_COLUMNS = 4
KEY_WIDTH = 62


def help_and_settings(session: Session, rules: Sequence[Rule]) -> list[Button]:
    """The buttons of every screen. Also the way to turn the sound back on, while it is off."""

    def open_help() -> None:
        session.open(HelpDialog(session, rules))

    def open_settings() -> None:
        session.open(SettingsDialog(session))

    buttons = []
    if session.settings.muted:
        buttons.append(tool("unmute", controls.UNMUTE(), "M", session.toggle_mute))
    buttons.append(tool("help", controls.HELP(), "F1", open_help, "?"))
    buttons.append(tool("settings", controls.SETTINGS(), "O", open_settings))
    return buttons


def _meanings(buttons: list[Button]) -> dict[str, str]:
    """What each key does. A run of numbered moves shares one line: '1–5: Card 1 to 5'."""
    numbered = [button for button in buttons if button.move and button.keys[0].isdigit()]
    meanings = {}
    if numbered:
        first = numbered[0]
        last = numbered[-1].keys[0]
        meanings[f"{first.keys[0]}–{last}"] = words.NUMBERED_MOVES(first=first.label, last=last)
    better = {id: meaning() for id, meaning in words.KEY_MEANINGS.items()}
    for button in buttons:
        if button not in numbered:
            meanings[button.keys[0]] = better.get(button.id, button.label)
    return meanings


class HelpDialog(Dialog):
    """Shows these rules, and the keys of the scene that it was opened over."""

    size = (1000, 696)

    def __init__(self, session: Session, rules: Sequence[Rule]) -> None:
        super().__init__(session, controls.HELP)
        self._rules = rules
        self._beneath = session.scene
        session.say(*(f"{rule.heading()}. {rule.text()}" for rule in rules))

    def buttons(self) -> list[Button]:
        keys = "Esc", "Enter", "F1", "?"
        return [Button("close", controls.CLOSE(), keys, self.session.back, look=Look.PRIMARY)]

    def fill(self, picture: Picture, inside: Box) -> None:
        rules, keys = inside.cut_top(CARDS_HEIGHT + theme.LINE_HEIGHT + RULE_HEIGHT, theme.SMALL)
        for number, column in enumerate(rules.columns(len(self._rules), theme.MARGIN)):
            rule = self._rules[number]
            cards, text = column.cut_top(CARDS_HEIGHT)
            heading, text = text.cut_top(theme.LINE_HEIGHT + theme.TINY)
            picture.extend(show_fan(f"rule {number}", rule.cards, cards.inset(theme.TINY)))
            picture.add(
                Label(rule.heading(), heading, theme.STRONG, theme.BRASS, spoken=False),
                Label(rule.text(), text, valign=0, spoken=False),
                Reading(rule.heading(), (rule.text(),), column),
            )
        self._add_keys(picture, keys)

    def _add_keys(self, picture: Picture, box: Box) -> None:
        named = _meanings([button for button in self._beneath.buttons_at_rest() if button.keys])
        everywhere = {key: meaning() for key, meaning in words.KEYS_EVERYWHERE.items()}
        # The scene's own keys come first, and keep their own meanings.
        keys = list((named | everywhere | named).items())
        rule, box = box.cut_top(theme.THIN, theme.SMALL)
        note, grid = box.cut_bottom(theme.LINE_HEIGHT)
        rows = math.ceil(len(keys) / KEY_COLUMNS)
        cells = grid.at_most(grid.w, rows * theme.TOOL_HEIGHT).grid(KEY_COLUMNS, rows)
        for (key, meaning), cell in zip(keys, cells, strict=False):
            cap, text = cell.cut_left(KEY_WIDTH, theme.TINY)
            picture.add(
                Keycap(key, cap.cx, cap.cy),
                Label(meaning, text, theme.CAPTION, align=LEFT, spoken=False),
            )
        entries = tuple(
            common.NAMED_VALUE(name=name_of(key), value=meaning) for key, meaning in keys
        )
        picture.add(
            Panel(rule, theme.HAIRLINE, theme.CLEAR),
            Label(words.SKIPPING(), note, theme.CAPTION, theme.MUTED),
            Reading(words.KEYS(), entries, grid),
        )

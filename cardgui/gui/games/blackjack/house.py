"""The house rules: printed on the felt, and changed by a click there."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cardgui.gui.dialogs.dialog import Dialog
from cardgui.gui.games.blackjack.places import places
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.saved_play import SavedPlay
from cardgui.gui.playback.table import Layout
from cardgui.gui.shell.session import Session
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import LEFT, Button, Label, Look, Picture, Role
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.house import FEWEST_CARDS, HouseRules
from cardgui.model.games.blackjack.rules import Blackjack, BlackjackView
from cardgui.words.dialogs import DONE
from cardgui.words.games.blackjack import play as words

# Any, since each rule has its own type, and `replace` is given them by name.
CHOICES: dict[str, Sequence[Any]] = {
    "decks": tuple(FEWEST_CARDS),
    "hits_soft_17": (False, True),
    "surrender": (True, False),
    "rounds": (10, 20, 50, 100),
}
NAME_SHARE = 0.3
NOTE_HEIGHT = 84


class HouseChoice(Part[BlackjackView]):
    """Makes the print on the felt a button. After a bet, a change waits for the next game."""

    def __init__(self, source: SavedPlay[BlackjackView]) -> None:
        self._source = source
        self._session = source.scene.session

    def add_panel(self, step: Step[BlackjackView], layout: Layout, picture: Picture) -> None:
        view = step.view
        if step.result or view.is_judged or not (view.hands or view.awaits_bet):
            return
        at = places(layout.area, len(view.hands))
        box = at.band if view.hands else at.opening
        detail = ", ".join(words.house_rules(view.house))
        button = Button("house", words.HOUSE_RULES(), (), self._open, look=Look.AREA, detail=detail)
        picture.add(button._replace(box=box, is_bare=True))
        if not view.hands:
            foot = box.inset(theme.SMALL).cut_bottom(theme.LINE_HEIGHT).strip
            picture.add(Label(words.CHANGE_RULES(), foot, theme.CONTROL, theme.MUTED, spoken=False))

    def _open(self) -> None:
        game = self._source.game
        if game.moves:
            house = self._session.settings.options_for(Blackjack)
            assert isinstance(house, HouseRules)
            dialog = HouseDialog(self._session, house, self._keep_for_later, words.FROM_NEXT_GAME())
        else:
            dialog = HouseDialog(self._session, game.view.house, self._source.choose_options, "")
        self._session.open(dialog)

    def _keep_for_later(self, house: HouseRules) -> None:
        settings = self._session.settings.with_options_of(Blackjack(options=house))
        self._session.store.save_settings(settings)


class HouseDialog(Dialog):
    """A row of choices for each house rule. Pressing one calls `choose` with the new rules."""

    size = (720, 500)

    def __init__(
        self, session: Session, house: HouseRules, choose: Callable[[HouseRules], None], note: str
    ) -> None:
        super().__init__(session, words.HOUSE_RULES)
        self._house = house
        self._choose = choose
        self._note = note

    def buttons(self) -> list[Button]:
        return [Button("done", DONE(), ("Esc", "Enter"), self.session.back, look=Look.PRIMARY)]

    def fill(self, picture: Picture, inside: Box) -> None:
        note, inside = inside.cut_bottom(NOTE_HEIGHT)
        for option, row in zip(CHOICES, inside.rows(len(CHOICES)), strict=True):
            self._add_row(picture, option, row.at_most(row.w, theme.TOOL_HEIGHT + theme.TINY))
        text = f"{words.ABOUT_RULES()} {self._note}".strip()
        picture.add(Label(text, note, theme.CAPTION, theme.MUTED))

    def _add_row(self, picture: Picture, option: str, row: Box) -> None:
        name, cells = row.cut_left(row.w * NAME_SHARE)
        heading = words.HOUSE_OPTIONS[option]()
        picture.add(Label(heading, name, theme.CONTROL, align=LEFT, spoken=False))
        values = CHOICES[option]
        for value, cell in zip(values, cells.columns(len(values), theme.SMALL), strict=True):
            wording = words.HOUSE_CHOICES.get((option, value))
            button = Button(
                f"{option} {value}",
                wording() if wording else str(value),
                action=partial(self._change, replace(self._house, **{option: value})),
                role=Role.CHOICE,
                checked=getattr(self._house, option) == value,
                detail=heading,
                box=cell,
            )
            picture.add(button)

    def _change(self, house: HouseRules) -> None:
        self._house = house
        self._choose(house)

"""The part that makes a bet. The chosen chips lie in the circle, and are no move until the deal."""

from collections.abc import Callable
from functools import partial

from cardgui.gui.games.blackjack import chips
from cardgui.gui.games.blackjack.places import places
from cardgui.gui.games.blackjack.table import (
    CHIPS_SLIDE,
    UNDER_HIT_AND_STAY,
    UNDER_THE_REST,
    add_amount,
    stake,
)
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Button, Keycap, Look, Picture
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.house import BETS, LEAVE, bet_move
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.words.games.blackjack import play as words

TYPED_WORDS = ("YES", "NO", "HIT", "STAY", "STAND", "DOUBLE", "INSURE")
CHIP_KEYS = {10: "1", 20: "2", 50: "3", 100: "4"}
CHIP_ON_BUTTON = 54
KEY_ON_BUTTON = 22
CLEAR_WIDTH = 88
CHIP_BUTTON = UNDER_THE_REST._replace(
    w=(UNDER_THE_REST.w - CLEAR_WIDTH) / len(CHIP_KEYS) - theme.SMALL
)


class Betting(Part[BlackjackView]):
    """The bar between rounds. `ask_to_leave`, if given, is run in place of leaving the table."""

    def __init__(
        self, scene: TableScene[BlackjackView], ask_to_leave: Callable[[], None] | None = None
    ) -> None:
        self._scene = scene
        self._ask_to_leave = ask_to_leave
        self._chosen = 0
        self._chosen_for: Step[BlackjackView] | None = None

    def _chosen_at(self, step: Step[BlackjackView]) -> int:
        return self._chosen if step is self._chosen_for else 0

    def _choose(self, step: Step[BlackjackView], amount: int) -> None:
        self._scene.timeline.finish()
        before = self._scene.frame()
        self._chosen = amount
        self._chosen_for = step
        self._scene.glide_from(before, CHIPS_SLIDE)
        self._scene.session.say(words.BET_IS(stake=amount))

    def add_controls(self, step: Step[BlackjackView], surround: Surround) -> None:
        if not step.view.awaits_bet:
            return
        surround.actions.append(self._deal_button(step))
        surround.actions += [self._chip_button(step, value) for value in CHIP_KEYS]
        surround.actions.append(self._clear_button(step))
        leave = Button("leave table", words.MOVES[LEAVE](), ("L",), self._ask_to_leave, LEAVE)
        surround.left.append(leave._replace(look=Look.QUIET, enabled=step.view.round > 0))

    def _deal_button(self, step: Step[BlackjackView]) -> Button:
        """With no chips chosen it repeats the last bet, as far as the player can afford."""
        most = min(step.view.bet, step.view.chips)
        amount = self._chosen_at(step) or max(bet for bet in BETS if bet <= most)
        move = bet_move(amount)
        deal = Button(move, words.DEAL(stake=amount), ("Enter", "Space"), move=move)
        return deal._replace(look=Look.PRIMARY, detail=words.DEAL_DETAIL(), box=UNDER_HIT_AND_STAY)

    def _chip_button(self, step: Step[BlackjackView], value: int) -> Button:
        total = self._chosen_at(step) + value
        return Button(
            f"chip {value}",
            str(value),
            (CHIP_KEYS[value],),
            partial(self._choose, step, total),
            look=Look.AREA,
            enabled=bet_move(total) in step.view.moves,
            detail=words.ADD_TO_BET(),
            box=CHIP_BUTTON,
        )

    def _clear_button(self, step: Step[BlackjackView]) -> Button:
        take_back = partial(self._choose, step, 0)
        clear = tool("clear", words.CLEAR_BET(), "0", take_back, "Backspace", "Del")
        return clear._replace(enabled=self._chosen_at(step) > 0)

    def add_panel(self, step: Step[BlackjackView], layout: Layout, picture: Picture) -> None:
        if chosen := self._chosen_at(step):
            at = places(layout.area, len(step.view.hands))
            picture.extend(stake(chosen, 0, at, is_safe=True))
            add_amount(picture, chosen, at.player[0].circle)

    def add_on_top(self, index: int, layout: Layout, picture: Picture) -> None:
        """A chip on each of the chips' buttons."""
        buttons = {button.id: button for button in picture.buttons}
        for value, key in CHIP_KEYS.items():
            button = buttons.get(f"chip {value}")
            if button and button.enabled:
                cap, room = button.box.inset(theme.TINY / 2, 0).cut_right(KEY_ON_BUTTON)
                width = min(CHIP_ON_BUTTON, room.w - theme.TINY)
                picture.fixed += chips.stack(button.id, [value], (room.cx, room.cy), width=width)
                picture.add(Keycap(key, cap.cx - theme.THIN, cap.cy))

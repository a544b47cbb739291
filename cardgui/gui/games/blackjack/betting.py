"""Making a bet. The chips that are chosen lie in the circle, and are no move until the deal."""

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
from cardgui.gui.playback.game_scene import GameScene
from cardgui.gui.playback.table import Layout
from cardgui.gui.ui import theme
from cardgui.gui.ui.picture import Button, Keycap, Look, Picture
from cardgui.gui.ui.widgets import tool
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.house import BETS, LEAVE, bet_move
from cardgui.model.games.blackjack.rules import BlackjackView
from cardgui.words.games.blackjack import play as words

CHIP_KEYS = {10: "1", 20: "2", 50: "3", 100: "4"}
CHIP_ON_BUTTON, KEY_ON_BUTTON = 54, 22
CLEAR_WIDTH = 88
CHIP_BUTTON = UNDER_THE_REST._replace(
    w=(UNDER_THE_REST.w - CLEAR_WIDTH) / len(CHIP_KEYS) - theme.SMALL
)


class Betting(GameScene[BlackjackView]):
    """Name this before the kind of scene that it joins."""

    typed_words = (*GameScene.typed_words, "HIT", "STAY", "STAND", "DOUBLE", "INSURE")
    _chosen: tuple[Step[BlackjackView], int] | None = None

    def _chosen_at(self, step: Step[BlackjackView]) -> int:
        return self._chosen[1] if self._chosen and self._chosen[0] is step else 0

    def _choose(self, step: Step[BlackjackView], amount: int) -> None:
        self.timeline.finish()
        before, self._chosen = self.frame(), (step, amount)
        self.glide_from(before, CHIPS_SLIDE)
        self.session.say(words.BET_IS(stake=amount))

    def with_betting(self, index: int, usual: Surround) -> Surround:
        step = self.steps[index]
        if not step.view.awaits_bet:
            return usual
        view, chosen = step.view, self._chosen_at(step)
        amount = chosen or max(bet for bet in BETS if bet <= min(view.bet, view.chips))
        move, keys = bet_move(amount), ("Enter", "Space")
        deal = Button(move, words.DEAL(stake=amount), keys, move=move, look=Look.PRIMARY)
        actions = [deal._replace(detail=words.DEAL_DETAIL(), box=UNDER_HIT_AND_STAY)]
        for value, key in CHIP_KEYS.items():
            add = Button(
                f"chip {value}", str(value), (key,), partial(self._choose, step, chosen + value)
            )
            is_legal = bet_move(chosen + value) in view.moves
            actions.append(
                add._replace(
                    look=Look.AREA, enabled=is_legal, detail=words.ADD_TO_BET(), box=CHIP_BUTTON
                )
            )
        clear = tool(
            "clear", words.CLEAR_BET(), "0", partial(self._choose, step, 0), "Backspace", "Del"
        )
        actions.append(clear._replace(enabled=chosen > 0))
        leave = Button("leave table", words.MOVES[LEAVE](), ("L",), move=LEAVE, look=Look.QUIET)
        return usual._replace(actions=actions, left=[leave._replace(enabled=view.round > 0)])

    def add_extras(self, step: Step[BlackjackView], layout: Layout, picture: Picture) -> None:
        super().add_extras(step, layout, picture)
        if chosen := self._chosen_at(step):
            at = places(layout.area, len(step.view.hands))
            picture.extend(stake(chosen, 0, at, is_safe=True))
            add_amount(picture, chosen, at.player[0].circle)

    def lay_out_step(self, index: int) -> Picture:
        picture = super().lay_out_step(index)
        buttons = {button.id: button for button in picture.buttons}
        for value, key in CHIP_KEYS.items():
            if (button := buttons.get(f"chip {value}")) and button.enabled:
                cap, room = button.box.inset(theme.TINY / 2, 0).cut_right(KEY_ON_BUTTON)
                width = min(CHIP_ON_BUTTON, room.w - theme.TINY)
                picture.fixed += chips.stack(button.id, [value], (room.cx, room.cy), width=width)
                picture.add(Keycap(key, cap.cx - theme.THIN, cap.cy))
        return picture

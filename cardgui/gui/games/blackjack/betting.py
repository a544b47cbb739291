"""The part that makes a bet. The chosen chips lie in the circle, and are no move until the deal."""

from collections.abc import Callable
from functools import partial

from cardgui.gui.games.blackjack import chips
from cardgui.gui.games.blackjack.places import Places, places
from cardgui.gui.games.blackjack.stakes import add_amount, stake
from cardgui.gui.games.blackjack.table import CHIPS_SLIDE
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.part import Part
from cardgui.gui.playback.table import Layout
from cardgui.gui.playback.table_scene import TableScene
from cardgui.gui.playback.timeline import Motion
from cardgui.gui.ui import theme
from cardgui.gui.ui.geometry import Box
from cardgui.gui.ui.picture import Button, Keycap, Look, Picture, Tip
from cardgui.gui.ui.widgets import TWO_MOVES, tool
from cardgui.model.core.steps import Step
from cardgui.model.games.blackjack.house import BETS, LEAVE, bet_move
from cardgui.model.games.blackjack.rules import BlackjackView, PlayKind
from cardgui.words.games.blackjack import play as words

TYPED_WORDS = ("YES", "NO", "HIT", "STAY", "STAND", "DOUBLE", "INSURE")
CHIP_KEYS = {10: "1", 20: "2", 50: "3", 100: "4"}
SAME_BET_AGAIN = Motion(0.16)


def _chip_id(value: int) -> str:
    return f"chip {value}"


class Betting(Part[BlackjackView]):
    """The last bet lies ready in the circle. Clicking the player's own chips makes a new one.

    `ask_to_leave`, if given, is run in place of leaving the table.
    """

    def __init__(
        self, scene: TableScene[BlackjackView], ask_to_leave: Callable[[], None] | None = None
    ) -> None:
        self._scene = scene
        self._ask_to_leave = ask_to_leave
        self._chosen = 0
        self._repeats_last_bet = True

    def _in_circle(self, view: BlackjackView) -> int:
        """The chosen chips, or else the last bet, as far as the player can afford it."""
        if bet_move(self._chosen) in view.moves:
            return self._chosen
        if not self._repeats_last_bet:
            return BETS[0]
        return max(bet for bet in BETS if bet <= min(view.bet, view.chips))

    def _can_add(self, view: BlackjackView, value: int) -> bool:
        return bet_move(self._chosen + value) in view.moves

    def _add(self, value: int) -> None:
        self._scene.timeline.finish()
        view = self._scene.shown_step.view
        if self._scene.focus != _chip_id(value):
            self._scene.focus = ""  # After a chip's key, Enter deals, wherever the focus was.
        if self._can_add(view, value):
            self._choose(self._chosen + value)
        elif view.awaits_bet:
            self._scene.session.say(words.why_no_more(view))

    def _choose(self, amount: int) -> None:
        self._scene.timeline.finish()
        view = self._scene.shown_step.view
        if view.awaits_bet:
            before = self._scene.frame()
            self._chosen = amount
            self._repeats_last_bet = False
            self._scene.glide_from(before, CHIPS_SLIDE)
            if self._scene.focus:  # Or else it goes to DEAL, whose name has the bet in it.
                self._scene.session.say(words.BET_IS(stake=self._in_circle(view)))

    def on_land(self, step: Step[BlackjackView]) -> None:
        if step.event.kind is PlayKind.STAKED or step.result:
            self._chosen = 0
            self._repeats_last_bet = True

    def pace(self, step: Step[BlackjackView], motion: Motion) -> Motion:
        return SAME_BET_AGAIN if step.view.awaits_bet else motion

    def add_controls(self, step: Step[BlackjackView], surround: Surround) -> None:
        view = step.view
        if not view.awaits_bet:
            return
        amount = self._in_circle(view)
        move = bet_move(amount)
        deal = Button(move, words.DEAL(), ("Enter", "Space"), move=move, look=Look.PRIMARY)
        surround.actions.append(deal._replace(detail=words.BET_IS(stake=amount), box=TWO_MOVES))
        if view.round:
            leave = Button("leave table", words.MOVES[LEAVE](), ("L",), self._ask_to_leave, LEAVE)
            surround.left.append(leave._replace(look=Look.QUIET))
        if not all(self._can_add(view, value) for value in CHIP_KEYS):
            surround.prompt = words.why_no_more(view)
        elif self._chosen:
            surround.prompt = words.ADD_OR_DEAL()

    def add_panel(self, step: Step[BlackjackView], layout: Layout, picture: Picture) -> None:
        view = step.view
        if not view.awaits_bet:
            return
        at = places(layout.area, len(view.hands))
        amount = self._in_circle(view)
        picture.extend(stake(amount, 0, at, is_safe=True))
        # Beside the last round's hand it needs a name, though a split leaves no room for one.
        caption = words.NEXT_BET() if len(view.hands) == 1 else ""
        add_amount(picture, amount, at.player[0].circle, caption)
        cells = chips.bank_cells(at.bank)
        for value in CHIP_KEYS:
            self._add_stack(picture, view, value, cells[value])
        if self._chosen or amount > BETS[0]:
            self._add_clear(picture, at)

    def _add_stack(self, picture: Picture, view: BlackjackView, value: int, cell: Box) -> None:
        """Make one of the player's stacks a button. If it cannot be added to the bet, it dims."""
        id = _chip_id(value)
        key = CHIP_KEYS[value]
        can_add = self._can_add(view, value)
        button = Button(id, str(value), (key,), partial(self._add, value), look=Look.AREA, box=cell)
        picture.add(button._replace(enabled=can_add, detail=words.ADD_TO_BET(), is_bare=True))
        picture.add(Keycap(key, cell.cx, cell.bottom + chips.KEY_ROOM / 2, owner=id))
        if can_add:
            # The first chip replaces the last bet and the others add to it, so say which.
            tip = words.RAISE_TO if self._chosen else words.BET_IS
            picture.tips.append(Tip(tip(stake=self._chosen + value), id, cell))
        else:
            stack = [chip for chip in picture.tokens.values() if chip.owner == id]
            picture.extend(chip._replace(is_dimmed=True) for chip in stack)

    def _add_clear(self, picture: Picture, at: Places) -> None:
        """A click on the circle takes the chips back, and leaves the smallest bet."""
        clear = tool("clear", words.CLEAR_BET(), "0", partial(self._choose, 0), "Backspace", "Del")
        circle = at.player[0].circle.inset(-theme.THIN)
        picture.add(clear._replace(look=Look.AREA, is_bare=True, box=circle))

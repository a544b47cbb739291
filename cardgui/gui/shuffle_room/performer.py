"""Shows one act after another: at its own pace, slowly, by hand, or for ever."""

from collections import deque
from collections.abc import Callable
from itertools import cycle

from cardgui.gui.shuffle_room.acts import Act, act_of, gathering, spreading
from cardgui.gui.ui.easing import clamp
from cardgui.gui.ui.sounds import Sound
from cardgui.model.core.shuffles import RandomSource
from cardgui.model.shuffle_room.deck import Action, Deck, take_turn

SLOW_PACE = 0.2
HURRIED_PACE = 3  # while another action waits
MOST_WAITING = 8
# In the loop, there is this long to see what an act did.
REST_SECONDS = 1.1
SPREAD_REST_SECONDS = 2.5


class Performer:
    """`act` is the latest, and stays after it ends so that it can be wound back.

    `deck` is the model's, and so is already as that act will leave it.
    """

    def __init__(
        self, rng: RandomSource, on_sound: Callable[[Sound], None], on_end: Callable[[Act], None]
    ) -> None:
        self._rng = rng
        self._on_sound = on_sound
        self._on_end = on_end
        self.deck = Deck()
        self.act: Act | None = None
        self.progress = 1.0
        self.is_slow = False
        self.is_looping = False
        self._is_held = False
        self._has_ended = True
        self._rested = 0.0
        self._waiting: deque[Action] = deque()
        self._loop = cycle(Action)

    @property
    def is_busy(self) -> bool:
        """Whether there is more to show."""
        return self.progress < 1 or bool(self._waiting) or self.is_looping

    @property
    def is_paused(self) -> bool:
        """Whether there is more to show, but it waits for the player."""
        return self._is_held and self.is_busy

    @property
    def is_spread(self) -> bool:
        """Whether the cards lie in a ribbon, face up."""
        return self.act is not None and self.act.ends_spread and self.progress == 1

    @property
    def action_on_show(self) -> Action | None:
        """The action that is being shown, or that the cards are being gathered for."""
        if self.act and self.progress < 1 and not self.act.is_gathering:
            return self.act.turn.action
        return self._waiting[0] if self._waiting else None

    def ask(self, action: Action) -> None:
        """Do this once the rest is done. Asking for something ends the loop."""
        self.is_looping = False
        self._is_held = False
        if len(self._waiting) < MOST_WAITING:
            self._waiting.append(action)

    def ask_first(self, action: Action) -> None:
        """Do this before anything else that waits."""
        self._waiting.appendleft(action)

    def hold(self, is_held: bool) -> None:
        """Pause, or play on."""
        self._is_held = is_held

    def toggle_loop(self) -> None:
        """Start doing every action in turn, or stop after this one."""
        self.is_looping = not self.is_looping
        self._is_held = False
        self._rested = SPREAD_REST_SECONDS

    def advance(self, seconds: float) -> None:
        """Let time pass."""
        if self._is_held:
            return
        if self.progress == 1:
            self._rested += seconds
            self._start_next()
        if self.act and self.progress < 1:
            self._go_to(self.act, self.progress + seconds * self._pace / self.act.seconds)

    def wind(self, share: float) -> None:
        """Move the act by hand, by a share of its length. With none yet, it starts a riffle."""
        if self.act is None and share > 0:
            self._start(act_of(take_turn(self.deck, Action.RIFFLE, self._rng)))
        if self.act:
            self._is_held = True
            self._go_to(self.act, self.progress + share)

    def show_results(self) -> None:
        """With no motion: finish all that was asked for, and leave the deck spread out."""
        self.is_looping = False
        if self.act and self.progress < 1:
            self.progress = 1
            self._end(self.act)
        while self._waiting:
            act = act_of(take_turn(self.deck, self._waiting.popleft(), self._rng))
            self._start(spreading(act.turn))
            self.progress = 1
            self._on_sound(Sound.SLIDE)
            self._end(act)

    @property
    def _pace(self) -> float:
        is_only_a_prelude = self.act is not None and self.act.is_gathering
        if self._waiting and not is_only_a_prelude:
            return HURRIED_PACE
        return SLOW_PACE if self.is_slow and not is_only_a_prelude else 1

    def _start_next(self) -> None:
        rest = SPREAD_REST_SECONDS if self.is_spread else REST_SECONDS
        if self.is_looping and not self._waiting and self._rested >= rest:
            self._waiting.append(next(self._loop))
        if not self._waiting:
            return
        if self.act and self.act.ends_spread:
            self._start(gathering(self.act))
        else:
            self._start(act_of(take_turn(self.deck, self._waiting.popleft(), self._rng)))

    def _start(self, act: Act) -> None:
        self.act = act
        self.deck = act.turn.after
        self.progress = 0
        self._rested = 0
        self._has_ended = False

    def _go_to(self, act: Act, progress: float) -> None:
        progress = clamp(progress)
        for sound in act.sounds_between(self.progress, progress):
            self._on_sound(sound)
        self.progress = progress
        if progress == 1:
            self._end(act)

    def _end(self, act: Act) -> None:
        """An act that is wound back and played again is still told of only once."""
        if not self._has_ended and not act.is_gathering:
            self._on_end(act)
        self._has_ended = True

"""The source of steps for a game that is saved after every move."""

import threading
from collections.abc import Callable

from cardgui.gui.playback.live_game import LiveGame
from cardgui.model.core.game import Game, Options
from cardgui.model.core.steps import Kind, View
from cardgui.storage.plays import Play
from cardgui.storage.store import Store
from cardgui.words import controls as words

# If the save takes less, the move starts in the same frame as the click.
SAVE_PATIENCE_SECONDS = 0.003
SHUFFLE_STEPS = 2  # A new deck and its shuffle give nothing away, so they need not wait.


class SavedPlay(LiveGame[View]):
    """Nothing is shown before it is saved, so quitting cannot undo a bad card.

    A part gives it a game, by calling `start` or `resume`.
    """

    _play: Play | None = None
    _saving: threading.Event | None = None
    # Writes reach the disk in order, so whatever this saves is safe by the time the move is.
    before_saving: Callable[[], None] | None = None

    @property
    def _store(self) -> Store:
        return self.scene.session.store

    @property
    def saved_play(self) -> Play | None:
        return self._play

    @property
    def is_practice(self) -> bool:
        """Whether the deal was chosen, so that the game counts for nothing."""
        return self._play is not None and self._play.practice

    @property
    def is_saving(self) -> bool:
        return self._saving is not None

    def hold(self, play: Play) -> None:
        """Make this the game at the table, without showing it."""
        self._play = play
        self.game = play.game

    def resume(self, play: Play) -> None:
        """Show an unfinished game as it was left."""
        self.hold(play)
        after_last_move = self.game.moved_at[-1] + 1 if self.game.moves else 0
        steps = self.game.steps[: self.next_wait(after_last_move)]
        self.scene.show(steps, start=len(steps) - 1)
        self.scene.session.say(words.CONTINUING())
        self.say_prompt()

    def start(self, play: Play) -> None:
        """Deal a new game, and give up any that is unfinished."""
        self._give_up()
        self.hold(play)
        # The cards on the table stay for one step, to be swept into the new deck.
        leftover = []
        if self.scene.steps and self.scene.shown_step.event.kind is not Kind.NEW_DECK:
            leftover.append(self.scene.shown_step)
        steps = leftover + self.game.steps[:SHUFFLE_STEPS]
        self.scene.show(steps, start=0, first=len(leftover))
        self.scene.timeline.paused = False
        self.after_move()

    def _give_up(self) -> None:
        if self._play is None or self.game.result:
            return
        if self.has_been_seen:
            self._store.save(self._play, give_up=True)
        else:
            self._store.forget(self._play)

    @property
    def has_been_seen(self) -> bool:
        """Whether the player has made a move in this game, or seen the face of a card."""
        timeline = self.scene.timeline
        steps = self.game.steps
        if self.scene.steps:
            steps = self.scene.steps[timeline.first : timeline.newest + 1]
        cards = (step.event.card for step in steps)
        return bool(self.game.moves) or any(card and card.face for card in cards)

    def choose_options(self, options: Options) -> None:
        """For the same deal, before any of it has been seen. Later games get them too."""
        self._replace_game(moves=(), options=options)
        self._store.save_settings(self._store.settings.with_options_of(self.game))

    def take_back(self) -> None:
        """The game goes on without its last move, as if that had never been made."""
        self._replace_game(self.game.moves[:-1], self.game.options)
        self.scene.session.speaker.hush()
        self.scene.session.effects.change_scene()

    def _replace_game(self, moves: tuple[str, ...], options: Options) -> None:
        assert self._play
        replaced = self._play
        rules: type[Game[View]] = type(self.game)
        game = rules(self.game.deal, moves, options=options, recorded=True)
        play = Play(game, replaced.practice)
        self.hold(play)
        self._saving = self._store.save(play)
        self._store.forget(replaced)
        self.scene.show(game.steps, start=len(game.steps) - 1)

    def after_move(self) -> None:
        assert self._play
        if self.before_saving:
            self.before_saving()
        self._saving = self._store.save(self._play)
        self._saving.wait(SAVE_PATIENCE_SECONDS)
        self._show_if_saved()

    def advance(self) -> None:
        self._show_if_saved()

    def _show_if_saved(self) -> None:
        if not (self._saving and self._saving.is_set()):
            return
        self._saving = None
        self.go_on()
        if not self.scene.timeline.flights:
            self.scene.refresh()
        if not self.scene.timeline.is_behind:
            self.say_prompt()  # The last step landed during the save.

    def prompt(self, index: int) -> str:
        timeline = self.scene.timeline
        if timeline.paused and index != timeline.last:
            return words.PAUSED()
        return super().prompt(index)

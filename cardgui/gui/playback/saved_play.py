"""The source of steps for a game that is saved after every move."""

from collections.abc import Callable

from cardgui.gui.playback.live_game import LiveGame
from cardgui.model.core.game import Game, Options
from cardgui.model.core.steps import Kind, View
from cardgui.storage.plays import Play
from cardgui.storage.store import Store
from cardgui.words import controls as words


class SavedPlay(LiveGame[View]):
    """Nothing is shown before it is saved, so quitting cannot undo a bad card.

    A part gives it a game, by calling `start` or `resume`.
    """

    _play: Play | None = None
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

    def _hold(self, play: Play) -> None:
        self._play = play
        self.game = play.game

    def resume(self, play: Play) -> None:
        """Show an unfinished game as it was left."""
        self._hold(play)
        after_last_move = self.game.moved_at[-1] + 1 if self.game.moves else 0
        steps = self.game.steps[: self.next_wait(after_last_move)]
        self.scene.show(steps, start=len(steps) - 1)
        if not self.scene.session.chosen_deal:  # Or it may be about to be replaced.
            self.scene.session.say(words.CONTINUING())
            if recap := self.scene.narration.recap:
                self.scene.session.say(*recap(steps[-1]))
            else:
                self.say_prompt()

    def start(self, play: Play) -> None:
        """Deal a new game, and give up any that is unfinished."""
        self._give_up()
        self._hold(play)
        # The cards on the table stay for one step, to be swept into the new deck.
        leftover = []
        if self.scene.steps and self.scene.shown_step.event.kind is not Kind.NEW_DECK:
            leftover.append(self.scene.shown_step)
        steps = [*leftover, self.game.steps[0]]
        self.scene.show(steps, start=0, first=len(leftover))
        self.scene.timeline.paused = False
        self.after_move()

    def _give_up(self) -> None:
        if self._play and self.is_at_stake:
            self._store.save(self._play, give_up=True)
        elif self._play and self.game.result is None:
            self._store.forget(self._play)

    @property
    def is_at_stake(self) -> bool:
        """Whether to start another game would be to give this one up.

        It is once a move has been made or, in a game that counts, a card's face has been seen.
        """
        if self._play is None or self.game.result:
            return False
        timeline = self.scene.timeline
        shown = self.scene.steps[timeline.first : timeline.newest + 1]
        has_seen_a_card = any(step.event.card and step.event.card.face for step in shown)
        return bool(self.game.moves) or (has_seen_a_card and not self.is_practice)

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
        self._hold(play)
        self._store.save(play)
        self._store.forget(replaced)
        self.scene.show(game.steps, start=len(game.steps) - 1)

    def after_move(self) -> None:
        assert self._play
        if self.before_saving:
            self.before_saving()
        self._store.save(self._play)
        self.go_on()
        if not self.scene.timeline.flights:
            self.scene.refresh()
        if not self.scene.timeline.is_behind:
            self.say_prompt()  # No step is going to land and say it.

    def prompt(self, index: int) -> str:
        timeline = self.scene.timeline
        if timeline.paused and index != timeline.last:
            return words.PAUSED()
        return super().prompt(index)

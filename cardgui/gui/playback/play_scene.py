"""A game in play: dealt or resumed, and saved after every move."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from cardgui.gui.dialogs.deal import DealDialog
from cardgui.gui.dialogs.giving_up import confirm_giving_up
from cardgui.gui.playback.arrangement import Surround
from cardgui.gui.playback.game_scene import GameScene
from cardgui.gui.playback.replay_scene import ReplayScene
from cardgui.gui.playback.structures import Structures
from cardgui.gui.playback.table import Table
from cardgui.gui.shell.session import Session
from cardgui.gui.ui.picture import Button, Look
from cardgui.gui.ui.widgets import TWO_MOVES, tool
from cardgui.model.core.dealer import Dealer
from cardgui.model.core.game import WIN, Game, Options
from cardgui.model.core.steps import Kind, View
from cardgui.storage.plays import Play
from cardgui.words import common, screens
from cardgui.words import controls as words
from cardgui.words.game import GameWords

# If the save takes less, the move starts in the same frame as the click.
SAVE_PATIENCE_SECONDS = 0.003
SHUFFLE_STEPS = 2


class PlayScene(GameScene[View]):
    """A game's scene is its record in the window: it names the three things below."""

    game_words: ClassVar[GameWords]
    game_table: ClassVar[Table[Any]]
    game_structures: ClassVar[Callable[[], Structures[Any] | None]] = staticmethod(lambda: None)
    replay_scene: ClassVar[type[ReplayScene]] = ReplayScene
    is_sibling: ClassVar[bool] = False
    play: Play

    def __init__(self, session: Session) -> None:
        super().__init__(session, self.game_words, self.game_table, type(self).game_structures())
        self._rules = self.game_words.rules
        self._saved: threading.Event | None = None

    @classmethod
    def replay(cls, session: Session, game: Game[Any]) -> ReplayScene:
        parts = cls.game_words, cls.game_table, cls.game_structures()
        return cls.replay_scene(session, *parts, game, partial(cls.play_again, session, game))

    @classmethod
    def play_again(cls, session: Session, game: Game[Any]) -> None:
        """Leave everything, and sit down to this game's deal for practice."""

        def sit_down() -> None:
            session.chosen_deal = Dealer(game.deal.number, game.deal.stacks, game.options)
            del session.scenes[1:]
            session.open(cls(session))

        if unfinished := cls.unfinished(session):
            confirm_giving_up(session, cls.game_words, unfinished, sit_down)
        else:
            sit_down()

    @classmethod
    def unfinished(cls, session: Session) -> Play | None:
        return session.store.unfinished(cls.game_words.rules)

    @classmethod
    def progress(cls, session: Session) -> str:
        game, counts = cls.game_words, session.store.outcomes(cls.game_words.rules)
        said = screens.PROGRESS[game.is_contest, cls.is_sibling]
        values = {"game": game.short_title(), "won": counts[WIN], "played": counts.total()}
        return cls.in_progress(session) or (said(**values) if counts.total() else "")

    @classmethod
    def in_progress(cls, session: Session) -> str:
        """A sibling has no "Continue" of its own on the menu."""
        play = cls.unfinished(session) if cls.is_sibling else None
        return screens.IN_PROGRESS(game=cls.game_words.title()) if play and play.game.moves else ""

    def enter(self) -> None:
        if unfinished := self.unfinished(self.session):
            self.play, self.game = unfinished, unfinished.game
        if unfinished and not self.session.chosen_deal:
            self.resume(unfinished)
        else:
            self.deal_anew()

    def resume(self, play: Play) -> None:
        self.play, self.game = play, play.game
        count = self.steps_to_resume(play)
        self.show(self.game.steps[:count], start=count - 1)
        self.session.say(words.CONTINUING())
        self.say_prompt()

    def steps_to_resume(self, play: Play) -> int:
        return len(play.game.steps)

    def deal_anew(self) -> bool:
        dealer = self.session.dealer_for(self._rules.name)
        is_practice = dealer.has_chosen_deal
        options = self.session.settings.options_for(self._rules)
        self.start(Play(dealer.start(self._rules, options), is_practice))
        return True

    def choose_options(self, options: Options) -> None:
        """For the same deal, before any of it has been seen. Later games get them too."""
        self._replace_game(self._rules(self.game.deal, options=options, recorded=True))
        self.session.store.save_settings(self.session.settings.with_options_of(self.game))

    def _same_deal(self) -> None:
        game = self._rules(self.game.deal, options=self.game.options, recorded=True)
        self.start(Play(game, practice=True))

    def start(self, play: Play) -> None:
        if self.play and self.game.result is None:
            if self._has_been_seen:
                self.session.store.save(self.play, give_up=True)
            else:
                self.session.store.forget(self.play)
        self.play, self.game = play, play.game
        # The cards on the table stay for one step, to be swept into the new deck.
        on_show = self.steps[self.timeline.shown : self.timeline.shown + 1]
        leftover = [step for step in on_show if step.event.kind is not Kind.NEW_DECK]
        self.show([*leftover, *self.game.steps[:SHUFFLE_STEPS]], start=0, first=len(leftover))
        self.timeline.paused = False
        self.on_move()

    @property
    def _has_been_seen(self) -> bool:
        steps = self.steps[self.timeline.first : self.timeline.newest + 1]
        cards = (step.event.card for step in (steps if self.steps else self.game.steps))
        return bool(self.game.moves) or any(card and card.face for card in cards)

    def _give_up(self) -> None:
        if self.game.result is None and self._has_been_seen:
            confirm_giving_up(self.session, self.game_words, self.play, self.deal_anew)
        else:
            self.deal_anew()

    def take_back(self) -> None:
        """The game goes on without its last move, as if that had never been made."""
        deal, moves, options = self.game.deal, self.game.moves[:-1], self.game.options
        self._replace_game(self._rules(deal, moves, options=options, recorded=True))
        self.session.speaker.hush()
        self.session.effects.change_scene()

    def _replace_game(self, game: Game[View]) -> None:
        store, replaced = self.session.store, self.play
        self.game, self.play = game, Play(game, replaced.practice)
        self._saved = store.save(self.play)
        store.forget(replaced)
        self.show(self.game.steps, start=len(self.game.steps) - 1)

    def on_move(self) -> None:
        """Nothing is shown before it is saved, so quitting cannot undo a bad card."""
        self._saved = self.session.store.save(self.play)
        if self.game.result:
            self.session.background.may_lack_facts = True
        self._saved.wait(SAVE_PATIENCE_SECONDS)
        self._show_if_saved()

    def _show_if_saved(self) -> None:
        if self._saved and self._saved.is_set():
            self._saved = None
            self.show_new_steps()
            if not self.timeline.flights:
                self.refresh()
            if not self.timeline.is_behind:
                self.say_prompt()  # The last step landed during the save.

    def advance(self, seconds: float) -> None:
        self._show_if_saved()
        super().advance(seconds)

    @property
    def is_saving(self) -> bool:
        return self._saved is not None

    @property
    def is_behind(self) -> bool:
        return self.is_saving or super().is_behind

    def prompt(self, index: int) -> str:
        is_held_back = self.timeline.paused and index != self.timeline.last
        return words.PAUSED() if is_held_back else super().prompt(index)

    def surround(self, index: int) -> Surround:
        step, deal = self.steps[index], self.game.deal
        top = [
            tool("deal", common.deal_name(deal.number, bool(deal.stacks)), "D", self._choose_deal)
        ]
        if not (step.result and self.game.result):
            new_game = tool("new game", words.NEW_GAME(), "F2", self._give_up)
            return Surround(self.table.moves(step.view), [new_game], top=top)
        keys, same, no = ("Y", "Enter", "F2"), words.SAME_DEAL_DETAIL(), words.NO_THANKS_DETAIL()
        again = Button("again", words.PLAY_AGAIN(), keys, self.deal_anew, look=Look.PRIMARY)
        others = [
            tool("same", words.SAME_DEAL(), "R", self._same_deal)._replace(detail=same),
            tool("no", words.NO_THANKS(), "N", self.session.back)._replace(detail=no),
        ]
        return Surround([again.at(TWO_MOVES)], others, top=top)

    def _choose_deal(self) -> None:
        self.session.open(DealDialog(self.session, self.game.deal, self.game_words.decks))

    def paste(self, text: str) -> None:
        self._choose_deal()
        self.session.scene.paste(text)
